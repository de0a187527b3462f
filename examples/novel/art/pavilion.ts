// Inside the pavilion: two rows of machines under an iron roof, and a great window on the sea.
import { hazy, machine, magistrate } from "./machines.ts";
import { Camera, cloud, festoon, type Place, varnish } from "./scenery.ts";
import {
  type Art,
  blended,
  blurred,
  chance,
  clipped,
  define,
  disc,
  downward,
  glow,
  group,
  line,
  mix,
  oval,
  rect,
  shape,
  tag,
  times,
} from "./svg.ts";

const [HALF, EAVES, END] = [4.6, 3.5, 12];
const camera = new Camera([640, 372], 1.5, 720);
const WINDOW = "M-250,-70 V-290 A250,250 0 0 1 250,-290 V-70Z";
const SIDE_WINDOWS = [4.4, 6.4, 8.4, 10.4];

/** A rib of the roof, from one wall to the other. */
const rib = (z: number, drop = 0) =>
  times(
    25,
    (at): Place => [
      -HALF * Math.cos((at * Math.PI) / 24),
      EAVES - drop + 2.5 * Math.sin((at * Math.PI) / 24),
      z,
    ],
  );

function sideWindow(x: number, z: number, glass: string): Art {
  const top = times(
    11,
    (at): Place => [
      x,
      2.75 + 0.55 * Math.sin((at * Math.PI) / 10),
      z + 0.65 - 0.65 * Math.cos((at * Math.PI) / 10),
    ],
  );
  const outline: Place[] = [[x, 1.2, z], ...top, [x, 1.2, z + 1.3], [x, 1.2, z]];
  const bars =
    camera.path([x, 1.2, z + 0.65], [x, 3.3, z + 0.65]) + camera.path([x, 2.75, z], [x, 2.75, z + 1.3]);
  return [
    camera.face(outline, glass),
    line(camera.path(...outline) + bars, hazy("#4a2c3c", z), camera.scale(z) * 0.045),
  ];
}

function room(): Art {
  const between = chance(3);
  const wall = (x: number) => [
    camera.wall(x, [0, EAVES], [2, END], x < 0 ? "#a4645c" : "#7c4c58"),
    camera.wall(x, [0, 1.1], [2, END], "#2f4c58"),
    camera.wall(x, [EAVES - 0.12, EAVES + 0.06], [2, END], "#d09a6c"),
  ];
  const tiles = times(16 * 18, (at) => {
    const [column, row] = [at % 16, Math.floor(at / 16)];
    const [x, z] = [column * 0.575 - HALF, END - row * 0.575];
    const color = mix((column + row) % 2 ? "#b08878" : "#4c3448", "#6c4450", between(0, 0.25));
    return camera.floor(0, [x, x + 0.58], [z - 0.58, z], hazy(color, z));
  });
  return [
    rect(0, 0, 1280, 720, downward(0, 300, [0, "#2c1e3c"], [1, "#7a4850"])),
    rib(END).map(([x, y]) => line(camera.path([x, y, END], [x, y, 2]), "#1e1430", 1.4, 0.5)),
    camera.face([[-HALF, 0, END], ...rib(END), [HALF, 0, END]], "#96585a"),
    camera.stand([0, 0, END], rect(-460, -110, 920, 110, "#566068"), rect(-460, -116, 920, 8, "#d09a6c")),
    wall(-HALF),
    wall(HALF),
    tiles,
    [12, 10.05, 8.05, 6.05].map((z) => {
      const [iron, width] = [hazy("#1f3844", z), camera.scale(z)];
      const lattice = rib(z).map((place, at) => (at % 2 ? place : rib(z, 0.4)[at]!));
      return [
        line(camera.path([-HALF, 0, z], ...rib(z), [HALF, 0, z]), iron, width * 0.15),
        line(camera.path(...rib(z, 0.4)) + camera.path(...lattice), iron, width * 0.04),
      ];
    }),
  ];
}

function windows(dark: boolean): Art {
  const sky = dark
    ? downward(-540, -150, [0, "#101c4c"], [1, "#4a64a8"])
    : downward(-540, -150, [0, "#d886a4"], [0.5, "#ffb684"], [1, "#fff0b8"]);
  const view = dark
    ? [
        rect(-250, -150, 500, 80, "#1c2c66"),
        glow(-90, -400, 200, 200, "#a8c4ff", 0.7),
        disc(-90, -400, 24, "#fbf9ea"),
      ]
    : [
        cloud(3, [-60, -330], [520, 50], "#fff0c8", "#f09c90", [0, -8]),
        rect(-250, -150, 500, 80, "#f0a484"),
        glow(60, -190, 260, 220, "#fffbe0"),
        oval(60, -120, 40, 30, "#fff4c8", 0.7),
      ];
  const spokes = times(7, (at) =>
    group({ transform: `rotate(${at * 22.5 - 67.5} 0 -290)` }, line("M0,-380 V-540", "#6a3c44", 5)),
  );
  const bars = `${WINDOW} M-250,-290 H250 M-90,-70 V-290 A90,90 0 0 1 90,-290 V-70 M-180,-70 V-290 A180,180 0 0 1 180,-290 V-70`;
  const glass = (x: number) =>
    dark
      ? "#2c4080"
      : downward(100, 420, [0, x < 0 ? "#9c74ac" : "#e898a0"], [1, x < 0 ? "#f8b498" : "#ffe8b0"]);
  return [
    [-HALF, HALF].map((x) => SIDE_WINDOWS.map((z) => sideWindow(x, z, glass(x)))),
    camera.stand(
      [0, 0, END],
      shape(WINDOW, sky),
      clipped(shape(WINDOW), view),
      spokes,
      line(bars, "#6a3c44", 7),
    ),
  ];
}

function bunting(z: number): Art {
  const colors = ["#d8584c", "#f4dcb0", "#3c9c98", "#eeb044"];
  return times(26, (at) => {
    const t = (at + 0.5) / 26;
    const flag = group(
      { transform: `rotate(${(0.5 - t) * 38})` },
      shape("M-14,0 H14 L0,32Z", mix(colors[at % 4]!, "#5a3048", 0.25)),
      line("M-19,0 H19", "#2c1e3c", 1.2),
    );
    return camera.stand([HALF * (2 * t - 1), 4.1 - 3.2 * t * (1 - t), z], flag);
  });
}

function sunbeams(): Art {
  const between = chance(9);
  const patches = [-2.4, -1.7, -0.8, 0.1, 1, 1.8].map((x) =>
    camera.face(
      [
        [x, 0, 11],
        [x + 0.62, 0, 11],
        [x - 0.3, 0, 3],
        [x - 0.92, 0, 3],
      ],
      "#ff9c48",
      0.4,
    ),
  );
  const shafts = SIDE_WINDOWS.map((z) =>
    camera.face(
      [
        [HALF, 3.2, z + 0.6],
        [HALF, 2.1, z + 0.6],
        [-0.5, 0, z - 1],
        [-3, 0, z - 1],
      ],
      downward(100, 640, [0, "#ffb070", 0.4], [1, "#ff8850", 0]),
    ),
  );
  const dust = times(170, () =>
    disc(between(300, 1200), between(80, 600), between(0.5, 1.7), "#ffe8c0", between(0.15, 0.8)),
  );
  return [blurred(3, patches), blurred(7, shafts), dust, glow(670, 320, 440, 330, "#ffa858", 0.55)];
}

export function pavilion(hour: "day" | "dark"): Art {
  const dark = hour === "dark";
  const paints = ["#c8483c", "#2c8c90", "#e0a040", "#5c58a8", "#d06888", "#3c7858"];
  const screens = ["#58d8d0", "#ff88a0", "#88b8ff", "#ffd060"];
  const machines = [10.4, 9, 7.6, 6.2, 4.9, 3.6].map((z, at) =>
    [-1, 1].map((side) =>
      machine(camera, side, z, paints[(at + side + 2) % 6]!, screens[(at + side + 1) % 4]!),
    ),
  );
  const dusk = (...art: Art[]) => (dark ? group({ filter: nightfall() }, art) : art);
  const [x, y] = camera.at([0, 1.28, 6.4]);
  return [
    dusk(room()),
    windows(dark),
    dusk(machines, bunting(9.6), bunting(6)),
    dark
      ? ""
      : [-2.4, 2.4].map((wire) =>
          [8, 4].map((z) => festoon(camera, [wire, 4, z], [wire, 4, z + 4], 9, ["#ffb95e"])),
        ),
    magistrate(camera, dark),
    blended(
      "screen",
      dark
        ? [
            glow(x, y, 520, 380, "#20c070", 0.5),
            glow(x, y, 90, 80, "#80ffb0", 0.6),
            glow(x, 620, 260, 90, "#20c070", 0.5),
          ]
        : sunbeams(),
    ),
    varnish("#160c28"),
  ];
}

/** Turns daylight colours to the blue of an unlit room. */
function nightfall(): string {
  const values = ".16 .06 0 0 .01  .06 .24 .04 0 .03  .1 .14 .3 0 .09  0 0 0 1 0";
  return define("filter", { "color-interpolation-filters": "sRGB" }, tag("feColorMatrix", { values }));
}
