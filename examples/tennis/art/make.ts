// Writes the game's pictures into assets/. Run it with `npx tsx examples/tennis/art/make.ts`.
import { writer } from "../../art/files.ts";
import { bmpOf, bytesOf, pngOf } from "../../art/pixels.ts";
import { palette } from "../palette.ts";
import { ball, bars, court, font, type Picture, title } from "./pictures.ts";

const png = ({ width, height, colorAt }: Picture) =>
  pngOf(width, height, (x, y) => {
    const color = colorAt(x, y);
    return color ? [...bytesOf(palette[color]), 255] : [0, 0, 0, 0];
  });

/** Index 0, which is magenta, stands for clear. */
function bmp({ width, height, colorAt }: Picture): Uint8Array {
  const names = [undefined, ...Object.keys(palette)];
  const colors = ["#ff00ff", ...Object.values(palette)].map(bytesOf);
  return bmpOf(width, height, colors, (x, y) => names.indexOf(colorAt(x, y)));
}

const write = writer(new URL("../assets/", import.meta.url));
for (const [name, picture] of Object.entries({ court, ball, bars, title }))
  await write(`${name}.png`, () => png(picture));
await write("font.bmp", () => bmp(font));
