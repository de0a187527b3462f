import type { Size } from "../math/geometry.ts";
import type { Color } from "./color.ts";
import type { Font, TextOptions } from "./font.ts";
import type { Surface } from "./surface.ts";

/** Breaks text into lines of at most `columns` characters: at spaces, or inside a word that is too long. */
function wrap(text: string, columns: number): string[] {
  const lines = text.split(/\r?\n/);
  if (!(columns < text.length)) return lines;
  const fits = new RegExp(`(.{1,${columns}})(?: +|$)|(.{${columns}})`, "gsu");
  return lines.flatMap((line) =>
    line ? Array.from(line.matchAll(fits), (part) => part[1] ?? part[2]!) : line,
  );
}

function lengthOf(line: string): number {
  let length = 0;
  for (const _ of line) length++;
  return length;
}

const ALIGN = { left: 0, center: 0.5, right: 1 };

/** A font of equal cells, which run left to right and then down from the character `first`. */
export class BitmapFont implements Font {
  readonly #from: { x: number; y: number; w: number; h: number };
  readonly #stamp;

  /** `mask` holds each pixel's coverage; `picture` gives the same strip in its own colours. */
  constructor(
    private readonly mask: Surface,
    /** The size of a character. */
    readonly cell: Size,
    private readonly first = 32,
    private readonly picture: () => Surface = () => mask,
    private readonly fixedRow?: number,
  ) {
    this.#from = { x: 0, y: 0, w: cell.width, h: cell.height };
    this.#stamp = { from: this.#from, scale: 1 };
  }

  /** For a strip with a row for each colour: the font that shows one row as it is, whatever colour is asked. */
  row(index: number): BitmapFont {
    const rows = Math.floor(this.mask.height / this.cell.height);
    if (!(index >= 0 && index < rows))
      throw new RangeError(`the font has rows 0 to ${rows - 1}, not ${index}`);
    return new BitmapFont(this.mask, this.cell, this.first, this.picture, index);
  }

  measure(text: string, options: TextOptions = {}): Size {
    const scale = options.scale ?? 1;
    const lines = this.#lines(text, options);
    const longest = lines.reduce((most, line) => Math.max(most, lengthOf(line)), 0);
    return { width: longest * this.cell.width * scale, height: lines.length * this.cell.height * scale };
  }

  draw(target: Surface, text: string, x: number, y: number, color: Color, options: TextOptions): void {
    const { scale = 1, outline, shadow } = options;
    const lines = this.#lines(text, options);
    this.#stamp.scale = scale;
    if (shadow !== undefined) this.#pass(target, lines, x + scale, y + scale, shadow, options);
    for (let side = 0; outline !== undefined && side < 9; side++) {
      const right = ((side % 3) - 1) * scale;
      if (side !== 4)
        this.#pass(target, lines, x + right, y + (Math.floor(side / 3) - 1) * scale, outline, options);
    }
    this.#pass(target, lines, x, y, this.fixedRow === undefined ? color : undefined, options);
  }

  #lines(text: string, { width = Infinity, scale = 1 }: TextOptions): string[] {
    return wrap(text, Math.max(1, Math.floor(width / (this.cell.width * scale))));
  }

  #pass(
    target: Surface,
    lines: string[],
    x: number,
    y: number,
    color: Color | undefined,
    options: TextOptions,
  ): void {
    const from = this.#from;
    const w = from.w * this.#stamp.scale;
    const h = from.h * this.#stamp.scale;
    const columns = Math.floor(this.mask.width / from.w);
    const count = columns * (this.fixedRow === undefined ? Math.floor(this.mask.height / from.h) : 1);
    for (let row = 0; row < lines.length; row++) {
      const line = lines[row]!;
      const spare = (options.width ?? 0) - lengthOf(line) * w;
      let left = x + Math.floor(spare * ALIGN[options.align ?? "left"]);
      for (const character of line) {
        let index = character.codePointAt(0)! - this.first;
        if (index < 0 || index >= count) index = character.trim() ? "?".charCodeAt(0) - this.first : -1;
        from.x = (index % columns) * from.w;
        from.y = (this.fixedRow ?? Math.floor(index / columns)) * from.h;
        if (color !== undefined) target.stamp(this.mask, left, y + row * h, color, this.#stamp);
        else target.stretch(this.picture(), { x: left, y: y + row * h, w, h }, this.#stamp);
        left += w;
      }
    }
  }
}
