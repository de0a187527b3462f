import type { Animation } from "../animation.ts";
import { damaged } from "../byte-reader.ts";
import { InputError } from "../input-error.ts";
import { checkPixelTotal, type Picture } from "../picture.ts";
import { storedForm } from "../picture-parts.ts";
import { BLEND_MODES, blend, times } from "./blend.ts";
import type { AsepriteDocument, Cel, Layer } from "./document.ts";

/** Linked cels, tiles and groups let a small file ask for any amount of painting. */
const MAX_PAINTED = 1e9;

function checkPainting({ name, width, height }: AsepriteDocument, frames: AsepriteDocument["frames"]): void {
  let painted = 0;
  for (const { cels } of frames) {
    const groups = new Set<Layer>();
    for (const cel of cels.values()) {
      painted += Math.min(width * height, cel.tiles ? Infinity : cel.width * cel.height);
      for (let group = cel.layer.group; group; group = group.group) groups.add(group);
    }
    painted += groups.size * width * height;
  }
  if (painted > MAX_PAINTED) {
    throw new InputError(
      `${name}: its layers cover over a thousand million pixels, which is the limit; merge some`,
    );
  }
}

/** Every frame as Aseprite shows it, with the tags and slices. */
export function flattenAnimation(document: AsepriteDocument): Animation {
  const { name, width, height, frames, tags, slices } = document;
  checkPixelTotal(`${name}: its ${frames.length} frames`, frames.length * width * height);
  checkPainting(document, frames);
  return {
    frames: frames.map(({ ms }, index) => ({ picture: storedForm(flattenFrame(document, index)), ms })),
    tags,
    slices,
  };
}

/** One frame's visible layers as a picture. An indexed sprite stays so, unless blending made new colours. */
export function flattenFrame(document: AsepriteDocument, frame: number): Picture {
  const { name, width, height, bytesPerPixel, transparentIndex, layers } = document;
  const { cels, palette: entries } = document.frames[frame]!;
  checkPainting(document, [document.frames[frame]!]);
  const colors = new Int32Array(entries.buffer);
  const indices = bytesPerPixel === 1 ? new Uint8Array(width * height).fill(transparentIndex) : undefined;

  const pixelAt = (data: Uint8Array, at: number, layer: Layer): number => {
    const first = data[at * bytesPerPixel]!;
    if (bytesPerPixel === 1)
      return first === transparentIndex && !layer.background ? 0 : (colors[first] ?? 0);
    if (bytesPerPixel === 2) return (first * 0x010101) | (data[at * 2 + 1]! << 24);
    return first | (data[at * 4 + 1]! << 8) | (data[at * 4 + 2]! << 16) | (data[at * 4 + 3]! << 24);
  };

  const paint = (canvas: Int32Array, cel: Cel): void => {
    const { layer } = cel;
    const source = cel.tiles
      ? tileSource(document, cel)
      : { ...cel, find: (x: number, y: number) => y * cel.width + x };
    const opacity = times(cel.opacity, layer.opacity);
    for (let y = Math.max(0, cel.y); y < Math.min(height, cel.y + source.height); y++) {
      for (let x = Math.max(0, cel.x); x < Math.min(width, cel.x + source.width); x++) {
        const at = source.find(x - cel.x, y - cel.y);
        const pixel = at < 0 ? 0 : pixelAt(source.data, at, layer);
        if (pixel >>> 24 === 0) continue;
        canvas[y * width + x] = blend(canvas[y * width + x]!, pixel, layer.blendMode, opacity);
        if (indices) indices[y * width + x] = source.data[at]!;
      }
    }
  };

  /** The cels and inner groups of each group that holds anything in this frame. */
  const members = new Map<Layer | undefined, Set<Layer>>();
  for (const cel of cels.values()) {
    for (let layer: Layer | undefined = cel.layer; layer; layer = layer.group) {
      if (layer.blendMode >= BLEND_MODES) throw damaged(name, `a layer has blend mode ${layer.blendMode}`);
      members.set(layer.group, (members.get(layer.group) ?? new Set<Layer>()).add(layer));
    }
  }
  const z = (layer: Layer) => cels.get(layer.index)?.z ?? 0;
  const compose = (group: Layer | undefined): Int32Array => {
    const canvas = new Int32Array(width * height);
    for (const layer of [...(members.get(group) ?? [])].sort(
      (a, b) => a.index + z(a) - b.index - z(b) || z(a) - z(b),
    )) {
      const cel = cels.get(layer.index);
      if (cel) paint(canvas, cel);
      else {
        compose(layer).forEach((pixel, at) => {
          if (pixel >>> 24) canvas[at] = blend(canvas[at]!, pixel, layer.blendMode, layer.opacity);
        });
      }
    }
    return canvas;
  };

  const pixels = compose(undefined);
  const picture = { width, height, rgba: new Uint8Array(pixels.buffer) };
  if (!indices) return picture;
  const palette = colors.slice(0, 256);
  const hasBackground = layers.some((layer) => layer.background && layer.visible);
  if (!hasBackground) palette[transparentIndex]! &= 0xffffff;
  const same = (color: number | undefined, pixel: number) =>
    color === pixel || (color !== undefined && (color | pixel) >>> 24 === 0);
  if (!pixels.every((pixel, at) => same(palette[indices[at]!], pixel))) return picture;
  return { ...picture, indices, palette: new Uint8Array(palette.buffer) };
}

/** A tilemap cel as if it were one bitmap: `find` gives a pixel's place in the tileset's data, or −1. */
function tileSource({ name, tilesets, bytesPerPixel }: AsepriteDocument, cel: Cel) {
  const tileset = tilesets.get(cel.layer.tileset ?? -1);
  if (!tileset) throw damaged(name, "a tilemap layer has no tileset");
  const { width, height, data } = tileset;
  const masks = cel.tiles!;
  const cells = new Int32Array(cel.data.slice().buffer);
  const find = (x: number, y: number): number => {
    const cell = cells[Math.floor(y / height) * cel.width + Math.floor(x / width)]!;
    const across = cell & masks.flipX ? width - 1 - (x % width) : x % width;
    const down = cell & masks.flipY ? height - 1 - (y % height) : y % height;
    const u = cell & masks.diagonal ? down : across;
    const v = cell & masks.diagonal ? across : down;
    const at = (((cell & masks.id) >>> 0) * height + v) * width + u;
    return u < width && v < height && at * bytesPerPixel < data.length ? at : -1;
  };
  return { width: cel.width * width, height: cel.height * height, data, find };
}
