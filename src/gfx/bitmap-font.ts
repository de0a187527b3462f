import type { Size } from "../math/geometry.ts";
import type { Color } from "./color.ts";
import type { Font, TextOptions } from "./font.ts";
import type { Surface } from "./surface.ts";

const oneLine = [""];
const MOST_BROKEN = 64;
const broken = new Map<string, { readonly columns: number; readonly lines: string[] }>();

/** Breaks text into lines of at most `columns` characters: at spaces, or inside a word that is too long. */
function wrap(text: string, columns: number): string[] {
  const fitsWhole = !(columns < text.length);
  oneLine[0] = text;
  return fitsWhole && !text.includes("\n") ? oneLine : brokenLines(text, fitsWhole ? 0 : columns);
}

/** Text that is drawn again and again is broken once. With 0 columns it breaks only where it says so. */
function brokenLines(text: string, columns: number): string[] {
  const known = broken.get(text);
  if (known?.columns === columns) return known.lines;
  if (broken.size >= MOST_BROKEN) broken.clear();
  const lines = split(text, columns);
  broken.set(text, { columns, lines });
  return lines;
}

function split(text: string, columns: number): string[] {
  const lines = text.split(/\r?\n/);
  if (!columns) return lines;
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

/** Plain blits are quickest, so a strip is kept in each of the first colours used, up to this many pixels in all. */
const MOST_INKED_PIXELS = 1 << 18;

/** A font of equal cells, which run left to right and then down from the character `first`. */
export class BitmapFont implements Font {
  readonly #options: { from: { x: number; y: number; w: number; h: number }; scale?: number };
  readonly #area = { x: 0, y: 0, w: 0, h: 0 };
  readonly #inked = new Map<Color, Surface>();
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
    if (shadow !== undefined) this.#pass(target, lines, x + scale, y + scale, shadow, options);
    for (let side = 0; outline !== undefined && side < 9; side++) {
      const right = ((side % 3) - 1) * scale;
      if (side !== 4)
        this.#pass(target, lines, x + right, y + (Math.floor(side / 3) - 1) * scale, outline, options);
    }
    this.#pass(target, lines, x, y, this.fixedRow === undefined ? color : undefined, options);
  }

  #lines(text: string, { width, scale = 1 }: TextOptions): string[] {
    return wrap(
      text,
      width === undefined ? text.length : Math.max(1, Math.floor(width / (this.cell.width * scale))),
    );
  }

  #pass(
    target: Surface,
    lines: string[],
    x: number,
    y: number,
    color: Color | undefined,
    options: TextOptions,
  ): void {
    const { from, scale = 1 } = this.#options;
    const area = this.#area;
    area.w = from.w * scale;
    area.h = from.h * scale;
    const strip = color === undefined ? this.picture() : this.#inkedIn(color, target);
    const columns = Math.floor(this.mask.width / from.w);
    const count = columns * (this.fixedRow === undefined ? Math.floor(this.mask.height / from.h) : 1);
    for (let row = 0; row < lines.length; row++) {
      const line = lines[row]!;
      const spare = Math.floor((options.width ?? 0) - lengthOf(line) * area.w);
      area.x = x + (options.align === "center" ? spare >> 1 : options.align === "right" ? spare : 0);
      area.y = y + row * area.h;
      for (let at = 0; at < line.length; at++, area.x += area.w) {
        const code = line.codePointAt(at)!;
        let index = code - this.first;
        if (index < 0 || index >= count) index = line[at]!.trim() ? "?".charCodeAt(0) - this.first : -1;
        if (code > 0xffff) at++;
        from.x = (index % columns) * from.w;
        from.y = (this.fixedRow ?? Math.floor(index / columns)) * from.h;
        if (!strip) target.stamp(this.mask, area.x, area.y, color!, this.#options);
        else if (scale === 1) target.blit(strip, area.x, area.y, this.#options);
        else target.stretch(strip, area, this.#options);
      }
    }
  }

  /** The strip in one colour, in the target's format; undefined if it is too large to be worth it. */
  #inkedIn(color: Color, target: Surface): Surface | undefined {
    const room = MOST_INKED_PIXELS / (this.mask.width * this.mask.height);
    if (room < 8) return undefined;
    let strip = this.#inked.get(color);
    if (!strip || strip.colors !== target.colors || strip.isIndexed !== target.isIndexed) {
      // Once the room is spent, colours are coming and going too fast for a strip to repay its making.
      if (this.#inked.size >= room) return undefined;
      strip = target.inked(this.mask, color);
      this.#inked.set(color, strip);
    }
    return strip;
  }
}
