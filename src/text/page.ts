import type { Color } from "../gfx/color.ts";
import type { Figure } from "./masks.ts";
import type { PlacedCharacter } from "./types.ts";
import type { Sort, Typesetter } from "./typesetter.ts";

const NO_RUBY: PlacedCharacter["ruby"] = [];

/** A sort with its place on a page. Its figures are most of its weight, so they wait until it is first drawn. */
export class PlacedSort implements PlacedCharacter {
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
