// Each frame holds only the rectangle that changed, with the unchanged pixels in it transparent and a palette of its
// own. So colours are exact wherever a picture has at most 256, and a still stretch costs nothing.
import { joined } from "./byte-reader.ts";
import { GIF_TRAILER, gifFrame, gifHeader, type Patch } from "./gif-blocks.ts";
import type { Area } from "./picture-parts.ts";
import { indexColors, pixelsOf, tripleOf } from "./pixels.ts";
import type { Image } from "./png-writer.ts";
import { ReducedPalette } from "./reduced-palette.ts";

/** GIF counts time in hundredths of a second, and browsers slow down any frame that is shorter than two. */
const SHORTEST = 2;
const LONGEST = 0xffff;

/** One frame of an animation: the tick that it shows, and for how many hundredths of a second. */
export type GifFrame = readonly [tick: number, hundredths: number];

/** The ticks from `first` to `last` that a GIF can show at their true speed. The last is always among them. */
export function* gifFrames(first: number, last: number, tickRate: number): Generator<GifFrame> {
  const ticks = last - first + 1;
  const length = Math.max(SHORTEST, Math.round((ticks * 100) / tickRate));
  const count = Math.min(ticks, Math.floor(length / SHORTEST));
  const startOf = (index: number): number => Math.round((index * length) / count);
  for (let index = 0; index < count; index++) {
    const tick = count === 1 ? last : first + Math.round((index * (ticks - 1)) / (count - 1));
    yield [tick, startOf(index + 1) - startOf(index)];
  }
}

/** Stands for an unchanged pixel; real ones are made opaque. */
const SAME = 0;
const OPAQUE = 0xff << 24;

/** Writes a looping GIF a frame at a time. */
export class GifWriter {
  readonly #parts: Uint8Array[] = [];
  #before: Int32Array | undefined;
  /** Set while some pixel on show is only near its true colour. */
  #reduced: ReducedPalette | undefined;
  /** The last frame waits, since frames that are the same only lengthen it. */
  #waiting: Patch | undefined;
  #hundredths = 0;

  /** Adds a picture of the same size as the others. */
  add(image: Image, hundredths: number): void {
    const { width } = image;
    const pixels = pixelsOf(image.toRGBA());
    const before = this.#before;
    if (!before) this.#parts.push(gifHeader(width, image.height));
    const box = before && changedBox(before, pixels, width);
    this.#before = pixels;
    if (!before || box) {
      this.#flush();
      this.#waiting = this.#patchOf(
        pixels,
        image,
        box && { box, pixels: changedPixels(before, pixels, width, box) },
      );
    }
    this.#hundredths += hundredths;
  }

  /** The file's bytes. */
  finish(): Uint8Array {
    this.#flush();
    return joined([...this.#parts, GIF_TRAILER]);
  }

  /** The smallest patch that leaves every colour exact, if there is one. The first frame has no `change`. */
  #patchOf(pixels: Int32Array, { width, height }: Image, change?: { box: Area; pixels: Int32Array }): Patch {
    const small = change && !this.#reduced && exactPatch(change.pixels, change.box);
    if (small) return small;
    const whole = { x: 0, y: 0, w: width, h: height };
    const exact = indexColors(pixels);
    if (exact) {
      this.#reduced = undefined;
      return { ...whole, indices: exact.indices, palette: exact.colors.map(tripleOf), sparse: false };
    }
    if (change) return exactPatch(change.pixels, change.box) ?? this.#reducedPatch(change.pixels, change.box);
    const opaque = pixels.map((pixel) => pixel | OPAQUE);
    return { ...this.#reducedPatch(opaque, whole), sparse: false };
  }

  #reducedPatch(pixels: Int32Array, box: Area): Patch {
    const changed = new Int32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== SAME) changed[count++] = pixels[at]!;
    const fresh = changed.subarray(0, count);
    const reduced = this.#reduced?.suits(fresh) ? this.#reduced : new ReducedPalette(fresh);
    this.#reduced = reduced;
    const indices = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== SAME) indices[at] = 1 + reduced.indexOf(pixels[at]!);
    return { ...box, indices, palette: [[0, 0, 0], ...reduced.colors], sparse: true };
  }

  #flush(): void {
    let patch = this.#waiting;
    for (; patch && this.#hundredths > 0; patch = NO_CHANGE) {
      const hundredths = this.#hundredths > LONGEST ? LONGEST - SHORTEST : this.#hundredths;
      this.#parts.push(gifFrame(patch, hundredths));
      this.#hundredths -= hundredths;
    }
  }
}

const NO_CHANGE: Patch = {
  x: 0,
  y: 0,
  w: 1,
  h: 1,
  indices: new Uint8Array(1),
  palette: [[0, 0, 0]],
  sparse: true,
};

function changedBox(before: Int32Array, after: Int32Array, width: number): Area | undefined {
  let first = 0;
  while (first < after.length && before[first] === after[first]) first++;
  if (first === after.length) return undefined;
  let last = after.length - 1;
  while (before[last] === after[last]) last--;
  const [top, bottom] = [Math.floor(first / width), Math.floor(last / width)];
  let [left, right] = [first % width, last % width];
  for (let row = top * width; row <= bottom * width; row += width) {
    for (let x = 0; x < left; x++) if (before[row + x] !== after[row + x]) left = x;
    for (let x = width - 1; x > right; x--) if (before[row + x] !== after[row + x]) right = x;
  }
  return { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
}

function changedPixels(
  before: Int32Array,
  after: Int32Array,
  width: number,
  { x, y, w, h }: Area,
): Int32Array {
  const pixels = new Int32Array(w * h);
  for (let row = 0, to = 0; row < h; row++) {
    for (let at = (y + row) * width + x, end = at + w; at < end; at++, to++) {
      // A product, since a branch here would often be mispredicted.
      pixels[to] = Math.imul(+(before[at] !== after[at]), after[at]! | OPAQUE);
    }
  }
  return pixels;
}

function exactPatch(pixels: Int32Array, box: Area): Patch | undefined {
  const indexed = indexColors(pixels, SAME);
  return indexed && { ...box, indices: indexed.indices, palette: indexed.colors.map(tripleOf), sparse: true };
}
