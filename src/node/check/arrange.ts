import { instance } from "@viz-js/viz";
import { type Drawing, SMALL_SIZE, widthOf } from "../../check/map/drawing.ts";
import type { Arrangement, Point } from "../../check/map/svg.ts";

interface Layout {
  readonly bb: string;
  readonly objects?: readonly { readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos: string; readonly lp?: string }[];
}

const POINTS_AN_INCH = 72;
/** The main way is kept straight. A link that leads back runs up the right, clear of the one that it answers. */
const COURSES = { main: "weight=8", side: "", back: "tailport=e headport=e" };
/** Past so many figures, Graphviz is told to settle for less polish. */
const LARGE = 300;

/** Lays a drawing out from top to bottom. Graphviz is given only sizes, so no text of the author's is parsed by it. */
export async function arrange({ figures, links }: Drawing): Promise<Arrangement> {
  const room = (label: string) => {
    const width = Math.ceil(widthOf(label) * SMALL_SIZE) + 8;
    return `label=<<table border="0" fixedsize="true" width="${width}" height="14" cellpadding="0" cellspacing="0"><tr><td></td></tr></table>>`;
  };
  const dot = [
    `digraph { nodesep=0.3 ranksep=0.32 ${figures.length > LARGE ? "mclimit=0.3" : ""}`,
    'node [shape=box fixedsize=true label=""] edge [arrowhead=none]',
    ...figures.map(
      ({ width, height }, index) =>
        `${index} [width=${width / POINTS_AN_INCH} height=${height / POINTS_AN_INCH}]`,
    ),
    ...links.map(
      ({ from, to, label, course }, index) =>
        `${from} -> ${to} [id=${index} ${label && room(label)} ${COURSES[course]}]`,
    ),
    "}",
  ];
  const layout: Layout = JSON.parse((await instance()).renderString(dot.join("\n"), { format: "json0" }));
  const [, , width, height] = layout.bb.split(",").map(Number) as [number, number, number, number];
  const point = (text: string): Point => {
    const [x, y] = text.split(",").map(Number);
    return [x!, height - y!];
  };
  const edges = (layout.edges ?? []).toSorted((a, b) => +a.id - +b.id);
  return {
    width,
    height,
    centers: (layout.objects ?? []).map(({ pos }) => point(pos)),
    curves: edges.map(({ pos, lp }) => ({
      points: pos.split(" ").map(point),
      ...(lp && { label: point(lp) }),
    })),
  };
}
