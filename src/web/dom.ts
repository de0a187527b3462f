/** Adds an element to `parent`. Styles are inline, so that a page's own rules and policy cannot upset them. */
export function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

/** Whether an event is meant for one of the page's own controls, laid over the game. */
export function isForControl({ target }: Event): boolean {
  return !!(target as Element).closest("input,textarea,select,button,a,dialog,[data-controls]");
}

/** Hands the player a file. */
export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
