// Eyes, brows, nose and mouth. The origin is between the eyes, and the head is turned a little to our right.
import {
  type Art,
  brush,
  clipped,
  disc,
  downward,
  glow,
  group,
  line,
  moved,
  oval,
  shape,
  tag,
  times,
} from "./svg.ts";

export const SKIN = { light: "#ffe2cc", shade: "#f0b5a4", deep: "#dd968c", ink: "#8a4a44" };
const LASH = "#3a1c22";

interface Expression {
  /** How far the upper lid is raised, from 0 (shut, with laughter) to a little over 1. */
  open: number;
  /** How far the cheek pushes the lower lid up. */
  squint: number;
  /** The height of the brows' inner ends, and of their outer ends. */
  brow: readonly [inner: number, outer: number];
  gaze: readonly [x: number, y: number];
  blush: number;
  /** The head's lean, in degrees. */
  tilt: number;
  mouth: Art;
}

const lips = (d: string) => [brush(d, "#7d3538", 2.8), brush("M-5,9 C-2,10 3,10 6,9", "#e09a8e", 2.4, 0.7)];

function openMouth(d: string, teeth: number, tongue: number): Art {
  const inside = [oval(1, tongue, 15, 9, "#f4908e"), oval(0, -7, 26, teeth, "#fffaf4")];
  return [shape(d, "#a8404c"), clipped(shape(d), inside), line(d, "#8d4040", 1.2)];
}

export const EXPRESSIONS = {
  calm: {
    open: 0.82,
    squint: 2,
    brow: [0, 0],
    gaze: [0, 0],
    blush: 0.4,
    tilt: 2,
    mouth: lips("M-15,-1 C-7,4 7,4 15,-3"),
  },
  smile: {
    open: 0.82,
    squint: 6,
    brow: [3, 0],
    gaze: [0, 0],
    blush: 0.6,
    tilt: 5,
    mouth: [
      openMouth("M-17,-3 C-8,1 8,0 18,-5 C14,5 7,10 0,10 C-7,10 -13,5 -17,-3Z", 9.4, 11),
      brush("M-20,-5 C-10,2 10,1 21,-7", "#7d3538", 2),
    ],
  },
  laugh: {
    open: 0,
    squint: 0,
    brow: [7, 2],
    gaze: [0, 0],
    blush: 0.8,
    tilt: -4,
    mouth: openMouth("M-20,-6 C-8,-3 8,-3 19,-7 C18,9 9,19 0,19 C-9,19 -18,9 -20,-6Z", 8, 16),
  },
  sad: {
    open: 0.56,
    squint: 2,
    brow: [7, -9],
    gaze: [-5, 4],
    blush: 0.5,
    tilt: 6,
    mouth: lips("M-11,4 C-5,0 5,0 11,3"),
  },
  cross: {
    open: 0.58,
    squint: 3,
    brow: [-11, 4],
    gaze: [3, 0],
    blush: 0.7,
    tilt: -3,
    mouth: lips("M-12,5 C-6,-2 4,-1 12,3"),
  },
  surprised: {
    open: 1.06,
    squint: -1,
    brow: [11, 7],
    gaze: [0, -1],
    blush: 0.45,
    tilt: -1,
    mouth: openMouth("M-8,3 C-8,-6 8,-6 8,3 C8,14 -8,14 -8,3Z", 4, 14),
  },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

export interface Features {
  /** The eye's height, as a part of the roundest. */
  eyeHeight: number;
  lashes: boolean;
  /** From the top of the iris to the light at its foot. */
  iris: readonly [string, string, string];
  browColor: string;
  browWidth: number;
  /** How far below the eyes the mouth is. */
  mouthY: number;
}

/** One eye, whose outer corner is toward `side`. The light in it stays where the sun is. */
function eye({ open, squint, gaze }: Expression, { eyeHeight, lashes, iris }: Features, side: number): Art {
  const outward = (...art: Art[]) => group({ transform: `scale(${side} 1)` }, art);
  if (open === 0) {
    return outward(
      brush("M-22,7 C-14,-9 14,-12 27,6", LASH, lashes ? 6 : 4.6),
      lashes ? brush("M18,-1 C24,2 28,2 33,0", LASH, 3) : "",
      brush("M-12,-14 C-2,-19 10,-18 18,-12", SKIN.deep, 1.6),
    );
  }
  const top = 4 - 24 * open * eyeHeight;
  const foot = 4 + 14 * eyeHeight - squint;
  const upper = `M-22,4 C-19,${top * 0.6} -9,${top} 3,${top} C14,${top} 22,${top * 0.6} 26,0`;
  const opening = `${upper} C24,${foot * 0.6} 15,${foot} 3,${foot} C-9,${foot} -18,${foot * 0.75} -22,4Z`;
  const size = (open > 1 ? 0.94 : 1.06) * (0.5 + eyeHeight / 2);
  const ball = moved(
    gaze[0] + side * 0.5 - 1,
    gaze[1] - 0.5,
    size,
    oval(0, 0, 15.5, 19, iris[0]),
    oval(0, 0, 14, 17.6, downward(-14, 17, [0, iris[0]], [0.5, iris[1]], [1, iris[2]])),
    times(14, (at) =>
      group({ transform: `rotate(${at * 14 - 91})` }, line("M0,9 V15", iris[at % 2 ? 0 : 2], 0.9, 0.35)),
    ),
    brush("M-11,5 C-6,14 6,14 11,5", "#fff8d0", 4, 0.55),
    oval(0, -2, 5.8, 7.8, "#141c24", 0.9),
  );
  return [
    outward(glow(4, top, 32, 15, "#e08c80", 0.7), shape(opening, "#fffaf6")),
    clipped(
      tag("path", { d: opening, transform: `scale(${side} 1)` }),
      ball,
      outward(line(upper, "#4a3060", 14, 0.2)),
      oval(gaze[0] + 6, top * 0.36 + gaze[1] / 2, 4.6 * size, 4 * size, "#ffffff"),
      disc(gaze[0] - 7, 7 + gaze[1] / 2, 1.9, "#ffffff", 0.85),
    ),
    outward(
      moved(0, -1, 1.04, brush(upper, LASH, lashes ? 7.4 : 5.6)),
      brush(`M12,${top + 1} C22,${top * 0.65} 28,-3 24,${foot * 0.55}`, "#5c2c30", lashes ? 4.6 : 2.6),
      lashes ? brush(`M14,${top * 0.85} C22,${top * 0.55} 28,${top * 0.45} 34,${top * 0.6}`, LASH, 3.8) : "",
      brush(`M-8,${foot} C0,${foot + 1.5} 12,${foot + 1} 20,${foot * 0.72}`, SKIN.ink, 1.6, 0.8),
      brush(`M-17,${top - 1} C-8,${top - 9} 10,${top - 10} 22,${top - 2}`, "#c07c74", 1.7),
    ),
  ];
}

/** The far side of the face is foreshortened. */
const pair = (draw: (side: number) => Art) => [
  group({ transform: "translate(-34 0)" }, draw(-1)),
  group({ transform: "translate(48 0) scale(0.88 1)" }, draw(1)),
];

/** The brows are apart from the rest, so that they can be drawn through a fringe. */
export function brows(mood: Mood, { browColor, browWidth, eyeHeight }: Features): Art {
  const [inner, outer] = EXPRESSIONS[mood].brow;
  const y = -14 - 22 * eyeHeight;
  const d = `M-22,${y - inner} C-8,${y - 5 - inner * 0.4} 12,${y - 7 - outer * 0.6} 29,${y + 2 - outer}`;
  return pair((side) => group({ transform: `scale(${side} 1)` }, brush(d, browColor, browWidth)));
}

export function face(mood: Mood, features: Features): Art {
  const expression: Expression = EXPRESSIONS[mood];
  const { blush, mouth } = expression;
  const { mouthY, lashes } = features;
  const hatching = times(3, (at) =>
    moved(at * 7, 29, 1, brush("M-4,0 C-5,2 -7,5 -8,8", "#e8706c", 1.4, blush - 0.3)),
  );
  return [
    pair((side) => [
      glow(side * 6, 29, 44, 24, "#ff7d78", blush * (lashes ? 1 : 0.6)),
      lashes ? hatching : "",
    ]),
    pair((side) => eye(expression, features, side)),
    moved(
      13,
      mouthY - 25,
      1,
      glow(0, -3, 12, 10, "#f89888", 0.55),
      brush("M4,-5 C6,-1 5,1 0,3", "#b06860", 2),
      oval(1, -6, 1.6, 2.6, "#ffffff", 0.8),
    ),
    moved(10, mouthY, 1, glow(0, 5, 18, 9, "#f58a86", lashes ? 0.7 : 0.25), mouth),
  ];
}
