// The three places. They are dark on purpose: a sound novel's text covers the whole picture.
import { Camera, cloud, stars } from "../../novel/art/scenery.ts";
import {
  type Art,
  blurred,
  chance,
  disc,
  downward,
  faded,
  glow,
  line,
  mix,
  moved,
  oval,
  rect,
  rippled,
  shape,
  times,
} from "../../novel/art/svg.ts";

const [BLACK, MIST, LAMP] = ["#030614", "#2c4478", "#f0a050"];
const misty = (z: number) => mix(BLACK, MIST, z / 70);

export function rain(): Art {
  const between = chance(1);
  return times(520, () => {
    const length = between(14, 48);
    return line(
      `M${between(0, 660)},${between(-30, 480)} l${-length / 7},${length}`,
      "#a8c0e0",
      0.7,
      between(0.04, 0.2),
    );
  });
}

function hills(horizon: number): Art {
  const between = chance(2);
  const ridge = (height: number, phase: number, color: string) =>
    times(150, (at) => {
      const [x, top] = [at * 4.4, horizon - height * (1 + 0.45 * Math.sin(at / 19 + phase)) + between(-5, 5)];
      return shape(`M${x},${top} l9,22 V${horizon} h-18 V${top + 22}Z`, color);
    });
  return [
    rect(0, 0, 640, horizon, downward(0, horizon, [0, "#060c26"], [0.7, "#20366c"], [1, "#3c5890"])),
    faded(0.7, cloud(4, [330, 110], [760, 70], "#2c447c", "#0c1840", [0, -9])),
    blurred(1.4, ridge(84, 0, "#182a5c")),
    glow(320, horizon - 30, 520, 50, "#4864a0", 0.6),
    ridge(44, 2.6, "#0c183c"),
    glow(320, horizon, 520, 26, "#4864a0", 0.6),
  ];
}

/** A pole with a shaded lamp, its cone of light, and its long reflection on the wet ground. */
function pole(camera: Camera, x: number, z: number): Art {
  return camera.stand(
    [x, 0, z],
    [
      rippled("0.01 0.12", 40, glow(70, 90, 46, 230, LAMP, 0.6)),
      glow(70, 0, 190, 26, LAMP, 0.45),
      blurred(10, shape("M62,-380 h16 L220,0 H-80Z", downward(-380, 0, [0, LAMP, 0.4], [1, LAMP, 0]))),
      line("M0,0 V-640", misty(z), 16),
      line("M-60,-590 H60 M-44,-550 H44 M0,-380 Q40,-430 70,-400", misty(z), 6),
      glow(70, -380, 130, 130, LAMP, 0.8),
      disc(70, -382, 9, "#fffae8"),
      shape("M42,-384 L70,-402 L98,-384Z", BLACK),
    ],
  );
}

function wires(camera: Camera, x: number, poles: number[]): Art {
  return [-0.55, 0, 0.55].map((offset) =>
    poles.slice(1).map((z, at) => {
      const [from, sag, to] = [
        camera.at([x + offset, 5.9, poles[at]!]),
        camera.at([x + offset, 5.2, (z + poles[at]!) / 2]),
        camera.at([x + offset, 5.9, z]),
      ];
      return line(`M${from} Q${sag} ${to}`, BLACK, 0.8);
    }),
  );
}

export function station(): Art {
  const camera = new Camera([400, 272], 1.5, 430);
  const poles = [46, 26, 13, 3];
  return [
    hills(272),
    rect(0, 272, 640, 208, downward(272, 480, [0, "#142250"], [1, BLACK])),
    times(60, (at) => camera.floor(-0.7, [-5.4, -3.2], [3 + at * 0.8, 3.3 + at * 0.8], BLACK, 0.8)),
    [-4.9, -3.7].map((x) => camera.floor(-0.6, [x, x + 0.07], [2, 200], "#587cb8")),
    camera.floor(0, [-2.2, 5], [1.5, 50], downward(272, 480, [0, "#243868"], [1, "#0a1230"])),
    camera.floor(0, [-1.85, -1.72], [1.5, 50], "#7890bc", 0.5),
    wires(camera, -1.2, poles),
    poles.slice(0, 3).map((z) => pole(camera, -1.2, z)),
    camera.wall(3, [0, 3], [3, 14], "#070c22"),
    [6.2, 7.2, 9.6, 10.6].flatMap((z) =>
      [1.1, 1.65].map((y) => camera.wall(3, [y, y + 0.5], [z, z + 0.85], "#a86028")),
    ),
    camera.floor(3, [1.4, 6], [2, 14], BLACK),
    [13, 9].map((z) => line(camera.path([1.7, 0, z], [1.7, 3, z]), BLACK, 50 / z)),
    camera.stand(
      [-6.6, 0, 11],
      line("M-70,60 V-190 M70,60 V-190", BLACK, 8),
      rect(-80, -190, 160, 86, "#384c7c"),
      line("M-44,-160 h88", BLACK, 16, 0.5),
      line("M-66,-124 h132", BLACK, 3),
    ),
  ];
}

export function road(): Art {
  const camera = new Camera([380, 262], 1.5, 430);
  const between = chance(3);
  const poles = [60, 38, 22, 11, 2];
  const rice = times(1500, (at) => {
    const [row, z] = [(at % 30) - 19, 32 - Math.floor(at / 30) * 0.6];
    const x = row * 0.7 + (row < 0 ? -1.6 : 2.2);
    return camera.stand(
      [x, -0.2, z + between(0, 0.3)],
      line(`M-16,-26 Q-4,-18 0,0 Q0,-24 ${between(-8, 8)},-40 M0,0 Q6,-20 18,-28`, misty(z), 1.8),
    );
  });
  return [
    hills(262),
    rect(0, 262, 640, 218, downward(262, 480, [0, "#30487c"], [1, "#0c1840"])),
    rice,
    camera.floor(0, [-1.9, 1.9], [1.5, 200], BLACK),
    camera.floor(0, [-1.5, 1.5], [1.5, 200], downward(262, 480, [0, "#384c7c"], [1, "#0a1230"])),
    camera.stand(
      [-22, 0, 42],
      line("M-130,0 L-115,-380 M130,0 L115,-380 M-170,-300 H170 M-210,-400 Q0,-370 210,-400", BLACK, 30),
    ),
    [300, 452, 470].map((x) => [glow(x, 256, 12, 10, LAMP), rect(x - 1, 255, 3, 2, "#ffc060")]),
    wires(camera, -2, poles),
    poles.slice(0, 4).map((z) => pole(camera, -2, z)),
  ];
}

function lantern(x: number, y: number): Art {
  return moved(x, y, 1, [
    rippled("0.02 0.2", 20, glow(0, 160, 30, 70, LAMP, 0.5)),
    glow(0, 0, 110, 110, LAMP, 0.55),
    line("M0,-22 V-44 M0,22 V40", BLACK, 1.4),
    oval(0, 0, 15, 22, "#e89838"),
    glow(0, 2, 16, 22, "#fffae8"),
    times(7, (at) => line(`M-12,${at * 5 - 15} q12,3 24,0`, "#702800", 0.5, 0.5)),
    [-25, 20].map((top) => rect(-8, top, 16, 5, BLACK)),
  ]);
}

export function house(clear: boolean): Art {
  const between = chance(4);
  const leaves = (x: number, y: number, spread: number) =>
    times(260, () =>
      oval(
        x + between(-1, 1) * between(0, spread),
        y + between(-1, 1) * between(0, spread * 0.8),
        between(4, 11),
        between(3, 6),
        mix(BLACK, "#0c183c", between(0, 1)),
      ),
    );
  const tiles = times(44, (at) => line(`M${150 + at * 7.2},142 L${66 + at * 11},230`, "#2c4478", 1.4, 0.6));
  return [
    hills(330),
    clear ? [stars(260, 200), glow(548, 70, 150, 150, "#88a8e4", 0.6), disc(548, 70, 17, "#f4f8ff")] : "",
    rect(0, 330, 640, 150, downward(330, 480, [0, "#101c44"], [1, BLACK])),
    rect(96, 226, 416, 150, "#070c22"),
    shape("M140,134 H470 v8 Q500,200 556,226 v10 H52 v-10 Q110,200 140,142Z", "#0a1434"),
    tiles,
    line("M136,134 H474", "#384c7c", 4),
    [
      [120, 96],
      [262, 92],
      [400, 90],
    ].map(([x, width]) => [
      rect(x!, 262, width!, x === 262 ? 112 : 70, x === 262 ? "#a85c20" : "#50301c"),
      times(12, (at) => line(`M${x! + (at * width!) / 11},262 v112`, "#070c22", 1.6)),
    ]),
    line("M110,286 H500 M110,310 H500 M260,350 h96 M308,262 v112", "#070c22", 2),
    times(5, (at) =>
      oval(
        308 - at * at * 2 + (at % 2) * 14,
        388 + at * (14 + at * 2),
        24 + at * 6,
        4 + at * 1.5,
        mix("#70482c", "#182a5c", at / 4),
      ),
    ),
    lantern(238, 282),
    lantern(378, 282),
    line("M20,420 Q40,280 16,170 M30,280 L84,200", BLACK, 12),
    [leaves(24, 170, 120), leaves(60, 400, 90), leaves(630, 380, 80)],
  ];
}
