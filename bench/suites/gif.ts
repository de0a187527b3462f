// Writing a GIF of a game, beside gifenc as its manual uses it: a palette for each frame, and every frame whole.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { simulate } from "utsushi/node";
import { GifWriter } from "../../src/formats/gif-writer.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const { GIFEncoder, quantize, applyPalette } = createRequire(import.meta.url)("gifenc");
const FRAMES = 30;
const example = (path: string) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

async function row(name: string, replay: string): Promise<Row> {
  const game = await simulate(example(name), { replay: example(`${name}/${replay}.replay.json`) });
  game.step(200);
  const { width, height } = game.screen;
  const frames = Array.from({ length: FRAMES }, () => {
    game.step(2);
    return game.screen.toRGBA();
  });
  const ours = () => {
    const gif = new GifWriter();
    for (const rgba of frames) gif.add({ width, height, toRGBA: () => rgba.slice() }, 3);
    return gif.finish();
  };
  const peer = () => {
    const gif = GIFEncoder();
    for (const rgba of frames) {
      const palette = quantize(rgba, 256);
      gif.writeFrame(applyPalette(rgba, palette), width, height, { palette, delay: 30 });
    }
    gif.finish();
    return gif.bytes();
  };
  return {
    name: `${FRAMES} frames of ${name}, ${width}×${height}`,
    ours: await time(ours),
    peers: { gifenc: await time(peer) },
    note: `${Math.round(ours().length / 1000)} kB against ${Math.round(peer().length / 1000)} kB`,
  };
}

export async function run(): Promise<void> {
  report("Writing a GIF", [await row("platformer", "run"), await row("tennis", "match")]);
}
