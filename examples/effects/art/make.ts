// Paints the gallery's pictures into assets/, in flat inks like a woodblock print, with the engine's own shapes.
// Run it with `npx tsx --tsconfig scripts/tsconfig.run.json` and its path.

import { defineGame, noise, type Point, Surface } from "utsushi";
import { encodePng, simulate } from "utsushi/node";
import { font } from "utsushi/text";
import { writer } from "../../art/files.ts";
import { eachPixel } from "../../art/pixels.ts";

/** Bands of ink from the top down, each dithered into the next. */
function wash(picture: Surface, inks: string[], height: number): void {
  const band = height / (inks.length - 1);
  for (let y = 0; y < picture.height; y++) {
    const line = { x: 0, y, w: picture.width, h: 1 };
    const index = Math.min(Math.floor(y / band), inks.length - 1);
    picture.fillRect(line, inks[index]!);
    picture.fillRect(line, inks[index + 1] ?? inks[index]!, { dither: ((y / band) % 1) * 2 - 0.5 });
  }
}

/** The old pattern of overlapping waves, from `top` down. Each row has one of the inks, and grows by `growth`. */
function waves(
  picture: Surface,
  top: number,
  size: number,
  growth: number,
  inks: string[],
  foam: string,
): void {
  for (
    let row = 0, y = top, radius = size;
    y < picture.height + radius;
    row++, radius += growth, y += radius * 0.55
  ) {
    const ink =
      inks[Math.min(inks.length - 1, Math.floor((inks.length * (y - top)) / (picture.height - top)))]!;
    for (let place = -20 + (row % 2) / 2; place < 20; place++) {
      const x = picture.width / 2 + 2 * radius * place;
      picture.fillCircle(x, y, radius, ink);
      for (const ring of [1, 0.72, 0.44])
        picture.strokeCircle(x, y, radius * ring, foam, { thickness: ring === 1 ? 2 : 1 });
    }
  }
}

/** A bar of mist with round ends. */
function mist(picture: Surface, x: number, y: number, w: number, h: number, ink: string): void {
  picture.fillRect({ x, y, w, h }, ink);
  for (const end of [x, x + w]) picture.fillEllipse({ x: end - h / 2, y, w: h, h }, ink);
}

function clouds(
  picture: Surface,
  places: [x: number, y: number, w: number][],
  ink: string,
  shade: string,
): void {
  for (const [x, y, w] of places) {
    for (const [drop, color] of [
      [3, shade],
      [0, ink],
    ] as const) {
      mist(picture, x, y + drop, w, 16, color);
      mist(picture, x + w * 0.35, y + 13 + drop, w * 0.9, 16, color);
    }
  }
}

function mountain(
  picture: Surface,
  x: number,
  top: number,
  base: number,
  [rock, shade, snow]: [string, string, string],
): void {
  const spread = (down: number) => 20 + down * 0.62 + down * down * 0.0042;
  const side = (sign: number, depth: number): Point[] =>
    Array.from({ length: depth + 1 }, (_, down) => ({ x: x + sign * spread(down), y: top + down }));
  const depth = base - top;
  picture.fillPolygon([...side(-1, depth).reverse(), ...side(1, depth)], rock);
  const ridge = side(1, depth).map((point, down) => ({
    x: x + (point.x - x) * 0.4 + 7 * Math.abs(((down / 17) % 2) - 1),
    y: point.y,
  }));
  picture.fillPolygon([...ridge.reverse(), ...side(1, depth)], shade);
  const hem = Array.from({ length: 13 }, (_, tooth) => {
    const down = tooth % 2 ? 66 + 24 * noise(tooth) : 46;
    return { x: x + spread(down) * (1 - tooth / 6) * (tooth % 2 ? 0.9 : 1), y: top + down };
  });
  picture.fillPolygon([...side(-1, 46).reverse(), ...side(1, 46), ...hem], snow);
}

function day(): Surface {
  const picture = Surface.rgba(640, 480);
  wash(picture, ["#2f6fa8", "#5c9cc4", "#a4ccd4", "#f0e4c8", "#f8cc98"], 330);
  picture.fillCircle(170, 150, 68, "#e8482c");
  clouds(
    picture,
    [
      [40, 170, 130],
      [480, 60, 110],
    ],
    "#fcf4e0",
    "#e8c8a0",
  );
  mountain(picture, 400, 120, 350, ["#3c5c94", "#2a4074", "#fcf8f0"]);
  clouds(
    picture,
    [
      [130, 280, 150],
      [470, 246, 130],
    ],
    "#fcf4e0",
    "#e8c8a0",
  );
  for (const [x, y] of [
    [276, 84],
    [304, 66],
    [312, 96],
  ] as const)
    picture.fillPolygon(
      [
        { x: x - 11, y: y - 5 },
        { x, y },
        { x: x + 11, y: y - 6 },
        { x, y: y + 4 },
      ],
      "#fcf8f0",
    );
  waves(picture, 356, 18, 2, ["#3c94b8", "#2878a8", "#1c5c94", "#16447c"], "#e4f4f0");
  return picture;
}

function night(): Surface {
  const picture = Surface.rgba(640, 480);
  wash(picture, ["#0c0a28", "#181448", "#2c2068", "#543080", "#98488c"], 340);
  for (let star = 0; star < 170; star++) {
    const size = star % 9 === 0 ? 2 : 1;
    picture.fillRect(
      { x: 640 * noise(star, 1), y: 260 * noise(star, 2) ** 1.5, w: size, h: size },
      "#f8ecc0",
    );
  }
  for (const [radius, dither] of [
    [118, 0.07],
    [104, 0.25],
    [92, 1],
  ] as const)
    picture.fillCircle(400, 170, radius, "#fce8a0", { dither });
  clouds(
    picture,
    [
      [440, 190, 130],
      [40, 90, 110],
    ],
    "#6c4898",
    "#3c2870",
  );
  mountain(picture, 90, 236, 360, ["#241c58", "#1a1444", "#8c78b8"]);
  // A gate in the water.
  const [red, dark] = ["#e8402c", "#8c1c28"];
  for (const [x, lean] of [
    [232, 10],
    [388, -10],
  ] as const) {
    const post = (from: number, to: number) => [
      { x: x + lean + from, y: 180 },
      { x: x + lean + to, y: 180 },
      { x: x + to, y: 400 },
      { x: x + from, y: 400 },
    ];
    picture.fillPolygon(post(0, 22), red);
    picture.fillPolygon(post(0, 7), dark);
  }
  picture.fillRect({ x: 204, y: 222, w: 234, h: 16 }, red);
  picture.fillRect({ x: 204, y: 234, w: 234, h: 4 }, dark);
  picture.fillRect({ x: 312, y: 186, w: 18, h: 36 }, dark);
  for (let across = -150; across <= 150; across++) {
    const y = 164 - (across * across) / 1300;
    picture.fillRect({ x: 321 + across, y, w: 1, h: 11 }, "#140c24");
    if (Math.abs(across) < 138) picture.fillRect({ x: 321 + across, y: y + 11, w: 1, h: 17 }, red);
  }
  waves(picture, 372, 18, 2, ["#3c2878", "#2a2064", "#1c1850", "#12103c"], "#d8b070");
  return picture;
}

async function banner(): Promise<Surface> {
  const picture = Surface.rgba(612, 145);
  const { assets } = await simulate(
    defineGame({
      size: [1, 1],
      assets: { type: font({ size: 104 }) },
      start: () => ({}),
      update() {},
      draw() {},
    }),
  );
  wash(picture, ["#682c88", "#d83c64", "#f88838", "#fcd060"], 104);
  picture.fillCircle(506, 72, 56, "#fcf4e0");
  waves(picture, 126, 18, 0, ["#28a8c0", "#1c6cb0"], "#e4f4f0");
  const type = assets.type.styled({ bold: true });
  picture.text("Utsushi", 45, -6, "#28143c", { font: type });
  picture.text("Utsushi", 40, -11, "#fffcf0", { font: type });
  picture.text("写し", 507, 32, "#d83028", { font: type.styled({ size: 46 }), align: "center" });
  picture.strokeRect({ x: 0, y: 0, w: 612, h: 145 }, "#fcf4e0", { thickness: 3 });
  return picture;
}

/** The order of the rule transition: three arms that wind out from the centre. */
function swirl(): Surface {
  const level = (column: number, row: number) => {
    const [x, y] = [column - 320, row - 240];
    const out = Math.hypot(x, y) / 400;
    const arm = (Math.atan2(y, x) * 3) / (2 * Math.PI) + 2 + out * 2.4;
    return 255 * (0.5 * out + 0.5 * (arm % 1));
  };
  return Surface.fromIndices(640, 480, eachPixel(640, 480, level));
}

/** It is stretched to twice its width in height, so it is drawn squat. */
function daruma(): Surface {
  const picture = Surface.rgba(32, 32);
  const both = (x: number, y: number, w: number, h: number, ink: string) => {
    for (const left of [x, 32 - x - w]) picture.fillRect({ x: left, y, w, h }, ink);
  };
  picture.fillEllipse({ x: 2, y: 12, w: 28, h: 17 }, "#a02428");
  picture.fillEllipse({ x: 5, y: 5, w: 22, h: 17 }, "#e04030");
  picture.fillEllipse({ x: 3, y: 12, w: 25, h: 15 }, "#e04030");
  picture.fillEllipse({ x: 8, y: 8, w: 16, h: 11 }, "#fce8cc");
  both(10, 10, 4, 1, "#28143c");
  both(10, 12, 4, 2, "#ffffff");
  both(12, 12, 2, 2, "#28143c");
  both(9, 15, 2, 1, "#f8a090");
  both(14, 16, 2, 1, "#a02428");
  both(15, 20, 1, 6, "#fcd060");
  both(11, 21, 2, 4, "#fcd060");
  both(7, 20, 2, 3, "#fcd060");
  picture.fillRect({ x: 11, y: 6, w: 4, h: 1 }, "#f88868");
  return picture;
}

const write = writer(new URL("../assets/", import.meta.url));
for (const [name, paint] of Object.entries({ day, night, banner, swirl, daruma }))
  await write(`${name}.png`, async () => encodePng(await paint()));
