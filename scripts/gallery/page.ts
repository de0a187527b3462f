import { escapeHtml } from "../../src/node/build/html.ts";
import type { Example } from "./examples.ts";

const STYLE = `
body { max-width: 1180px; margin: 0 auto; padding: 48px 24px 64px; background: #0e1018; color: #e6e9f5;
  font: 16px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 44px; letter-spacing: -.02em; }
h1 span { margin-left: 12px; color: #8fa8ff; font-size: 26px; font-weight: 400; }
h2 { margin: 44px 0 16px; font-size: 13px; letter-spacing: .1em; text-transform: uppercase; }
h2, p { color: #98a0bd; }
header p { max-width: 46em; margin: 8px 0 0; }
kbd { padding: 1px 6px; border-radius: 5px; background: #222636; color: #e6e9f5; }
section { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr)); gap: 20px; }
section.small { grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); }
a { overflow: hidden; border: 1px solid #2a2f42; border-radius: 12px; background: #14161f; color: inherit;
  text-decoration: none; transition: border-color .15s, translate .15s; }
a:hover, a:focus-visible { border-color: #8fa8ff; translate: 0 -3px; }
img { display: block; width: 100%; aspect-ratio: 16 / 10; background: #000; object-fit: contain; }
.small img { aspect-ratio: 4 / 3; image-rendering: pixelated; }
h3 { margin: 12px 16px 2px; font-size: 17px; }
a p { margin: 0 16px 14px; font-size: 14px; }`;

function card({ path, summary }: Example): string {
  const name = path
    .replace(/^.*\//, "")
    .replaceAll("-", " ")
    .replace(/[a-z]/, (first) => first.toUpperCase());
  const address = escapeHtml(encodeURI(`/${path}/`));
  return `<a href="${address}"><img src="${address}picture.png" alt=""><h3>${escapeHtml(name)}</h3><p>${escapeHtml(summary)}</p></a>`;
}

/** The gallery's front page: a card for each example. */
export function galleryPage(examples: readonly Example[]): string {
  const groupOf = ({ path, isStory }: Example): string =>
    path.includes("/") ? path.split("/")[0]! : isStory ? "stories" : "games";
  const groups = new Set(["games", "stories", ...examples.map(groupOf)]);
  const sections = [...groups].map((group) => {
    const members = examples.filter((example) => groupOf(example) === group);
    const size = members[0]?.path.includes("/") ? "small" : "large";
    return members[0]
      ? `<h2>${escapeHtml(group)}</h2><section class="${size}">${members.map(card).join("")}</section>`
      : "";
  });
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Utsushi examples</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<header><h1>Utsushi<span lang="ja">写し</span></h1>
<p>Pick one to play. Each is a folder under examples/, and reloads as you edit it. <kbd>F2</kbd> opens the debugger.</p></header>
<main>${sections.join("\n")}</main>`;
}
