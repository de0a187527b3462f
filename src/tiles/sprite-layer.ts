import { blockKey, type Sprite } from "../formats/tiled/map-data.ts";
import type { Surface } from "../gfx/surface.ts";
import { hypot, type Rect } from "../math/geometry.ts";
import { cos, sin } from "../math/trig.ts";
import type { LayerPainter, View } from "./layer-painter.ts";
import type { TileArt } from "./tile-art.ts";

/** Sprites are filed by their middles, in squares of this many pixels. Larger ones are always tried. */
const SQUARE = 256;

/** Where the sprite in hand is drawn. */
const box = { x: 0, y: 0, w: 0, h: 0 };

interface Placed {
  readonly cell: number;
  /** Before it is turned about its middle. */
  readonly area: Rect;
  readonly options: { readonly alpha: number; readonly rotate: number };
}

/** Draws the objects of a layer that show tiles. */
export class SpriteLayer implements LayerPainter {
  readonly #placed: Placed[] = [];
  readonly #squares = new Map<number, number[]>();
  readonly #large: number[] = [];
  readonly #near: Int32Array;
  /** The part of `#near` that the last frame filled. */
  #found: Int32Array = new Int32Array();

  constructor(
    sprites: readonly Sprite[],
    readonly art: TileArt,
    opacity: number,
  ) {
    for (const [order, sprite] of sprites.entries()) {
      const { w, h } = sprite.box;
      const { offset, surface } = art.lookAt(sprite.cell, 0);
      const across = sprite.box.x + w / 2 + (offset.x * w) / surface.width;
      const down = sprite.box.y + h / 2 + (offset.y * h) / surface.height;
      const rotate = (sprite.rotation * Math.PI) / 180;
      const x = sprite.x + across * cos(rotate) - down * sin(rotate);
      const y = sprite.y + across * sin(rotate) + down * cos(rotate);
      const area = { x: Math.round(x - w / 2), y: Math.round(y - h / 2), w: Math.round(w), h: Math.round(h) };
      this.#placed.push({ cell: sprite.cell, area, options: { alpha: opacity * sprite.opacity, rotate } });
      const key = blockKey(Math.floor(x / SQUARE), Math.floor(y / SQUARE));
      if (hypot(w, h) > SQUARE * 1.5) this.#large.push(order);
      else if (!this.#squares.get(key)?.push(order)) this.#squares.set(key, [order]);
    }
    this.#near = new Int32Array(sprites.length);
  }

  paint(target: Surface, view: View): void {
    if (this.#placed.length === 0) return;
    const near = this.#near;
    let count = 0;
    for (const order of this.#large) near[count++] = order;
    // Counted, not compared: very far from the origin, adding 1 changes nothing.
    const top = Math.floor(view.top / SQUARE) - 1;
    const left = Math.floor(view.left / SQUARE) - 1;
    for (let row = Math.floor(view.bottom / SQUARE) + 1 - top; row >= 0; row--) {
      for (let column = Math.floor(view.right / SQUARE) + 1 - left; column >= 0; column--) {
        const square = this.#squares.get(blockKey(left + column, top + row));
        if (square) for (const order of square) near[count++] = order;
      }
    }
    if (this.#found.length !== count) this.#found = near.subarray(0, count);
    this.#found.sort();
    for (let at = 0; at < count; at++) {
      const { cell, area, options } = this.#placed[near[at]!]!;
      const { surface } = this.art.lookAt(cell, view.ticks);
      box.x = view.x + area.x;
      box.y = view.y + area.y;
      box.w = area.w;
      box.h = area.h;
      target.stretch(surface, box, options);
    }
  }
}
