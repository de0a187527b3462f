// The pier from the beach, at sunset.
import { bulb, Camera, cloud, facade, festoon, gull, lampPost, ripples, stars, varnish } from "./scenery.ts";
import {
  type Art,
  blended,
  blurred,
  clipped,
  disc,
  downward,
  faded,
  glow,
  group,
  line,
  mix,
  rect,
  rippled,
  shape,
  times,
} from "./svg.ts";

const HORIZON = 440;
const SUN = [610, 404] as const;
const DECK = 5.2;
const END = 62;
const camera = new Camera([690, HORIZON], 2.6, 1000);

function sky(): Art {
  return [
    rect(
      0,
      0,
      1280,
      HORIZON,
      downward(
        0,
        HORIZON,
        [0, "#252a66"],
        [0.3, "#5b4a94"],
        [0.56, "#c56a94"],
        [0.78, "#fa9877"],
        [1, "#ffd08a"],
      ),
    ),
    stars(120, 190),
    glow(...SUN, 720, 330, "#ffc47a", 0.9),
    cloud(1, [200, 190], [680, 84], "#ffa88e", "#6a4c8e", [-5, -11]),
    cloud(2, [1120, 150], [600, 110], "#ff9f92", "#584688", [6, -12]),
    faded(0.7, cloud(8, [680, 84], [420, 30], "#e58aa4", "#5c4a90", [0, -6])),
    cloud(3, [560, 268], [430, 26], "#ffd9a0", "#d4789a", [0, -6]),
    cloud(4, [110, 340], [560, 44], "#ffcd92", "#b4688e", [-5, -7]),
    cloud(5, [1130, 330], [520, 56], "#ffc28c", "#a86290", [5, -8]),
    glow(...SUN, 200, 170, "#fff0b8"),
    blurred(1.5, disc(...SUN, 27, "#fffbe6")),
    faded(0.85, cloud(6, [450, 398], [380, 12], "#fff0bc", "#f09a7c", [0, -3])),
    shape(`M0,${HORIZON} V392 C50,384 90,398 140,402 S220,410 246,424 L330,${HORIZON}Z`, "#94608e"),
    shape(`M0,${HORIZON} V414 C60,408 110,428 200,${HORIZON}Z`, "#6c4a80"),
    shape("M205,412 l2,-26 h-2 l4,-7 l4,7 h-2 l2,28Z", "#855688"),
    bulb([209, 384], 1.6),
  ];
}

function structure(): Art {
  const [near, far] = [10, 15];
  const bays = times(13, (at) => END - at * 4.2);
  const iron = (z: number) => mix("#1d1630", "#6a3f6c", z / 80);
  const trestle = (z: number, left: number, right: number) => [
    [left, (left + right) / 2, right].map((x) =>
      line(camera.path([x, 0, z], [x, DECK - 0.3, z]), iron(z), camera.scale(z) * 0.24),
    ),
    line(
      camera.path([left, 1, z], [right, DECK - 0.6, z], [left, DECK - 0.6, z], [right, 1, z], [left, 1, z]),
      iron(z),
      camera.scale(z) * 0.07,
    ),
  ];
  return [
    [4.4, 9.2, 14, 18.8].map((x) => trestle(END, x, x + 4.8)),
    camera.stand(
      [13.8, DECK, END],
      facade("#6b4270", "#4a3464", "#c0707c", "#ffd68e"),
      rect(-1000, 0, 2000, 50, iron(END)),
    ),
    camera.floor(DECK - 0.4, [near, far], [9, END], "#251a38"),
    bays.map((z) => [
      trestle(z, near, far),
      line(
        camera.path(
          [near, 3.2, z],
          [near, DECK - 0.5, z - 1.4],
          [near, DECK - 0.5, z - 2.8],
          [near, 3.2, z - 4.2],
        ),
        iron(z),
        camera.scale(z) * 0.09,
      ),
      camera.wall(near, [DECK - 0.5, DECK], [z - 4.25, z], mix(iron(z), "#a85a66", 0.25)),
      times(10, (at) => camera.wall(near, [DECK, DECK + 1], [z - at * 0.42 - 0.07, z - at * 0.42], iron(z))),
      camera.wall(near, [DECK + 0.95, DECK + 1.05], [z - 4.25, z], iron(z)),
    ]),
    line(camera.path([near, DECK, 9], [near, DECK, END]), "#ffab7a", 1.2, 0.7),
    times(6, (at) => {
      const z = END - 8.4 * (at + 1) + 2;
      return [
        camera.stand([near, DECK, z], lampPost(iron(z), "#ffe6a8"), glow(0, -360, 120, 120, "#ffc070", 0.8)),
        festoon(camera, [near, DECK + 3.1, z], [near, DECK + 3.1, z + 8.4], 11, ["#ffb95e"], 0.05),
      ];
    }),
  ];
}

/** The last wave, and the wet sand that it has left. */
function shore(): Art {
  const edge = "M-40,590 C120,596 180,626 340,634 S560,672 720,684 S900,730 1000,750";
  return rippled("0.012 0.09", 22, [
    shape(`${edge} H-40Z`, downward(590, 720, [0, "#b06c8a"], [1, "#3e2c58"])),
    glow(590, 690, 170, 60, "#ffc08a", 0.7),
    line(edge, "#ffe2d0", 5, 0.85),
    group({ transform: "translate(60 -20)" }, line(edge, "#ffd0c0", 2.4, 0.55)),
    group({ transform: "translate(-30 -52) scale(1.3 1)" }, line(edge, "#ffd0c0", 1.6, 0.3)),
  ]);
}

export function pier(): Art {
  const water = rect(
    0,
    HORIZON,
    1280,
    280,
    downward(HORIZON, 720, [0, "#f0a088"], [0.14, "#b86e92"], [0.5, "#5c4888"], [1, "#272652"]),
  );
  // Mirrored about the slanting line where the legs meet the water.
  const reflection = group({ transform: "matrix(1 0.52 0 -1 0 521)" }, structure());
  return [
    sky(),
    water,
    clipped(
      water,
      glow(SUN[0], HORIZON, 190, 330, "#ffc684", 0.9),
      faded(0.75, blurred("1 3", rippled("0.008 0.22", 26, reflection))),
    ),
    ripples(HORIZON, SUN[0], { dark: "#30285e", pale: "#ffb4a0", spark: "#fff0c0" }),
    shore(),
    structure(),
    blended("screen", glow(...SUN, 420, 200, "#ff9a50", 0.45)),
    gull(470, 214, 0.9, "#3c2c58"),
    gull(530, 180, 0.6, "#4c3464"),
    gull(730, 236, 0.5, "#5c3a68"),
    varnish("#1a1238"),
  ];
}
