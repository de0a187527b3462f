// The end of the line, on a bright morning.
import { Camera, cloud, cumulus, facade, gull, lampPost, type Place, ripples, varnish } from "./scenery.ts";
import {
  type Art,
  blended,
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
  shape,
  times,
} from "./svg.ts";

const HORIZON = 372;
const FAR = 60;
const camera = new Camera([700, HORIZON], 1.6, 800);
const hazy = (color: string, z: number) => mix(color, "#cfe4ee", (z - 4) / 110);

function coast(): Art {
  const legs = times(24, (at) => line(`M${262 + at * 14},379 v9`, "#6c8cb0", 1.3));
  return [
    rect(0, 0, 1280, HORIZON, downward(0, HORIZON, [0, "#3a82d4"], [0.55, "#8cc4ee"], [1, "#fdf0dc"])),
    glow(90, 90, 520, 420, "#fff6dc", 0.85),
    cumulus(21, [570, 350], [400, 210]),
    faded(0.85, cumulus(22, [110, 358], [460, 90])),
    rect(0, 290, 1280, 90, downward(290, HORIZON, [0, "#e8eef4", 0], [1, "#f8f0e4", 0.9])),
    faded(0.8, cloud(23, [400, 104], [420, 26], "#ffffff", "#c4dcf6", [3, 5])),
    rect(0, HORIZON, 1280, 350, downward(HORIZON, 560, [0, "#7cb8dc"], [0.3, "#3c9cc8"], [1, "#48c0c0"])),
    ripples(HORIZON, 130, { dark: "#2070b0", pale: "#d8f4ff", spark: "#ffffff" }),
    legs,
    line("M258,379 H600", "#6c8cb0", 2.6),
    moved(300, 378, 0.045, facade("#eef0f4", "#6c9cb4", "#a8b8d0", "#7c98bc")),
    shape("M560,392 C600,370 630,350 690,340 S820,296 1280,280 V420Z", "#86b4a8"),
    shape("M600,396 C660,376 720,360 800,352 S1000,330 1280,330 V440Z", "#649c80"),
  ];
}

/** Trees along the foot of the hill. */
function copse(): Art {
  const between = chance(12);
  return times(260, (at) => {
    const [x, y] = [between(716, 900), 352 + at * 0.13 - between(0, 26)];
    return [
      disc(x, y, between(4, 9), mix("#4c8878", "#38704c", at / 260)),
      disc(x - 2, y - 3, between(2, 5), "#9cc884", 0.6),
    ];
  });
}

function track(): Art {
  const between = chance(6);
  const tufts = times(900, () => {
    const z = 4 + between(0, 1) ** 2 * 50;
    const green = hazy(mix("#3c7c4c", "#b8d068", between(0, 1)), z);
    const flower =
      between(0, 1) < 0.3
        ? disc(between(-9, 9), -between(26, 44), 3, between(0, 1) < 0.5 ? "#ffa8c4" : "#fff8e0")
        : "";
    return camera.stand(
      [between(-6.6, -5), -0.7, z],
      shape(`M-9,0 l-7,-30 l11,22 l${between(0, 8)},-36 l3,36 l12,-24 l-7,32Z`, green),
      flower,
    );
  });
  const stones = times(1500, () =>
    camera.stand(
      [between(-5, -1.4), -0.7, 4 + between(0, 1) ** 2 * 20],
      oval(0, 0, 4, 2, mix("#6c6068", "#d8c8b8", between(0, 1))),
    ),
  );
  return [
    camera.floor(-0.7, [-6.6, 0], [3, 200], "#6ca05c"),
    camera.floor(-0.7, [-5, 0], [3, 200], "#9c8e8a"),
    stones,
    times(80, (at) =>
      camera.floor(-0.68, [-4.5, -2.2], [4 + at * 0.7, 4.26 + at * 0.7], hazy("#5a4444", at)),
    ),
    [-4.05, -2.65].map((x) => [
      camera.wall(x, [-0.68, -0.54], [3, 200], "#5c3c38"),
      camera.floor(-0.54, [x - 0.07, x], [3, 200], "#eef0f8"),
    ]),
    times(26, (at) =>
      camera.stand(
        [-6.5, -0.7, FAR - at * 2.1],
        rect(-4, -110, 8, 110, "#f4ece0"),
        rect(1, -110, 3, 110, "#a8a4b8"),
      ),
    ),
    [-0.1, 0.25].map((y) => camera.wall(-6.5, [y, y + 0.05], [5, FAR], "#f4ece0")),
    tufts,
  ];
}

function platform(): Art {
  return [
    camera.floor(0, [-1.4, 9], [2, FAR], downward(HORIZON, 720, [0, "#eadccc"], [1, "#d4b8a0"])),
    camera.floor(0, [-1.4, -1.1], [2, FAR], "#fff8ec"),
    camera.floor(0, [-0.8, -0.7], [2, FAR], "#f4c44c"),
    times(40, (at) =>
      line(camera.path([-1.4, 0, 3 + at * 0.8], [4, 0, 3 + at * 0.8]), "#8c7470", 3 / (3 + at), 0.5),
    ),
    [0.2, 1.1, 2, 2.9].map((x) => line(camera.path([x, 0, 2], [x, 0, FAR]), "#8c7470", 0.8, 0.35)),
    blurred(2, camera.floor(0, [1.7, 4], [2, 19], "#4c4c90", 0.36)),
    [44, 34, 25].map((z) => camera.stand([1.6, 0, z], lampPost(hazy("#28585c", z), "#f0f8ff"))),
  ];
}

function building(): Art {
  const between = chance(8);
  const [wall, edge, iron] = [4, 0.9, "#28585c"];
  const bricks = times(32 * 36, (at) => {
    const [y, z] = [(at % 32) * 0.125, 3.5 + Math.floor(at / 32) * 0.42 + (at % 2) * 0.21];
    return camera.wall(
      wall,
      [y, y + 0.11],
      [z, z + 0.4],
      mix(mix("#b8644c", "#d89068", between(0, 1)), "#5c4c78", y / 7),
    );
  });
  const opening = (z: number, low: number, fill: string) => [
    camera.wall(wall, [low - 0.08, 2.7], [z - 0.12, z + 1.22], "#eee0d0"),
    camera.wall(wall, [low, 2.6], [z, z + 1.1], fill),
    camera.face(
      [
        [wall, low, z + 0.7],
        [wall, 2.6, z + 0.1],
        [wall, 2.6, z + 0.5],
        [wall, low, z + 1.1],
      ],
      "#ffffff",
      0.2,
    ),
    camera.wall(wall, [low, 2.6], [z + 1, z + 1.1], "#30284c", 0.45),
    camera.wall(wall, [low, 2.6], [z + 0.52, z + 0.58], "#eee0d0"),
    camera.wall(wall, [1.95, 2], [z, z + 1.1], "#eee0d0"),
  ];
  const valance = times(84, (at) => {
    const z = 2.2 + at * 0.2;
    const board: Place[] = [
      [edge, 3.9, z],
      [edge, 3.45, z],
      [edge, 3.33, z + 0.095],
      [edge, 3.45, z + 0.19],
      [edge, 3.9, z + 0.19],
    ];
    return camera.face(board, at % 2 ? "#fff6e6" : "#eadfd4");
  });
  const blooms = () =>
    times(90, (at) =>
      disc(
        between(-1, 1) * between(10, 38),
        between(-24, 22),
        between(2.5, 6),
        at < 55 ? mix("#2c6444", "#80b458", between(0, 1)) : ["#f0586c", "#ffb0c8", "#fff4e0"][at % 3]!,
      ),
    );
  const column = (z: number) =>
    camera.stand(
      [1.9, 0, z],
      [
        shape(
          "M-11,0 v-70 l5,-10 V-290 l-6,-10 h24 l-6,10 V-80 l5,10 V0Z M-5,-300 v-80 h10 v80Z",
          hazy(iron, z),
        ),
        rect(-6, -290, 3, 210, "#8cc4b8", 0.7),
        line(
          "M0,-296 Q-10,-366 -90,-374 M0,-296 Q10,-366 90,-374 M-100,-378 H210 M-8,-358 a14,14 0 1 0 0,.1 M36,-358 a14,14 0 1 0 0,.1",
          hazy(iron, z),
          4,
        ),
        line("M0,-284 h-50 v30", iron, 1.6),
        moved(-50, -236, 0.9, blooms()),
      ],
    );
  const bench = [0.42, 0.58, 0.72, 0.86].map((y) => camera.wall(3.8, [y, y + 0.1], [6, 7.9], "#2c7c78"));
  return [
    camera.wall(wall, [0, 4], [3, 19], "#a88c88"),
    bricks,
    blurred(8, camera.wall(wall, [2.5, 4], [3, 19], "#383068", 0.4)),
    [
      opening(6.4, 1.15, "#6c9cc0"),
      opening(9.2, 0.08, iron),
      opening(12, 1.15, "#7ca8c8"),
      opening(15.4, 1.15, "#88b0cc"),
    ],
    camera.floor(3.8, [edge, wall], [2, 19], downward(0, 290, [0, "#6c6488"], [1, "#b8a4a4"])),
    times(17, (at) => line(camera.path([edge, 3.8, 3 + at], [wall, 3.8, 3 + at]), "#484468", 26 / (3 + at))),
    valance,
    blurred(4, camera.floor(0, [3.2, 4], [5.9, 8], "#30285c", 0.4)),
    [6.1, 7.8].map((z) =>
      line(camera.path([3.35, 0, z], [3.35, 0.42, z], [3.8, 0.42, z], [3.8, 0, z]), "#20343c", 5),
    ),
    bench,
    camera.floor(0.44, [3.3, 3.8], [6, 7.9], "#48a098"),
    [14.4, 11.2, 8.6].map((z) =>
      camera.stand([3.6, 0, z], shape("M-20,0 L-26,-40 H26 L20,0Z", "#7c5444"), moved(0, -58, 1, blooms())),
    ),
    [18, 13, 8.6].map(column),
    camera.stand(
      [3, 3, 7.6],
      line("M0,0 V-80", iron, 4),
      disc(0, 0, 31, iron),
      disc(0, 0, 26, "#fffaf0"),
      times(12, (hour) => disc(21 * Math.sin(hour * 0.524), 21 * Math.cos(hour * 0.524), 1.3, iron)),
      line("M-13,-1 L0,0 L17,-10", "#20343c", 2.4),
    ),
  ];
}

export function station(): Art {
  return [
    coast(),
    copse(),
    track(),
    platform(),
    building(),
    gull(330, 190, 1.1, "#ffffff"),
    gull(400, 150, 0.7, "#ffffff"),
    blended("screen", glow(60, 80, 800, 560, "#ffd8a0", 0.4)),
    faded(0.5, varnish("#28306c")),
  ];
}
