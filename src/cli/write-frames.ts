import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { checkPictureSize } from "../formats/picture.ts";
import { Surface } from "../gfx/surface.ts";
import { showProgress } from "./progress.ts";

/** Pictures over time. */
export interface Frames {
  /** The first tick of a GIF; 0 by default. */
  readonly first?: number;
  /** The last tick, which is the one that a PNG shows. */
  readonly ticks: number;
  readonly tickRate: number;
  /** Called in rising order, for only those ticks that are needed. */
  frameAt(tick: number): Surface | Promise<Surface>;
  /** How many times larger the file is. */
  readonly scale?: number;
}

/** Parses the option that names a picture to write. */
export function pictureOutput(path: string): string {
  if (!/\.(png|gif)$/i.test(path)) throw new InvalidArgumentError("Its name must end in .png or .gif.");
  return path;
}

/** Writes the last frame as a PNG, or all of them at their true speed as a GIF, as the name's ending says. */
export async function writeFrames(path: string, frames: Frames): Promise<void> {
  const bytes = /\.gif$/i.test(path)
    ? await animate(frames)
    : (await import("../formats/png-writer.ts")).encodePng(await pictureAt(frames, frames.ticks));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

async function animate(frames: Frames): Promise<Uint8Array> {
  const { GifWriter, gifFrames } = await import("../formats/gif-writer.ts");
  const gif = new GifWriter();
  const progress = showProgress("Writing the GIF", frames.ticks);
  try {
    for (const [tick, hundredths] of gifFrames(frames.first ?? 0, frames.ticks, frames.tickRate)) {
      gif.add(await pictureAt(frames, tick), hundredths);
      progress.update(tick);
    }
  } finally {
    progress.finish();
  }
  return gif.finish();
}

async function pictureAt(frames: Frames, tick: number): Promise<Surface> {
  const frame = await frames.frameAt(tick);
  const { scale = 1 } = frames;
  if (scale === 1) return frame;
  const [w, h] = [frame.width * scale, frame.height * scale];
  checkPictureSize(`at --scale ${scale}`, w, h);
  const large = Surface.rgba(w, h);
  large.stretch(Surface.fromRGBA(frame.width, frame.height, frame.toRGBA()), { x: 0, y: 0, w, h });
  return large;
}
