import { Surface } from "../gfx/surface.ts";
import { type Glyph, type GlyphTable, MISSING } from "./glyphs.ts";
import { type Coverage, dilate, scanConvert } from "./scan-converter.ts";

/** A size and weight of a font. */
export interface Cut {
  readonly size: number;
  /** Pixels that bold adds to each stroke. */
  readonly thicken: number;
  readonly italic: boolean;
}

/** A glyph at its place on a page: its origin is on the baseline, and `x` may hold a fraction of a pixel. */
export interface Figure {
  readonly masks: MaskCache;
  readonly glyph: Glyph;
  readonly cut: Cut;
  /** Below 1 for a glyph that is narrowed to fit its cell. */
  readonly squeeze: number;
  readonly x: number;
  readonly y: number;
  /** Its name in the cache, made when it is first drawn. */
  key: string | undefined;
}

/** Coverage as a surface, placed from the glyph's origin. */
export interface Mask {
  readonly left: number;
  readonly top: number;
  readonly surface: Surface;
}

interface Entry {
  readonly coverage: Coverage | undefined;
  /** By the width of the outline; 0 is the glyph itself. */
  readonly masks: Mask[];
  bytes: number;
}

const ITALIC_SLANT = 0.2;
/** Less coverage than this is a corner that grazes a pixel: unseen, yet it would put ink outside a cell. */
const FAINTEST = 4;
const GENERATION_BYTES = 4 << 20;
const ENTRY_BYTES = 512;

/**
 * The masks of a font's glyphs. Each is a surface of its own that never changes, so adding one gives the screen
 * no reason to redraw others. They are kept in two generations: when the young one is full, the old is dropped.
 */
export class MaskCache {
  #young = new Map<string, Entry>();
  #old = new Map<string, Entry>();
  #youngBytes = 0;
  readonly #table: GlyphTable;
  readonly #smooth: boolean;

  constructor(table: GlyphTable, smooth: boolean) {
    this.#table = table;
    this.#smooth = smooth;
  }

  /** The figure grown by `border` pixels. Null if it has no ink; undefined if its shape is on its way. */
  mask(figure: Figure, border: number): Mask | null | undefined {
    const { glyph, cut, squeeze, x } = figure;
    figure.key ??= `${glyph.id} ${cut.size} ${cut.thicken} ${cut.italic} ${squeeze} ${x - Math.floor(x)}`;
    let entry = this.#young.get(figure.key);
    if (!entry) {
      entry = this.#old.get(figure.key) ?? this.render(figure);
      if (!entry) return undefined;
      if (this.#youngBytes > GENERATION_BYTES) {
        this.#old = this.#young;
        this.#young = new Map();
        this.#youngBytes = 0;
      }
      this.#young.set(figure.key, entry);
      this.#youngBytes += entry.bytes;
    }
    if (!entry.coverage) return null;
    if (!entry.masks[border]) {
      const { left, top, width, height, bytes } = border
        ? dilate(entry.coverage, border, this.#smooth)
        : entry.coverage;
      entry.masks[border] = { left, top, surface: Surface.fromIndices(width, height, bytes) };
      entry.bytes += bytes.length;
      this.#youngBytes += bytes.length;
    }
    return entry.masks[border];
  }

  private render(figure: Figure): Entry | undefined {
    const { glyph, cut, squeeze, x } = figure;
    const shape = this.#table.shape(glyph);
    if (shape === null) return this.render({ ...figure, glyph: MISSING });
    if (!shape) return undefined;
    const scale = cut.size / glyph.unitsPerEm;
    const slant = cut.italic ? ITALIC_SLANT : 0;
    // Slanted about a third of the way up, a glyph stays over its own place.
    const shift = x - Math.floor(x) - (slant * cut.size) / 3;
    const placement = { scaleX: scale * squeeze, scaleY: scale, slant, shift, thicken: cut.thicken };
    const coverage = scanConvert(shape, placement);
    for (let at = 0, ink = coverage?.bytes; ink && at < ink.length; at++) {
      if (ink[at]! < (this.#smooth ? FAINTEST : 128)) ink[at] = 0;
      else if (!this.#smooth) ink[at] = 255;
    }
    return { coverage, masks: [], bytes: ENTRY_BYTES + (coverage?.bytes.length ?? 0) };
  }
}
