// Writes the game's pictures into assets/. Run it with `npx tsx examples/tennis/art/make.ts`.
import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { palette } from "../palette.ts";
import { ball, bars, court, font, type Picture, title } from "./pictures.ts";

const CLEAR = "#ff00ff";
const COLORS = [CLEAR, ...Object.values(palette)].map((hex) => [...Buffer.from(hex.slice(1), "hex")]);
const NAMES = Object.keys(palette);

/** Index 0 is clear. */
function indicesOf({ width, height, colorAt }: Picture): Uint8Array {
  return Uint8Array.from(
    { length: width * height },
    (_, at) => NAMES.indexOf(colorAt(at % width, Math.floor(at / width)) ?? "") + 1,
  );
}

function png(picture: Picture): Uint8Array {
  const data = Uint8Array.from(
    [...indicesOf(picture)].flatMap((index) => (index ? [...COLORS[index]!, 255] : [0, 0, 0, 0])),
  );
  return encode({ width: picture.width, height: picture.height, data }, { zlib: { level: 9 } });
}

/** An 8-bit BMP, with magenta for clear. The width must be a multiple of 4, since rows are not padded. */
function bmp(picture: Picture): Uint8Array {
  const { width, height } = picture;
  const indices = indicesOf(picture);
  const table = Uint8Array.from(COLORS.flatMap((color) => [...color.toReversed(), 0]));
  const start = 54 + table.length;
  const header = Uint32Array.of(
    start + indices.length,
    0,
    start,
    40,
    width,
    height,
    1 | (8 << 16),
    0,
    indices.length,
    0,
    0,
    COLORS.length,
    0,
  );
  const rows = Array.from({ length: height }, (_, y) => indices.subarray(y * width, (y + 1) * width));
  return Buffer.concat([Buffer.from("BM"), new Uint8Array(header.buffer), table, ...rows.reverse()]);
}

const files = {
  "court.png": png(court),
  "ball.png": png(ball),
  "bars.png": png(bars),
  "title.png": png(title),
  "font.bmp": bmp(font),
};
for (const [name, bytes] of Object.entries(files))
  writeFileSync(new URL(`../assets/${name}`, import.meta.url), bytes);
