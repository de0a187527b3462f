import { closureOf, componentsOf } from "../graph/components.ts";
import type { Box, Link, Reach, StoryMap } from "./story-map.ts";

export const TYPE_SIZE = 13;
export const SMALL_SIZE = 11;
export const ROW_HEIGHT = 18;
export const PADDING = 10;
/** The widest text in a box and on a link, in ems. */
const [MAX_ROW, MAX_LABEL] = [21, 15];
const MAX_ROWS = 24;
/** A link that spans more ranks than this, or is one too many into its box, becomes a signpost. */
const [MAX_SPAN, MAX_ARRIVALS] = [8, 10];

/** One line of text in a figure. */
export interface Row {
  readonly text: string;
  readonly style: "title" | "plain" | "quiet" | "lost" | "fault";
}

/** A box with its text cut to size, or a signpost that names the `target` of a link too long to follow by eye. */
export interface Figure {
  readonly kind: Box["kind"] | "signpost";
  readonly rows: readonly Row[];
  readonly tooltip: string;
  readonly reach: Reach;
  readonly width: number;
  readonly height: number;
  readonly target?: number;
}

/** A map, measured and ready to be laid out. The map's boxes come first, in their order. */
export interface Drawing {
  readonly figures: readonly Figure[];
  /** A link leads `back` up the page, or on along the longest way and so is `main`, or to the `side`. */
  readonly links: readonly (Link & { readonly course: "back" | "main" | "side" })[];
}

/** The reader's font is not known, so this is a generous guess, in ems. */
export function widthOf(text: string): number {
  let width = 0;
  for (const point of text)
    width +=
      point >= "\u1100" && point !== "…"
        ? 1
        : /[mwMW@%]/.test(point)
          ? 0.92
          : /[A-Z<>=&+#]/.test(point)
            ? 0.72
            : /[ ilj.,:;'!ft]/.test(point)
              ? 0.33
              : 0.59;
  return width;
}

function shortened(text: string, most: number): string {
  if (text.length < 4 * most && widthOf(text) <= most) return text;
  const points = [...text.slice(0, 4 * most)];
  while (widthOf(points.join("")) > most - 1) points.pop();
  return `${points.join("").trimEnd()}…`;
}

function figureOf(kind: Figure["kind"], whole: readonly Row[], tooltip: string, reach: Reach): Figure {
  const rows = whole.map((row) => ({
    ...row,
    text: shortened(row.text, (MAX_ROW * TYPE_SIZE) / (row.style === "quiet" ? SMALL_SIZE : TYPE_SIZE)),
  }));
  const widths = rows.map(
    ({ text, style }) =>
      widthOf(text) * (style === "title" ? 1.1 * TYPE_SIZE : style === "quiet" ? SMALL_SIZE : TYPE_SIZE),
  );
  const width = Math.ceil(Math.max(40, ...widths)) + (kind === "ending" ? 4 : 2) * PADDING;
  return {
    kind,
    rows,
    tooltip,
    reach,
    width,
    height: rows.length * ROW_HEIGHT + (kind === "signpost" ? 4 : PADDING + 2),
  };
}

function boxFigure({ kind, title, rows, place, reach, faults }: Box): Figure {
  const body = rows.slice(0, MAX_ROWS).map(({ text, reach: own }): Row => {
    if (kind !== "choice") return { text, style: "quiet" };
    return own === false && reach !== false ? { text, style: "lost" } : { text, style: "plain" };
  });
  if (rows.length > MAX_ROWS) body.push({ text: `and ${rows.length - MAX_ROWS} more`, style: "quiet" });
  const notes = [...(reach === true ? [] : [reach === false ? "unreachable" : "undecided"]), ...faults];
  const lines: Row[] = [
    ...(title === "" ? [] : [{ text: title, style: kind === "choice" ? "quiet" : "title" } as const]),
    ...body,
    ...notes.map((text) => ({ text, style: "fault" }) as const),
  ];
  const tooltip = [
    `${place.file}:${place.line}`,
    title,
    ...rows.map(({ text }) => text.slice(0, 400)),
  ].filter(Boolean);
  return figureOf(kind, lines, tooltip.join("\n"), reach);
}

/** Measures a map. Links that would cross much of a large one end in signposts, so that it stays legible. */
export function drawingOf({ boxes, links }: StoryMap): Drawing {
  const figures = boxes.map(boxFigure);
  const ranks = ranksOf(boxes.length, links);
  const arrivals = boxes.map(() => 0);
  const span = ({ from, to }: Link) => Math.abs(ranks[to]! - ranks[from]!);
  const nearestFirst = links.toSorted((a, b) => span(a) - span(b));
  const far = new Set(
    nearestFirst.filter((link) => ++arrivals[link.to]! > MAX_ARRIVALS || span(link) > MAX_SPAN),
  );
  const mainWays = new Map<number, number>();
  const depths = [...ranks];
  for (const { from, to } of links
    .filter((link) => !far.has(link))
    .sort((a, b) => ranks[b.from]! - ranks[a.from]!)) {
    if (ranks[to]! <= ranks[from]! || depths[to]! <= depths[from]!) continue;
    depths[from] = depths[to]!;
    mainWays.set(from, to);
  }
  const drawn = links.map((link): Drawing["links"][number] => {
    const onward = mainWays.get(link.from) === link.to ? "main" : "side";
    const label = shortened(link.label, MAX_LABEL);
    if (!far.has(link))
      return { ...link, label, course: ranks[link.to]! <= ranks[link.from]! ? "back" : onward };
    const { title, place } = boxes[link.to]!;
    const name = `→ ${title || `${place.file}:${place.line}`}`;
    const signpost = figureOf(
      "signpost",
      [{ text: name, style: "quiet" }],
      figures[link.to]!.tooltip,
      link.reach,
    );
    return { ...link, label, course: "side", to: figures.push({ ...signpost, target: link.to }) - 1 };
  });
  return { figures, links: drawn };
}

/** How far down each box will stand: the longest way to it that closes no loop. A stray one stands by what it leads to. */
function ranksOf(count: number, links: readonly Link[]): number[] {
  const onward = Array.from({ length: count }, (): number[] => []);
  for (const { from, to } of links) onward[from]!.push(to);
  const ranks = onward.map(() => 0);
  const done = new Set<number>();
  const order = componentsOf(onward.keys(), (one) => onward[one]!).flat();
  for (const box of order) {
    done.add(box);
    for (const to of onward[box]!) if (!done.has(to)) ranks[to] = Math.max(ranks[to]!, ranks[box]! + 1);
  }
  const linked = closureOf(count > 0 ? [0] : [], (one) => onward[one]!);
  for (const box of order.toReversed().filter((one) => !linked.has(one))) {
    const below = onward[box]!.map((to) => ranks[to]!).filter((rank) => rank > ranks[box]!);
    if (below.length > 0) ranks[box] = Math.min(...below) - 1;
  }
  return ranks;
}
