import type { Size } from "../math/geometry.ts";
import { carried } from "./carried.ts";
import type { Color } from "./color.ts";
import type { Font, TextOptions } from "./font.ts";
import type { Surface } from "./surface.ts";

const area = { x: 0, y: 0, w: 0, h: 0 };
const oneLine = [""];
const MOST_BROKEN = 64;
const broken = new Map<string, { readonly columns: number; readonly lines: string[] }>();

/** Breaks text at its line ends, and to at most `columns` characters: at spaces, or inside a word that is too long. */
function wrap(text: string, columns: number): string[] {
  oneLine[0] = text;
  if (!(columns < text.length || text.includes("\n"))) return oneLine;
  // Text that is drawn again and again is broken once.
  const known = broken.get(text);
  if (known?.columns === columns) return known.lines;
  if (broken.size >= MOST_BROKEN) broken.clear();
  let lines = text.split(/\r?\n/);
  if (carried.textLayout && columns < text.length) lines = fitted(lines, columns);
  broken.set(text, { columns, lines });
  return lines;
}

function fitted(lines: string[], columns: number): string[] {
  const fits = new RegExp(`(.{1,${columns}})(?: +|$)|(.{${columns}})`, "gsu");
  return lines.flatMap((line) =>
    line ? Array.from(line.matchAll(fits), (part) => part[1] ?? part[2]!) : line,
  );
}

function lengthOf(line: string): number {
  let length = 0;
  for (let at = 0; at < line.length; length++) at += line.codePointAt(at)! > 0xffff ? 2 : 1;
  return length;
}

/** Plain blits are quickest, so glyphs are kept in the first colours and sizes used, up to this many pixels in all. */
const MOST_INKED_PIXELS = 1 << 19;
/** What keeping a glyph costs beside its own pixels. */
const OVERHEAD_PIXELS = 128;
/** Once this many times as much has been drawn the slow way, the glyphs that are kept are given up. */
const STALE_AFTER = 64;

/** A font of equal cells, which run left to right and then down from the character `first`. */
export class BitmapFont implements Font {
  readonly #options: { from: { x: number; y: number; w: number; h: number }; scale: number };
  /** By colour, scale and number. */
  readonly #inked = new Map<Color, Map<number, Surface[]>>();
  #spent = 0;
  readonly #rows: BitmapFont[] = [];

  /** `mask` holds each pixel's coverage; `picture` gives the same strip in its own colours. */
  constructor(
    private readonly mask: Surface,
    /** The size of a character. */
    readonly cell: Size,
    private readonly first = 32,
    private readonly picture: () => Surface = () => mask,
    private readonly fixedRow?: number,
  ) {
    this.#options = { from: { x: 0, y: 0, w: cell.width, h: cell.height }, scale: 1 };
  }

  /** For a strip with a row for each colour: the font that shows one row as it is, whatever colour is asked. */
  row(index: number): BitmapFont {
    const rows = Math.floor(this.mask.height / this.cell.height);
    if (!(index >= 0 && index < rows))
      throw new RangeError(`the font has rows 0 to ${rows - 1}, not ${index}`);
    this.#rows[index] ??= new BitmapFont(this.mask, this.cell, this.first, this.picture, index);
    return this.#rows[index];
  }

  measure(text: string, options: TextOptions = {}): Size {
    const scale = options.scale ?? 1;
    const lines = this.#lines(text, options);
    let longest = 0;
    for (let row = 0; row < lines.length; row++) longest = Math.max(longest, lengthOf(lines[row]!));
    return { width: longest * this.cell.width * scale, height: lines.length * this.cell.height * scale };
  }

  draw(target: Surface, text: string, x: number, y: number, color: Color, options: TextOptions): void {
    const { scale = 1, outline, shadow } = options;
    const lines = this.#lines(text, options);
    this.#options.scale = scale;
    if (carried.textRims && shadow !== undefined)
      this.#pass(target, lines, x + scale, y + scale, shadow, options);
    if (carried.textRims && outline !== undefined) {
      for (let down = -1; down < 2; down++) {
        for (let right = -1; right < 2; right++)
          if (down || right) this.#pass(target, lines, x + right * scale, y + down * scale, outline, options);
      }
    }
    this.#pass(target, lines, x, y, this.fixedRow === undefined ? color : undefined, options);
  }

  #lines(text: string, { width, scale = 1 }: TextOptions): string[] {
    if (carried.textLayout && width !== undefined)
      return wrap(text, Math.max(1, Math.floor(width / (this.cell.width * scale))) || text.length);
    return wrap(text, text.length);
  }

  /** With no colour, it shows the picture's own. */
  #pass(
    target: Surface,
    lines: string[],
    x: number,
    y: number,
    color: Color | undefined,
    { align, width = 0 }: TextOptions,
  ): void {
    const { from, scale } = this.#options;
    const columns = Math.floor(this.mask.width / from.w);
    const count = columns * (this.fixedRow === undefined ? Math.floor(this.mask.height / from.h) : 1);
    let inked = this.#inked.get(color!)?.get(scale);
    const w = from.w * scale;
    for (let row = 0; row < lines.length; row++) {
      const line = lines[row]!;
      const top = y + row * from.h * scale;
      let left = x;
      if (carried.textLayout && (align === "center" || align === "right")) {
        const spare = Math.floor(width - lengthOf(line) * w);
        left += align === "center" ? spare >> 1 : spare;
      }
      for (let at = 0; at < line.length; at++, left += w) {
        const code = line.codePointAt(at)!;
        let index = code - this.first;
        if (index < 0 || index >= count) index = line[at]!.trim() ? "?".charCodeAt(0) - this.first : -1;
        if (code > 0xffff) at++;
        if (index < 0 || index >= count) continue;
        const glyph = inked?.[index];
        if (glyph && glyph.colors === target.colors && glyph.isIndexed === target.isIndexed) {
          target.blit(glyph, left, top);
          continue;
        }
        from.x = (index % columns) * from.w;
        from.y = (this.fixedRow ?? Math.floor(index / columns)) * from.h;
        if (carried.sampling && color === undefined) this.#showPicture(target, left, top);
        else this.#stamp(target, left, top, color!, index);
        inked ??= this.#inked.get(color!)?.get(scale);
      }
    }
  }

  #showPicture(target: Surface, x: number, y: number): void {
    const { from, scale } = this.#options;
    area.x = x;
    area.y = y;
    area.w = from.w * scale;
    area.h = from.h * scale;
    if (scale === 1) target.blit(this.picture(), x, y, this.#options);
    else target.stretch(this.picture(), area, this.#options);
  }

  /** Draws a glyph that is not kept, and keeps it if there is room. */
  #stamp(target: Surface, x: number, y: number, color: Color, index: number): void {
    const { from, scale } = this.#options;
    const w = Math.floor(from.w * scale);
    const h = Math.floor(from.h * scale);
    if (!(w > 0 && h > 0)) return;
    this.#spent += Math.min(w * h + OVERHEAD_PIXELS, MOST_INKED_PIXELS);
    if (this.#spent < MOST_INKED_PIXELS) {
      const sizes = this.#inked.get(color) ?? new Map<number, Surface[]>();
      const glyphs = sizes.get(scale) ?? [];
      this.#inked.set(color, sizes.set(scale, glyphs));
      glyphs[index] = target.inked(this.mask, color, w, h, this.#options);
      target.blit(glyphs[index], x, y);
      return;
    }
    if (this.#spent > STALE_AFTER * MOST_INKED_PIXELS) {
      this.#inked.clear();
      this.#spent = 0;
    }
    target.stamp(this.mask, x, y, color, this.#options);
  }
}
