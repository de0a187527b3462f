import { splitGraphemes } from "unicode-segmenter/grapheme";
import { clamp } from "../math/geometry.ts";
import { type Glyph, type GlyphTable, MISSING } from "./glyphs.ts";
import { type Cut, type Figure, MaskCache } from "./masks.ts";
import type { TextStyle } from "./types.ts";

/** A grapheme measured in pixels, before it has a line. */
export interface Sort {
  readonly text: string;
  readonly style: TextStyle;
  readonly cut: Cut;
  readonly glyphs: readonly Glyph[];
  readonly squeeze: number;
  /** Whether it fills an em square, as kanji and kana do. */
  readonly wide: boolean;
  advance: number;
  /** From the pen to the first glyph's origin. */
  inset: number;
  /** Added before it, unless it starts a line. */
  kerning: number;
  /** Its copies with other kernings. */
  kerned: Map<number, Sort> | undefined;
  /** What is set over it, each at `x` from the pen. */
  ruby: readonly { readonly sort: Sort; readonly x: number }[];
  /** Whether it is part of a reading's base, where even a space keeps its room at the end of a line. */
  underRuby: boolean;
  /** How far its reading hangs over its neighbours, which is room to keep where a line has none. */
  hangLeft: number;
  hangRight: number;
}

const MAX_SIZE = 512;
const TAB_SPACES = 4;
/** The share of an em that is above the baseline in Japanese type, and in the pixel font. */
const EM_ASCENT = 0.88;
const PIXEL_ASCENT = 10 / 12;
/** Up to this size, a quarter of a pixel shows in the spacing of letters. */
const MAX_SUBPIXEL_SIZE = 40;
const NO_RUBY: Sort["ruby"] = [];

const ALWAYS_NARROW = /^[\0-\xa6\xb8-\xd6\xd8-\xf6\xf8-\u1fff\uff61-\uffdc]/;
const ALWAYS_WIDE = /^[—―‥…\u2e80-\uff60\u{1f000}-\u{3ffff}]/u;
const JAPANESE = /[\u2e80-\uff60]|……/;

/** The same sort after a letter that moves it. One that is shared is shared in that form too. */
function kerned(sort: Sort, kerning: number): Sort {
  sort.kerned ??= new Map();
  if (!sort.kerned.has(kerning)) sort.kerned.set(kerning, { ...sort, kerning });
  return sort.kerned.get(kerning)!;
}

/** Measures and places the graphemes of one font, at any size. */
export class Typesetter {
  private readonly masks: MaskCache;

  constructor(
    private readonly table: GlyphTable,
    private readonly smooth: boolean,
    /** Sizes are multiples of this. */
    private readonly sizeStep: number,
  ) {
    this.masks = new MaskCache(table, smooth);
  }

  /** The nearest size that the font can draw. */
  fit(size: number): number {
    return (
      clamp(Math.round(size / this.sizeStep) || 0, 1, Math.floor(MAX_SIZE / this.sizeStep)) * this.sizeStep
    );
  }

  /** From the top of the em box to the baseline. */
  ascent(size: number): number {
    return Math.round(size * (this.sizeStep > 1 ? PIXEL_ASCENT : EM_ASCENT));
  }

  cut(size: number, bold: boolean, italic: boolean): Cut {
    const fitted = this.fit(size);
    const thicken = this.smooth ? fitted / 24 : Math.max(1, Math.floor(fitted / 12));
    return { size: fitted, thicken: bold ? thicken : 0, italic };
  }

  rubySize(size: number): number {
    return this.fit(Math.floor(size / 2));
  }

  missing(text: string): string[] {
    return [...new Set(splitGraphemes(text))].filter((each) => this.table.glyphsOf(each)[0] === MISSING);
  }

  /**
   * Appends a sort for each grapheme of `text`. Sorts that will not be changed can be shared, which halves what a
   * long text keeps in memory: `alike` holds those that were made in the same cut and colour.
   */
  set(
    text: string,
    style: TextStyle,
    cut: Cut,
    cells: boolean,
    sorts: Sort[],
    alike?: Map<string, Sort>,
  ): void {
    const european = !cells && text.includes("…") && !JAPANESE.test(text) && !sorts.at(-1)?.wide;
    for (const grapheme of splitGraphemes(text)) {
      let sort = european && grapheme === "…" ? this.lowEllipsis(style, cut) : alike?.get(grapheme);
      if (!sort) {
        sort = this.sort(
          grapheme,
          this.table.glyphsOf(grapheme === "\t" ? " " : grapheme),
          style,
          cut,
          cells,
        );
        if (grapheme === "\t") sort.advance *= TAB_SPACES;
        alike?.set(grapheme, sort);
      }
      const before = sorts.at(-1);
      if (!cells && !sort.wide && sort.glyphs[0] && before?.glyphs[0] && before.cut.size === cut.size) {
        const kerning = this.snap(this.table.kerning(before.glyphs[0], sort.glyphs[0]) * cut.size);
        if (kerning !== 0) sort = kerned(sort, kerning);
      }
      sorts.push(sort);
    }
  }

  sort(text: string, spelt: readonly Glyph[], style: TextStyle, cut: Cut, cells: boolean): Sort {
    let glyphs = spelt;
    let ems = this.ems(glyphs);
    const wide = !ALWAYS_NARROW.test(text) && (ems >= 1 || ALWAYS_WIDE.test(text));
    if (cells && !wide && glyphs.length === 1) {
      glyphs = [this.table.halfWidthForm(glyphs[0]!)];
      ems = this.ems(glyphs);
    }
    const natural = ems * cut.size;
    const bolder = wide && this.smooth ? 0 : cut.thicken;
    const cell = wide ? cut.size : cut.size / 2;
    const advance = natural === 0 ? 0 : cells ? cell : this.snap(natural + bolder);
    const squeeze = cells && natural > advance ? advance / natural : 1;
    const inset = cells || wide ? (advance - natural * squeeze - cut.thicken) / 2 : 0;
    return {
      text,
      style,
      cut,
      glyphs,
      squeeze,
      wide,
      advance,
      inset,
      kerning: 0,
      kerned: undefined,
      ruby: NO_RUBY,
      underRuby: false,
      hangLeft: 0,
      hangRight: 0,
    };
  }

  /** Appends the figures of a sort whose pen is at `x` on the baseline `y`. */
  place({ glyphs, cut, squeeze, inset, wide }: Sort, x: number, y: number, figures: Figure[]): void {
    const steps = this.smooth && !wide && cut.size <= MAX_SUBPIXEL_SIZE ? 4 : 1;
    let pen = x + inset;
    for (const glyph of glyphs) {
      figures.push({
        masks: this.masks,
        glyph,
        cut,
        squeeze,
        x: Math.round(pen * steps) / steps,
        y,
        key: undefined,
      });
      pen += glyph.advance * cut.size * squeeze;
    }
  }

  /** A Japanese font sets its ellipsis at mid-height, but beside European letters it belongs on the baseline. */
  private lowEllipsis(style: TextStyle, cut: Cut): Sort {
    const stop = this.table.glyphsOf(".")[0]!;
    return { ...this.sort(".", [stop, stop, stop], style, cut, false), text: "…" };
  }

  private ems(glyphs: readonly Glyph[]): number {
    let ems = 0;
    for (const glyph of glyphs) ems += glyph.advance;
    return ems;
  }

  /** Lengths are whole 64ths of a pixel, so sums are exact and a text fits the very width that it measures. */
  private snap(pixels: number): number {
    return this.smooth ? Math.round(pixels * 64) / 64 : Math.round(pixels);
  }
}
