import { type Drawing, type Figure, PADDING, ROW_HEIGHT, SMALL_SIZE, TYPE_SIZE, widthOf } from "./drawing.ts";
import type { Reach } from "./story-map.ts";

export type Point = readonly [x: number, y: number];

/** Where everything in a drawing stands, in pixels from the top left. */
export interface Arrangement {
  readonly width: number;
  readonly height: number;
  /** The centre of each figure. */
  readonly centers: readonly Point[];
  /** For each link: a start and then three points a Bézier curve, and the centre of its label. */
  readonly curves: readonly { readonly points: readonly Point[]; readonly label?: Point }[];
}

const MARGIN = 24;
const HEADER = 76;
/** A map with more figures than this gets an index, with at most so many entries a topic. */
const [INDEXED_FROM, MAX_ENTRIES] = [80, 40];
const MIN_WIDTH = 600;
const CORNERS = { scene: 4, choice: 10, ending: 18, stop: 14, signpost: 11 };
const KEY = [
  ["scene", "scene"],
  ["choice", "choice"],
  ["ending", "ending"],
  ["scene unreachable", "unreachable"],
] as const;

const STYLE = `
text{font:${TYPE_SIZE}px Helvetica,Arial,"Liberation Sans","Noto Sans JP",sans-serif;fill:#20242c;white-space:pre}
.heading{font-size:18px;font-weight:bold}.title{font-weight:bold}.quiet{font-size:${SMALL_SIZE}px;fill:#555e6d}
.index a{fill:#2456a6}.lost{fill:#b3261e;text-decoration:line-through}.fault{fill:#b3261e;font-style:italic}
rect{stroke-width:1.2}.scene rect{fill:#eef3fb;stroke:#5b7db8}.choice rect{fill:#fff7e3;stroke:#c99a2e}
.ending rect{fill:#e2f5e6;stroke:#2e8b4a;stroke-width:2.4}.stop rect{fill:#eceef1;stroke:#6b7380}
.signpost rect{fill:#fff;stroke:#a9b1bd}.undecided rect{stroke-dasharray:2 3}
.unreachable rect{fill:#fdf1f0;stroke:#b3261e;stroke-dasharray:6 4}g:target rect{stroke:#e8590c;stroke-width:5}
.link path{fill:none;stroke:#6b7380;stroke-width:1.3;marker-end:url(#head)}.link.call path{stroke-dasharray:2 4}
.link.unreachable path{stroke:#b3261e;stroke-dasharray:6 4;marker-end:url(#lost-head)}
.link:hover path{stroke:#e8590c;stroke-width:3}.link text{font-size:${SMALL_SIZE}px;text-anchor:middle}`;

/** Text that stays text. What XML cannot hold at all is replaced. */
function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[character] ?? "quot"};`);
}

const round = (value: number) => Math.round(value * 10) / 10;
const marked = (kind: string, reach: Reach) =>
  reach ? kind : `${kind} ${reach === false ? "unreachable" : "undecided"}`;

function figureSvg(
  { kind, rows, tooltip, reach, width, height, target }: Figure,
  [x, y]: Point,
  index: number,
): string {
  const anchor = kind === "choice" ? `x="${PADDING}"` : `x="${width / 2}" text-anchor="middle"`;
  const top = (height - rows.length * ROW_HEIGHT) / 2 + TYPE_SIZE;
  const lines = rows.map(
    ({ text, style }, row) =>
      `<text class="${style}" ${anchor} y="${top + row * ROW_HEIGHT}">${escaped(text)}</text>`,
  );
  const group =
    `<g id="box${index}" class="${marked(kind, reach)}" transform="translate(${round(x - width / 2)} ${round(y - height / 2)})">` +
    `<title>${escaped(tooltip)}</title><rect width="${width}" height="${height}" rx="${CORNERS[kind]}"/>${lines.join("")}</g>`;
  return target === undefined ? group : `<a href="#box${target}">${group}</a>`;
}

/** Lines of links to the places that a writer looks for first in a large map. */
function indexOf(figures: readonly Figure[]): string[] {
  const topics: [string, (figure: Figure, index: number) => boolean][] = [
    ["Start:", (_, index) => index === 0],
    ["Endings:", ({ kind }) => kind === "ending"],
    ["Errors:", ({ rows, reach }) => rows.filter(({ style }) => style === "fault").length > +!reach],
    ["Unreachable:", ({ kind, reach }) => kind === "scene" && reach === false],
  ];
  return topics.flatMap(([topic, belongs]) => {
    const members = [...figures.entries()].filter(([index, figure]) => belongs(figure, index));
    const lines = members.length > 0 ? [topic] : [];
    let used = widthOf(topic);
    for (const [index, { rows }] of members.slice(0, MAX_ENTRIES)) {
      const { text } = rows[0]!;
      used += widthOf(text) + 1;
      if (used * TYPE_SIZE > MIN_WIDTH) {
        lines.push("");
        used = widthOf(text) + 1;
      }
      lines[lines.length - 1] += `  <a href="#box${index}">${escaped(text)}</a>`;
    }
    return members.length > MAX_ENTRIES ? [...lines, `  and ${members.length - MAX_ENTRIES} more`] : lines;
  });
}

/** A drawing as an SVG file with no scripts. Its words can be searched, and each box's tooltip gives its line. */
export function svgOf(
  title: string,
  { figures, links }: Drawing,
  { width, height, centers, curves }: Arrangement,
): string {
  const contents = figures.length > INDEXED_FROM ? indexOf(figures) : [];
  const header = HEADER + contents.length * ROW_HEIGHT;
  const [fullWidth, fullHeight] = [
    Math.ceil(Math.max(width, MIN_WIDTH) + 2 * MARGIN),
    Math.ceil(height + header + 2 * MARGIN),
  ];
  const head = (id: string, color: string) =>
    `<marker id="${id}" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 1L10 5L0 9z" fill="${color}"/></marker>`;
  const shown = KEY.filter(([kind]) => !kind.includes(" ") || figures.some(({ reach }) => reach === false));
  const key = shown.map(
    ([kind, name], index) =>
      `<g class="${kind}" transform="translate(${MARGIN + index * 84} ${MARGIN + 30})"><rect width="22" height="14" rx="4"/><text class="quiet" x="28" y="11">${name}</text></g>`,
  );
  if (links.some(({ call }) => call)) {
    const place = `translate(${MARGIN + shown.length * 84 + 20} ${MARGIN + 30})`;
    key.push(
      `<g class="link call" transform="${place}"><path d="M0 7h26"/><text class="quiet" x="44" y="11">call</text></g>`,
    );
  }
  const lines = links.map(({ label, call, reach }, index) => {
    const { points, label: at } = curves[index]!;
    const [start, ...rest] = points.map(([x, y]) => `${round(x)} ${round(y)}`);
    const words = at ? `<text x="${round(at[0])}" y="${round(at[1] + 4)}">${escaped(label)}</text>` : "";
    return `<g class="${marked(call ? "link call" : "link", reach)}"><path d="M${start}C${rest.join(" ")}"/>${words}</g>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${fullHeight}" viewBox="0 0 ${fullWidth} ${fullHeight}">`,
    `<title>${escaped(title)}</title><style>${STYLE}</style><defs>${head("head", "#6b7380")}${head("lost-head", "#b3261e")}</defs>`,
    `<rect width="100%" height="100%" fill="#fff"/><text class="heading" x="${MARGIN}" y="${MARGIN + 16}">${escaped(title)}</text>`,
    ...key,
    ...contents.map(
      (line, row) =>
        `<text class="index" x="${MARGIN}" y="${MARGIN + HEADER + row * ROW_HEIGHT}">${line}</text>`,
    ),
    `<g transform="translate(${round((fullWidth - width) / 2)} ${header + MARGIN})">`,
    ...lines,
    ...figures.map((figure, index) => figureSvg(figure, centers[index]!, index)),
    "</g></svg>\n",
  ].join("\n");
}
