// The pavilion's arcade machines.
import type { Camera, Place } from "./scenery.ts";
import {
  type Art,
  blurred,
  chance,
  clipped,
  disc,
  downward,
  glow,
  line,
  mix,
  rect,
  shape,
  times,
} from "./svg.ts";

const HAZE = "#e89a70";
/** A colour as it looks through that many metres of sunlit dust. */
export const hazy = (color: string, z: number) => mix(color, HAZE, (z - 3) / 34);

/** A cabinet's side, from the foot of its front up and over: how far each corner is from the wall, and its height. */
const PROFILE = [
  [0.75, 0],
  [0.75, 0.82],
  [0.95, 0.9],
  [0.95, 0.98],
  [0.66, 1.08],
  [0.52, 1.58],
  [0.8, 1.64],
  [0.8, 1.9],
  [0, 1.96],
  [0, 0],
] as const;

export function machine(camera: Camera, side: number, z: number, paint: string, screen: string): Art {
  const place = (out: number, y: number, along: number): Place => [side * (3.55 - out), y, z + along];
  const strip = (from: number, fill: string, margin = 0) => {
    const [a, b] = [PROFILE[from]!, PROFILE[from + 1]!];
    const ends = [
      place(a[0], a[1], margin),
      place(b[0], b[1], margin),
      place(b[0], b[1], 0.85 - margin),
      place(a[0], a[1], 0.85 - margin),
    ];
    return camera.face(ends, hazy(fill, z));
  };
  const between = chance(z + side);
  const shade = (amount: number) => mix(paint, "#24162e", amount);
  const outline = `${camera.path(...PROFILE.map(([out, y]) => place(out, y, 0)))}Z`;
  const [top, foot] = [camera.at(place(0, 1.96, 0))[1], camera.at(place(0, 0, 0))[1]];
  const swoosh = ["#f8e0b0", "#f0a048", screen].map((color, at) =>
    line(
      camera.path(
        place(1, 0.3 + at * 0.1, 0),
        place(0.4 + at * 0.08, 0.3 + at * 0.1, 0),
        place(0.1 + at * 0.09, 0.7 + at * 0.05, 0),
        place(0.1 + at * 0.09, 2, 0),
      ),
      color,
      camera.scale(z) * 0.06,
      0.5,
    ),
  );
  return [
    blurred(4, camera.floor(0, [side * 3.6, side * 2.6], [z - 0.4, z + 0.9], "#1c1028", 0.55)),
    [
      strip(0, shade(0.35)),
      strip(0, shade(0.7), 0.28),
      strip(1, shade(0.7)),
      strip(2, paint),
      strip(3, mix(paint, "#ffe0b0", 0.5)),
    ],
    [
      strip(4, "#1c1830"),
      strip(4, mix(screen, "#1c1838", 0.62), 0.1),
      strip(5, shade(0.7)),
      strip(6, shade(0.2)),
      strip(6, "#ffe2a0", 0.07),
    ],
    // Rows of little invaders on the glass, and stars on the sign.
    times(48, (at) => {
      const [up, along] = [0.14 + Math.floor(at / 8) * 0.13, 0.16 + (at % 8) * 0.068];
      const corner = (rise: number, right: number) =>
        place(0.66 - (up + rise) * 0.14, 1.08 + (up + rise) * 0.5, along + right);
      return between(0, 1) < 0.25 + up * 0.6
        ? camera.face(
            [corner(0, 0), corner(0.07, 0), corner(0.07, 0.045), corner(0, 0.045)],
            mix(screen, "#ffffff", up - 0.3),
          )
        : "";
    }),
    [0.2, 0.42, 0.64].map((along) =>
      camera.face(
        times(10, (at) => {
          const [turn, reach] = [(at * Math.PI) / 5, at % 2 ? 0.04 : 0.095];
          return place(0.8, 1.76 + reach * Math.cos(turn), along + reach * Math.sin(turn));
        }),
        hazy(paint, z),
      ),
    ),
    [0.25, 0.6].map((along) =>
      camera.stand(place(0.82, 1.03, along), line("M0,0 V-8", "#24162e", 1.6), disc(0, -9, 2.8, "#f05a48")),
    ),
    shape(outline, downward(top, foot, [0, hazy(shade(0.2), z)], [1, hazy(shade(0.65), z)])),
    clipped(shape(outline), swoosh),
    line(outline, hazy(shade(0.8), z), camera.scale(z) * 0.02),
    line(
      camera.path(...PROFILE.slice(1, 9).map(([out, y]) => place(out, y, 0))),
      "#ffcf98",
      camera.scale(z) * 0.009,
      0.8,
    ),
    camera.stand(place(0.7, 1.33, 0.4), glow(0, 0, 46, 52, screen, 0.45)),
  ];
}

/** The tennis machine, which faces the door. */
export function magistrate(camera: Camera, on: boolean): Art {
  const court = [
    rect(-8, -145, 16, 2.4, "#eaffea"),
    rect(4, -111, 16, 2.4, "#eaffea"),
    rect(-10, -124, 3, 3, "#eaffea"),
    line("M-24,-127 H24", "#b8ffd0", 0.6),
  ];
  return camera.stand(
    [0, 0, 6.4],
    [
      glow(0, 2, 90, 16, "#1c1028"),
      shape(
        "M-42,0 V-84 L-47,-88 V-96 L-42,-102 V-172 Q-42,-182 -32,-182 H32 Q42,-182 42,-172 V-102 L47,-96 V-88 L42,-84 V0Z",
        downward(-182, 0, [0, on ? "#788440" : "#e8a83c"], [1, on ? "#283428" : "#8c5430"]),
      ),
      shape("M-33,-102 V-150 Q-33,-156 -27,-156 H27 Q33,-156 33,-150 V-102Z", "#2a1c28"),
      shape(
        "M-26,-107 Q-29,-128 -26,-149 Q0,-152 26,-149 Q29,-128 26,-107 Q0,-104 -26,-107Z",
        on ? "#2fc878" : "#34484c",
      ),
      on ? court : shape("M-22,-146 h18 l-19,22Z", "#ffffff", 0.14),
      rect(-33, -175, 66, 14, "#5c2c2c"),
      line(
        "M-27,-171 h6 m-3,0 v7 M-12,-171 h-5 v7 h5 m-5,-3.5 h4 M-8,-164 v-7 l5,7 v-7 M1,-164 v-7 l5,7 v-7 M11,-171 v7 M22,-171 h-6 v3.5 h6 v3.5 h-6",
        "#ffe6b0",
        1.5,
      ),
      rect(-47, -97, 94, 10, "#4a2c2c"),
      [-24, 24].map((x) => [disc(x, -93, 5, "#c8c0c0"), disc(x, -93, 2, "#4a2c2c")]),
      rect(-42, -87, 84, 7, "#24162e", 0.4),
      [
        rect(-8, -72, 16, 20, "#4a2c2c"),
        rect(-1, -68, 2, 9, "#ffb060"),
        rect(-26, -36, 52, 20, "#4a2c2c", 0.7),
        disc(0, -26, 2.4, "#f0c070"),
      ],
    ],
  );
}
