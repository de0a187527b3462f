// On the pier after dark, looking toward the pavilion.
import { bulb, Camera, cloud, facade, festoon, lampPost, ripples, stars, varnish } from "./scenery.ts";
import {
  type Art,
  blended,
  blurred,
  chance,
  clipped,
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

const HORIZON = 392;
const MOON = [104, 196] as const;
const [LEFT, RIGHT, END] = [-3.6, 3, 34];
const POSTS = [30, 24, 18, 12.5, 7.6];
const camera = new Camera([880, HORIZON], 1.6, 760);
const iron = (z: number) => mix("#0c1026", "#2c3060", z / 40);

function seaAndSky(): Art {
  return [
    rect(0, 0, 1280, HORIZON, downward(0, HORIZON, [0, "#080d2c"], [0.55, "#18285e"], [1, "#41558f"])),
    stars(700, HORIZON),
    glow(...MOON, 420, 380, "#7fa4e8", 0.6),
    glow(...MOON, 100, 100, "#e4eeff", 0.8),
    disc(...MOON, 31, "#fbf9ea"),
    moved(
      ...MOON,
      1,
      blurred(2, oval(-10, -8, 9, 7, "#e6e8e4"), oval(10, 6, 7, 10, "#eaeae4"), disc(-7, 14, 4, "#eaeae4")),
    ),
    cloud(12, [130, 262], [520, 44], "#a4b8e8", "#22326a", [0, 7]),
    faded(0.8, cloud(13, [520, 340], [560, 44], "#6c82bc", "#283870", [5, 6])),
    faded(0.7, cloud(14, [1150, 250], [500, 70], "#4a5c9c", "#18245a", [6, 7])),
    rect(0, HORIZON, 1280, 330, downward(HORIZON, 720, [0, "#2c4078"], [0.3, "#16245a"], [1, "#090e2c"])),
    glow(MOON[0], HORIZON + 50, 200, 110, "#86a8e8", 0.5),
    ripples(HORIZON, MOON[0], { dark: "#060a24", pale: "#4c68b0", spark: "#e2ecff" }),
    [60, 420, 436].map((x) => bulb([x, HORIZON - 1], 1)),
  ];
}

function deck(): Art {
  const between = chance(5);
  const boards = camera.floor(0, [LEFT, RIGHT], [2, END], "#12122a");
  const planks = times(30, (at) => {
    const x = LEFT + at * 0.22;
    const joints = times(9, (step) => step * 3.5 + between(3, 6));
    return [
      camera.floor(0, [x, x + 0.205], [2, END], mix("#2c2848", "#453852", between(0, 1))),
      joints.map((z) => line(camera.path([x, 0, z], [x + 0.2, 0, z]), "#12122a", 7 / z)),
    ];
  });
  const pools = POSTS.flatMap((z) =>
    [LEFT + 0.6, RIGHT - 0.6].map((x) => camera.stand([x, 0, z], glow(0, 0, 330, 900 / z, "#f09048", 0.6))),
  );
  const sheen = glow(camera.centre[0] - 10, 440, 150, 250, "#ffa050", 0.75);
  return [boards, planks, clipped(boards, blended("screen", pools, sheen))];
}

function railing(x: number): Art {
  return [
    times(64, (at) => {
      const z = END - at / 2;
      const ring = times(
        13,
        (step) => [x, 0.86 + 0.13 * Math.sin(step * 0.524), z - 0.25 + 0.2 * Math.cos(step * 0.524)] as const,
      );
      return [
        line(camera.path([x, 0, z], [x, 1.05, z]), iron(z), camera.scale(z) * (at % 4 ? 0.025 : 0.07)),
        line(camera.path(...ring), iron(z), camera.scale(z) * 0.018),
      ];
    }),
    [0.1, 0.68].map((y) => camera.wall(x, [y, y + 0.035], [2, END], iron(8))),
    camera.wall(x, [1.02, 1.1], [2, END], iron(8)),
    camera.wall(x, [1.09, 1.11], [2, END], "#d9a070"),
  ];
}

function lifebelt(): Art {
  const arc = "M0,-30 A22,30 0 1 1 -.1,-30";
  return [line(arc, "#a8a0b4", 13), line("M-8,-28 H8 M-8,28 H8 M-22,-7 V7 M22,-7 V7", "#a83c44", 13)];
}

export function night(): Art {
  const colors = ["#ffb95e", "#ff8a70", "#ffd98a", "#7fe0d0"];
  const lights = POSTS.map((z, at) => [
    [LEFT, RIGHT].map((x) => [
      camera.stand([x, 0, z], lampPost(iron(z), "#fff0c0"), glow(0, -360, 150, 150, "#ffb860", 0.8)),
      festoon(camera, [x, 3.1, z], [x, 3.1, POSTS[at + 1] ?? 3], 12, ["#ffb95e"], 0.03),
    ]),
    festoon(camera, [LEFT, 4.1, z], [RIGHT, 4.1, z], 18, colors, 0.035),
  ]);
  return [
    seaAndSky(),
    glow(camera.centre[0], 340, 380, 220, "#e08a68", 0.5),
    camera.stand(
      [-0.3, 0, END],
      shape("M-1000,0 H1000 v40 H-1000Z", iron(20)),
      facade("#54406a", "#232858", "#a87878", "#ffd488"),
    ),
    deck(),
    railing(LEFT),
    railing(RIGHT),
    camera.stand([LEFT + 0.1, 0.62, 5.2], lifebelt()),
    lights,
    varnish("#04061a"),
  ];
}
