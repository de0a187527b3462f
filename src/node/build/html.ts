/** The id of the element that holds the addresses of a page's assets, as JSON. */
export const MANIFEST_ID = "assets";

/** The id of a page's script. Its `onerror` says that the program has not arrived. */
export const SCRIPT_ID = "game";
const UNSERVED = "This page needs a web server. To play from a file, build it with: utsushi build --single";
const UNLOADED = "This page could not be loaded. Reload it.";

export interface PageParts {
  readonly title: string;
  readonly language?: string;
  /** More markup for the head. */
  readonly head: string;
}

/** Text that stays text in an element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element that holds a value as JSON. */
export function jsonElement(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}

/** An element that runs a module. Nothing in the code can end the element early. */
export function inlineModule(code: string): string {
  return `<script type="module">${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}

/** An element that runs the module at an address, or else says why it cannot. */
export function linkedModule(address: string): string {
  const onError = `document.body.textContent=location.protocol=='file:'?'${UNSERVED}':'${UNLOADED}'`;
  return `<script type="module" id="${SCRIPT_ID}" src="${address}" onerror="${onError}"></script>`;
}

/** A page whose body fills the window, ready for a game. */
export function pageHtml({ title, language, head }: PageParts): string {
  return `<!doctype html>
<html${language ? ` lang="${escapeHtml(language)}"` : ""}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>html,body{margin:0;height:100%;overflow:hidden;background:#000;color:#fff}</style>
${head}
</head>
<body></body>
</html>
`;
}
