// Writes Gdat/, wav/ and midi/. The MP3 needs the `lame` program. Name some files to make only those:
//   npx tsx examples/classic/art/make.ts road

import { execFileSync } from "node:child_process";
import { decodeImage } from "utsushi/node";
import { writer } from "../../art/files.ts";
import { midiOf } from "../../novel/art/score.ts";
import { develop } from "../../novel/art/studio.ts";
import { type Art, clipped, moved, rect } from "../../novel/art/svg.ts";
import { wavOf } from "../../novel/art/waves.ts";
import { amayo, bell, komoriuta, rain as rainfall, thunder } from "./audio.ts";
import { ditheredBmp } from "./palette.ts";
import { girl, grandmother } from "./people.ts";
import { house, rain, road, station } from "./places.ts";

const write = writer(new URL("..", import.meta.url));

function picture(name: string, width: number, height: number, ...art: Art[]): Promise<void> {
  return write(`Gdat/${name}.bmp`, async () => {
    const { rgba } = await decodeImage(await develop("png", width, height, art));
    return ditheredBmp(width, height, rgba);
  });
}

/** `#g_copy` moves whole rectangles, so each part is a figure with the piece of background that she covers. */
const part = (column: number, ...art: Art[]) =>
  moved(column * 240 - 380, -120, 1, clipped(rect(380, 120, 240, 360, "#000000"), art));
const standing = (figure: Art) => moved(502, 452, 1, figure);

await picture("station", 640, 480, station(), rain());
await picture("road", 640, 480, road(), rain());
await picture("house", 640, 480, house(false), rain());
await picture("moon", 640, 480, house(true));
await picture(
  "parts",
  720,
  360,
  part(0, station(), standing(girl()), rain()),
  part(1, road(), standing(girl()), rain()),
  part(2, house(true), standing(grandmother())),
);

for (const [name, recording] of Object.entries({ rain: rainfall, thunder, bell })) {
  await write(`wav/${name}.wav`, () => wavOf(recording()));
}
await write("midi/amayo.mid", () => midiOf(amayo()));
await write("wav/komoriuta.mp3", () =>
  execFileSync("lame", ["--quiet", "-b", "32", "-", "-"], { input: wavOf(komoriuta()) }),
);
