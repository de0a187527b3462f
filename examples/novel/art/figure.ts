// What both twins are made with: locks of hair, inked cloth, and the light that falls on a whole figure.
import { SKIN } from "./face.ts";
import {
  type Art,
  beside,
  blurred,
  brush,
  clipped,
  define,
  downward,
  filtered,
  glow,
  gradient,
  line,
  moved,
  polygon,
  shape,
  tag,
  trace,
} from "./svg.ts";

export const FIGURE = { width: 480, height: 704 };

export interface Dye {
  fill: string;
  shade: string;
  shine: string;
  ink: string;
}

/** The curve down the middle of a lock, from root to tip, and its greatest width. */
export type Lock = readonly [spine: string, width: number];

function edgeOf([spine, width]: Lock, across: number) {
  return beside(trace(spine), (t) => (across * width * Math.sin(Math.PI * (0.06 + 0.94 * t)) ** 0.85) / 2);
}

const part = <T>(list: T[], from: number, to: number) =>
  list.slice(Math.round(list.length * from), Math.round(list.length * to));

export const silhouetteOf = (lock: Lock, fill: string) =>
  polygon([...edgeOf(lock, 1), ...edgeOf(lock, -1).reverse()], fill);

/** Each lock has a shaded edge, an inked tip, and streaks of shine where it crosses the height `shineY`. */
export function hair(locks: readonly Lock[], dye: Dye, shineY?: number): Art {
  return locks.map((lock) => [
    silhouetteOf(lock, dye.fill),
    brush(part(edgeOf(lock, -0.62), 0.15, 1), dye.shade, lock[1] * 0.3, 0.75),
    brush(part(edgeOf(lock, 0.25), 0.35, 0.92), dye.shade, 1.4, 0.8),
    [-0.2, 0.2, 0.58].map((across) => {
      const crosses = ([x, y]: readonly number[]) =>
        Math.abs(y! - (shineY ?? Infinity) - (x! * x!) / 420) < 17 - Math.abs(across - 0.2) * 14;
      const streak = edgeOf(lock, across).filter(crosses);
      return streak.length > 2 ? brush(streak, dye.shine, lock[1] * 0.19, 0.62) : "";
    }),
    brush(part(edgeOf(lock, 1), 0.35, 1), dye.ink, 1.5, 0.85),
    brush(part(edgeOf(lock, -1), 0.25, 1), dye.ink, 1.8, 0.85),
  ]);
}

/** A filled and outlined shape, with whatever is painted inside it. */
export function inked(d: string, fill: string, ink: string, ...inside: Art[]): Art {
  return [shape(d, fill), inside.length > 0 ? clipped(shape(d), inside) : "", line(d, ink, 2)];
}

/** The skin of a head, under the shadow of its fringe. */
export function skull(outline: string, fringe: readonly Lock[]): Art {
  const shadow = fringe.map((lock) => silhouetteOf(lock, SKIN.shade));
  return [
    inked("M-76,-4 C-98,-22 -104,6 -94,26 C-90,36 -80,42 -72,36Z", SKIN.light, SKIN.ink, [
      brush("M-84,0 C-96,-6 -94,16 -82,28", SKIN.deep, 5),
    ]),
    inked(outline, SKIN.light, SKIN.ink, [
      glow(0, -70, 150, 90, SKIN.shade),
      blurred(3, shape("M-100,-60 L-70,-60 C-74,10 -66,62 -20,104 L-100,120Z", SKIN.shade, 0.6)),
      blurred(0.8, moved(-4, 9, 1, shadow)),
    ]),
  ];
}

/** Four fingers curled round something, reaching to our right from the knuckles at the origin. */
export function fingers(): Art {
  const finger = (d: string) => [
    line(d, SKIN.ink, 14.6),
    line(d, SKIN.shade, 11.6),
    moved(0.5, -1.6, 1, line(d, SKIN.light, 8.4)),
  ];
  return [
    inked(
      "M4,-26 C-14,-26 -30,-16 -44,-2 L-30,34 C-14,34 0,30 10,22Z",
      SKIN.light,
      SKIN.ink,
      line("M-36,32 L10,28", SKIN.shade, 16),
    ),
    ["M0,20 Q14,17 25,20", "M0,8 Q20,3 35,8", "M0,-5 Q22,-11 40,-5", "M-2,-18 Q18,-24 35,-19"].map(finger),
    shape("M6,-24 C-10,-25 -20,-18 -30,-10 L-20,24 C-10,26 0,25 5,22 C9,10 9,-10 6,-24Z", SKIN.light),
  ];
}

/** Stands a figure in its picture, with a warm edge on the side toward the light. */
export function staged(top: number, facing: 1 | -1, ...figure: Art[]): Art {
  const rim = [
    tag("feOffset", { in: "SourceAlpha", dx: -6, dy: 2.5 }),
    tag("feGaussianBlur", { stdDeviation: 1.2, result: "inner" }),
    tag("feFlood", { "flood-color": "#ffd9a0", "flood-opacity": 0.62 }),
    tag("feComposite", { in2: "inner", operator: "out", result: "edge" }),
    tag("feMorphology", { in: "SourceAlpha", operator: "erode", radius: 2 }),
    tag("feComposite", { in: "edge", operator: "in" }),
    tag("feComposite", { in2: "SourceGraphic", operator: "atop" }),
    // Low sun leaves nothing pure white.
    tag("feColorMatrix", { values: "1 0 0 0 0  0 .94 0 0 0  0 0 .88 0 .025  0 0 0 1 0" }),
  ];
  const transform = `translate(${FIGURE.width / 2} ${top}) scale(${0.92 * facing} 0.92)`;
  // The side away from the light, and the lower body, sink into the violet of the evening.
  const dusk = [
    gradient([-40, 120], [-240, 240], [0, "#48205c", 0], [1, "#48205c", 0.24]),
    downward(340, 620, [0, "#28184c", 0], [1, "#28184c", 0.4]),
  ];
  const whiten = tag("feColorMatrix", { values: "0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  0 0 0 1 0" });
  const mask = define("mask", {}, filtered(whiten, figure));
  const shading = dusk.map((fill) => tag("rect", { x: -260, y: -200, width: 520, height: 840, fill, mask }));
  return tag("g", { transform }, filtered(rim, figure, shading));
}
