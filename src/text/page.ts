import type { Color } from "../gfx/color.ts";
import type { Line } from "./lines.ts";
import type { Figure } from "./masks.ts";
import type { PlacedCharacter, TextCursor, TextLine, TextPage } from "./types.ts";
import type { Sort, Typesetter } from "./typesetter.ts";

const NO_RUBY: PlacedCharacter["ruby"] = [];

/** A whole text as sorts, and the width that it is set to. */
export interface Galley {
  readonly typesetter: Typesetter;
  readonly sorts: readonly Sort[];
  readonly width: number;
}

/** A line with its place, before it is aligned. */
export interface Row {
  readonly line: Line;
  readonly at: TextCursor;
  readonly width: number;
}

/** A page's characters are most of its weight, so they are placed when first asked for: a book holds little else. */
export class Page<Marker> implements TextPage<Marker> {
  readonly height: number;
  readonly #galley: Galley;
  readonly #rows: readonly Row[];
  #characters: PlacedCharacter[] | undefined;

  constructor(
    galley: Galley,
    rows: readonly Row[],
    readonly lines: readonly TextLine[],
    readonly markers: TextPage<Marker>["markers"],
    readonly width: number,
    readonly start: TextCursor,
    readonly end: TextCursor,
  ) {
    const last = lines.at(-1);
    this.height = last ? last.y + last.h : 0;
    this.#galley = galley;
    this.#rows = rows;
  }

  get characters(): readonly PlacedCharacter[] {
    if (!this.#characters) {
      this.#characters = [];
      for (let row = 0; row < this.lines.length; row++)
        placeRow(this.#galley, this.#rows[row]!, this.lines[row]!.x, this.#characters);
    }
    return this.#characters;
  }
}

function placeRow(
  { typesetter, sorts, width }: Galley,
  row: Row,
  left: number,
  characters: PlacedCharacter[],
): void {
  const { start, inkEnd, end } = row.line;
  const baseline = row.at.y + row.at.baseline;
  const limit = Math.max(width, left + row.width);
  let pen = left;
  for (let at = start; at < end; at++) {
    const sort = sorts[at]!;
    const inked = at < inkEnd;
    pen += at === start ? sort.hangLeft : sort.kerning;
    const x = inked ? pen : Math.min(pen, limit);
    const w = inked ? sort.advance : Math.min(sort.advance, limit - x);
    characters.push(
      new PlacedSort(typesetter, sort, inked, x, baseline - typesetter.ascent(sort.cut.size), w),
    );
    pen += sort.advance;
  }
}

/** A sort with its place on a page. Its figures are most of its weight, so they wait until it is first drawn. */
class PlacedSort implements PlacedCharacter {
  readonly text: string;
  readonly color: Color | undefined;
  readonly h: number;
  readonly ruby: PlacedCharacter["ruby"];
  readonly #typesetter: Typesetter;
  readonly #sort: Sort;
  readonly #inked: boolean;
  #figures: Figure[] | undefined;

  /** A sort that is not `inked`, such as a space that ends a line, shows only what is set over it. */
  constructor(
    typesetter: Typesetter,
    sort: Sort,
    inked: boolean,
    readonly x: number,
    readonly y: number,
    readonly w: number,
  ) {
    this.#typesetter = typesetter;
    this.#sort = sort;
    this.#inked = inked;
    this.text = sort.text;
    this.color = sort.style.color;
    this.h = sort.cut.size;
    this.ruby = sort.ruby.length > 0 ? rubyOver(sort, x, y) : NO_RUBY;
  }

  get figures(): readonly Figure[] {
    this.#figures ??= this.#place();
    return this.#figures;
  }

  #place(): Figure[] {
    const typesetter = this.#typesetter;
    const figures: Figure[] = [];
    const place = (sort: Sort, { x, y, h }: { x: number; y: number; h: number }) =>
      typesetter.place(sort, x, y + typesetter.ascent(h), figures);
    if (this.#inked) place(this.#sort, this);
    for (const [at, { sort }] of this.#sort.ruby.entries()) place(sort, this.ruby[at]!);
    return figures;
  }
}

function rubyOver({ ruby }: Sort, left: number, top: number): PlacedCharacter["ruby"] {
  return ruby.map(({ sort: { text, advance, cut }, x }) => ({
    text,
    x: left + x,
    y: top - cut.size,
    w: advance,
    h: cut.size,
  }));
}
