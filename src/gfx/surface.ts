import { checkPictureSize } from "../formats/picture.ts";
import { TINT } from "../kernels/layout.ts";
import { startSampler } from "../kernels/sample.ts";
import type { Point, Rect, Size } from "../math/geometry.ts";
import { BitmapFont } from "./bitmap-font.ts";
import { blitWhole, blitWith, drawBrush } from "./blit.ts";
import { brush, loadBrush } from "./brush.ts";
import { BUILTIN_CELL, builtinStrip } from "./builtin-glyphs.ts";
import { editPixels, readPixels } from "./bulk-access.ts";
import { carried } from "./carried.ts";
import { type Color, swapOrder, toPixel } from "./color.ts";
import type { Font, TextOptions } from "./font.ts";
import { checkArea, checkKind, checkSource } from "./misuse.ts";
import type { BlitOptions, IndexedOptions, ShapeOptions, StampOptions, StrokeOptions } from "./options.ts";
import { type Palette, type PaletteColors, toPalette } from "./palette.ts";
import { Pen, whole } from "./pen.ts";
import { ellipse, line, polygon, rect, rectOutline, replace } from "./shapes.ts";
import { sprite } from "./sprites.ts";
import { Store } from "./store.ts";

const NONE = {};

function indexOf(color: Color, palette: Palette | undefined): number {
  if (typeof color === "number" && (color & 255) === color) return color;
  if (typeof color === "string" && palette) return palette.indexOf(color);
  throw new TypeError(
    `${JSON.stringify(color)} is not a colour of this indexed surface; use an index, 0 to 255`,
  );
}

function thicknessOf(options: StrokeOptions): number {
  return Math.max(1, whole(options.thickness ?? 1) || 1);
}

let builtin: Font | undefined;

function fontOf(options: TextOptions): Font {
  if (options.font) return options.font;
  if (!builtin) {
    const { width, coverage } = builtinStrip();
    builtin = new BitmapFont(Surface.fromIndices(width, BUILTIN_CELL.height, coverage), BUILTIN_CELL);
  }
  return builtin;
}

/** The size of the box that `Surface.text` would fill with the same options. */
export function measure(text: string, options: TextOptions = NONE): Size {
  return fontOf(options).measure(text, options);
}

/**
 * A picture to draw on or with: the screen, a sprite, a scratch image. Coordinates are floored, and everything
 * clips: the clipped result is the unclipped one, cropped. A call with NaN for a coordinate draws nothing.
 * There is nothing to free.
 */
export class Surface<Name extends string = string> {
  readonly width: number;
  readonly height: number;
  /** @internal */
  pen: Pen;
  /** @internal The palette that names and sources are resolved against. */
  colors: Palette | undefined;
  /** @internal The name of the asset that this is part of. Assets are read-only. */
  asset: string | undefined;
  /** @internal The ticket of the frame, if any, in which this surface is known to need no conversion. */
  knownIn = 0;
  /** @internal Its address in that frame. */
  knownAt = 0;

  /** @internal */
  constructor(store: Store, palette?: Palette) {
    this.width = store.width;
    this.height = store.height;
    this.pen = new Pen(store);
    this.colors = palette;
  }

  /** A blank surface of one byte a pixel: all `key`, or else all 0. */
  static indexed<Name extends string = string>(
    width: number,
    height: number,
    options?: IndexedOptions<Name>,
  ): Surface<Name> {
    return create(width, height, 0, undefined, options);
  }

  /** A true-colour surface, all transparent. */
  static rgba(width: number, height: number): Surface {
    return create(width, height, 2);
  }

  /** An indexed surface from top-down bytes, which are copied. */
  static fromIndices<Name extends string = string>(
    width: number,
    height: number,
    bytes: ArrayLike<number>,
    options?: IndexedOptions<Name>,
  ): Surface<Name> {
    return create(width, height, 0, bytes, options);
  }

  /** A true-colour surface from top-down RGBA bytes with straight alpha, which are copied. */
  static fromRGBA(width: number, height: number, bytes: ArrayLike<number>): Surface {
    return create(width, height, 2, bytes);
  }

  /** Whether pixels are indices and not true colours. */
  get isIndexed(): boolean {
    return this.pen.store.shift === 0;
  }

  /** The transparent index, if there is one. */
  get key(): number | undefined {
    return this.pen.store.key < 0 ? undefined : this.pen.store.key;
  }

  /** The colours of an indexed surface. Setting it keeps the indices and changes how they look. */
  get palette(): Palette | undefined {
    return this.colors;
  }

  set palette(colors: Palette | PaletteColors) {
    if (!(carried.palettes && this.isIndexed)) throw new TypeError("a true-colour surface has no palette");
    this.writer().store.recolored = undefined;
    this.pen.store.pristine = false;
    this.knownIn = 0;
    this.colors = toPalette(colors);
  }

  /** The index or `rgb()` value at a pixel, whatever the camera and clip; transparent outside the surface. */
  get(x: number, y: number): number {
    const { store } = this.pen;
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const pixel = inside ? store.pixelAt(x | 0, y | 0) : Math.max(store.key, 0);
    return store.shift ? swapOrder(pixel) >>> 0 : pixel;
  }

  /** Replaces one pixel, alpha and all. */
  set(x: number, y: number, color: Color<Name>): void {
    const pen = this.writer();
    const ink = this.#ink(color);
    const left = Math.floor(x) - pen.cameraX;
    const top = Math.floor(y) - pen.cameraY;
    if (pen.hides(ink)) pen.plot(left, top, ink);
    else replace(pen, left, top, left + 1, top + 1, ink);
  }

  /** Replaces every pixel inside the clip, alpha and all. With no colour, makes the surface blank. */
  clear(color?: Color<Name>): void {
    const pen = this.writer();
    const ink = color === undefined ? Math.max(pen.store.key, 0) : this.#ink(color);
    replace(pen, 0, 0, this.width, this.height, ink);
  }

  /** A translucent colour is blended, here and in every other shape. */
  fillRect(area: Rect, color: Color<Name>, options: ShapeOptions = NONE): void {
    checkArea(area);
    // A fraction that is handed on has to be boxed.
    const { floor } = Math;
    rect(
      this.writer(),
      floor(area.x),
      floor(area.y),
      floor(area.w),
      floor(area.h),
      this.#ink(color),
      options.dither ?? 1,
    );
  }

  /** The outermost pixels of a rectangle. */
  strokeRect(area: Rect, color: Color<Name>, options: StrokeOptions = NONE): void {
    checkArea(area);
    rectOutline(
      this.writer(),
      area.x,
      area.y,
      area.w,
      area.h,
      thicknessOf(options),
      this.#ink(color),
      options.dither ?? 1,
    );
  }

  /** A line with both its ends. It has the same pixels in either direction. */
  line(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    color: Color<Name>,
    options: ShapeOptions = NONE,
  ): void {
    line(this.writer(), x0, y0, x1, y1, this.#ink(color), options.dither ?? 1);
  }

  /** A disc about the pixel (x, y), 2 × radius + 1 pixels across. */
  fillCircle(x: number, y: number, radius: number, color: Color<Name>, options: ShapeOptions = NONE): void {
    this.#circle(x, y, Math.floor(radius), 0, color, options);
  }

  /** The outermost pixels of that disc. */
  strokeCircle(
    x: number,
    y: number,
    radius: number,
    color: Color<Name>,
    options: StrokeOptions = NONE,
  ): void {
    this.#circle(x, y, Math.floor(radius), thicknessOf(options), color, options);
  }

  /** The ellipse that touches all four sides of a rectangle. */
  fillEllipse(area: Rect, color: Color<Name>, options: ShapeOptions = NONE): void {
    checkArea(area);
    ellipse(this.writer(), area.x, area.y, area.w, area.h, 0, this.#ink(color), options.dither ?? 1);
  }

  /** The outermost pixels of that ellipse. */
  strokeEllipse(area: Rect, color: Color<Name>, options: StrokeOptions = NONE): void {
    checkArea(area);
    ellipse(
      this.writer(),
      area.x,
      area.y,
      area.w,
      area.h,
      thicknessOf(options),
      this.#ink(color),
      options.dither ?? 1,
    );
  }

  /** `fillPolygon` with three corners. */
  fillTriangle(a: Point, b: Point, c: Point, color: Color<Name>, options?: ShapeOptions): void {
    this.fillPolygon([a, b, c], color, options);
  }

  /** The pixels whose centres are inside, by the even-odd rule. Polygons that share an edge meet exactly. */
  fillPolygon(corners: readonly Point[], color: Color<Name>, options: ShapeOptions = NONE): void {
    polygon(this.writer(), corners, this.#ink(color), options.dither ?? 1);
  }

  /** A line from each corner to the next, and back to the first. */
  strokePolygon(corners: readonly Point[], color: Color<Name>, options?: ShapeOptions): void {
    let last = corners.at(-1)!;
    for (const corner of corners) {
      this.line(last.x, last.y, corner.x, corner.y, color, options);
      last = corner;
    }
  }

  /** Draws a surface with its top left at (x, y). A surface drawn on itself is read as it was before. */
  blit(source: Surface, x: number, y: number, options?: BlitOptions<Name>): void {
    if (options === undefined) blitWhole(this, this.pen.frame, source, x, y);
    else blitWith(this, source, x, y, options);
  }

  /** Draws a surface to fill a rectangle. Each pixel takes the source's pixel under its centre. */
  stretch(source: Surface, area: Rect, options: BlitOptions<Name> = NONE): void {
    checkArea(area);
    checkSource(source);
    if (carried.sampling) startSampler();
    loadBrush(options, source);
    drawBrush(this, source, Math.floor(area.x), Math.floor(area.y), Math.floor(area.w), Math.floor(area.h));
  }

  /**
   * Paints one colour through a mask: an indexed surface whose bytes are coverage, 0 to 255. On an indexed
   * target, coverage of 128 or more is drawn.
   */
  stamp(mask: Surface, x: number, y: number, color: Color<Name>, options: StampOptions = NONE): void {
    if (!mask?.isIndexed) throw new TypeError("a mask must be an indexed surface");
    const pen = this.writer();
    const ink = this.#ink(color);
    const { scale = 1 } = options;
    if (carried.sampling && scale !== 1) startSampler();
    loadBrush(options, mask);
    brush.flags |= TINT;
    brush.ink = ink;
    brush.table = undefined;
    if (pen.store.shift) brush.alpha = (Math.min(brush.alpha, 1) * (ink >>> 24)) / 255;
    const w = scale === 1 ? undefined : Math.floor(brush.w * scale);
    const h = scale === 1 ? undefined : Math.floor(brush.h * scale);
    sprite(pen, mask.pen.store, Math.floor(x) - pen.cameraX, Math.floor(y) - pen.cameraY, w, h, false);
  }

  /** @internal A part of a mask painted in one colour, as a sprite of `w` by `h` that draws on this surface just as `stamp` would. */
  inked(mask: Surface, color: Color, w: number, h: number, options: StampOptions): Surface {
    const { shift } = this.pen.store;
    const store = new Store(w, h, shift, shift ? -1 : this.#ink(color) ^ 1);
    const painted = new Surface(store, this.colors);
    painted.stamp(mask, 0, 0, color, options);
    store.pristine = true;
    return painted;
  }

  /** Draws text with the top of its first line at y. */
  text(text: string, x: number, y: number, color: Color<Name>, options: TextOptions<Name> = NONE): void {
    fontOf(options).draw(this, String(text), Math.floor(x), Math.floor(y), color, options);
  }

  /** The size of the box that `text` would fill with the same options. */
  measure(text: string, options?: TextOptions<Name>): Size {
    return measure(text, options);
  }

  /** While `draw` runs, the point `at` (floored once) is at the top left. Cameras inside cameras add up. */
  camera(at: Point, draw: () => void): void {
    if (carried.vetting) checkKind(draw, "function", "camera({ x, y }, () => { … })");
    const { pen } = this;
    const { cameraX, cameraY } = pen;
    pen.setCamera(cameraX + Math.floor(at.x), cameraY + Math.floor(at.y));
    try {
      draw();
    } finally {
      pen.setCamera(cameraX, cameraY);
    }
  }

  /** While `draw` runs, nothing outside `area` changes. The area is placed by the camera, and clips nest. */
  clip(area: Rect, draw: () => void): void {
    checkArea(area);
    if (carried.vetting) checkKind(draw, "function", "clip({ x, y, w, h }, () => { … })");
    const { pen } = this;
    const { left, top, right, bottom } = pen;
    pen.narrow(area);
    try {
      draw();
    } finally {
      pen.setClip(left, top, right, bottom);
    }
  }

  /** Where the camera is now: the point of the world at the top left. */
  get origin(): Point {
    return { x: this.pen.cameraX, y: this.pen.cameraY };
  }

  /** The part of the world that can show now: the clip, as the camera sees it. */
  get visible(): Rect {
    const { left, top, right, bottom, cameraX, cameraY } = this.pen;
    return {
      x: left + cameraX,
      y: top + cameraY,
      w: Math.max(0, right - left),
      h: Math.max(0, bottom - top),
    };
  }

  /** A copy of the pixels of an area (all, by default), top-down: indices, or RGBA with straight alpha. */
  read(area?: Rect): Uint8Array {
    return readPixels(this.pen.store, area);
  }

  /** Hands `change` the bytes that `read` would give, and keeps what it writes. Camera and clip do not apply. */
  edit(change: (bytes: Uint8Array, area: Rect) => void, area?: Rect): void {
    editPixels(this.writer(), change, area);
  }

  /** All pixels as top-down RGBA bytes with straight alpha. */
  toRGBA(): Uint8Array {
    if (!this.isIndexed) return this.read();
    const copy = new Surface(new Store(this.width, this.height, 2, -1));
    copy.blit(this, 0, 0);
    return copy.read();
  }

  /** A copy that can be drawn on, also of an asset. */
  clone(): Surface<Name> {
    const { width, height, shift, key } = this.pen.store;
    const store = new Store(width, height, shift, key, this.read());
    store.pristine = false;
    return new Surface(store, this.colors);
  }

  /** @internal The pen, unless this surface is read-only. */
  writer(): Pen {
    if (this.asset !== undefined)
      throw new TypeError(`the asset ${this.asset} is read-only; draw on its clone()`);
    return this.pen;
  }

  #ink(color: Color): number {
    return carried.palettes && !this.pen.store.shift ? indexOf(color, this.colors) : toPixel(color);
  }

  #circle(
    x: number,
    y: number,
    radius: number,
    thickness: number,
    color: Color,
    options: ShapeOptions,
  ): void {
    const size = 2 * radius + 1;
    ellipse(
      this.writer(),
      Math.floor(x) - radius,
      Math.floor(y) - radius,
      size,
      size,
      thickness,
      this.#ink(color),
      options.dither ?? 1,
    );
  }
}

function create<Name extends string>(
  width: number,
  height: number,
  shift: 0 | 2,
  bytes?: ArrayLike<number>,
  options: IndexedOptions = NONE,
): Surface<Name> {
  if (carried.ownSurfaces) checkPictureSize("a surface", width, height);
  const size = (width * height) << shift;
  if (bytes && bytes.length !== size) {
    throw new RangeError(`a surface of ${width}×${height} needs ${size} bytes, not ${bytes.length}`);
  }
  const palette = carried.palettes && options.palette ? toPalette(options.palette) : undefined;
  const key = carried.palettes && options.key !== undefined ? indexOf(options.key, palette) : -1;
  return new Surface(new Store(width, height, shift, key, bytes && new Uint8Array(bytes)), palette);
}
