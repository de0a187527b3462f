import type { Color } from "../gfx/color.ts";
import type { Font, TextOptions } from "../gfx/font.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Size } from "../math/geometry.ts";
import { drawPage } from "./draw-page.ts";
import { type BaseStyle, layOut } from "./layout.ts";
import { ALIGNMENT } from "./paginator.ts";
import type { LayoutOptions, PageOptions, Span, TextPage } from "./types.ts";
import type { Typesetter } from "./typesetter.ts";

/** How many characters' worth of plain texts a typeface keeps laid out, in each of two generations. */
const KEPT_CHARACTERS = 8192;
/** How many ways of setting one text are kept. */
const MAX_VARIANTS = 8;
const PLAIN: TextOptions = {};

// Filled in afresh for each call, so that drawing a known text allocates nothing.
const rim = { color: 0 as Color, width: 1 };
const shade = { color: 0 as Color, x: 1, y: 1 };
const paint: { -readonly [Key in keyof PageOptions]: PageOptions[Key] } = { color: 0 };

interface Label {
  readonly width: number | undefined;
  readonly align: TextOptions["align"];
  readonly scale: number;
  readonly page: TextPage;
}

function pageAmong(
  labels: Label[] | undefined,
  width: Label["width"],
  align: Label["align"],
  scale: number,
): TextPage | undefined {
  for (let at = 0; labels && at < labels.length; at++) {
    const label = labels[at]!;
    if (label.width === width && label.align === align && label.scale === scale) return label.page;
  }
  return undefined;
}

/** A loaded font at one size and weight. `screen.text` takes it as `font`; `layout` sets styled text in it. */
export class Typeface implements Font {
  /** The height of an em in pixels. */
  readonly size: number;
  private labels = new Map<string, Label[]>();
  private olderLabels = new Map<string, Label[]>();
  private keptCharacters = 0;

  /** @internal Typefaces come from `font()` and `pixelFont()`. */
  constructor(
    private readonly typesetter: Typesetter,
    private readonly style: BaseStyle,
    private readonly family = new Map<number, Typeface>(),
  ) {
    this.size = typesetter.fit(style.size);
  }

  /** The same font at another size or weight. It shares this one's data, and is cheap to ask for in every frame. */
  styled(style: { readonly size?: number; readonly bold?: boolean; readonly italic?: boolean }): Typeface {
    const { bold = this.style.bold, italic = this.style.italic } = style;
    const size = this.typesetter.fit(style.size ?? this.size);
    const key = size * 4 + (bold ? 2 : 0) + (italic ? 1 : 0);
    let sibling = this.family.get(key);
    if (!sibling) {
      sibling = new Typeface(this.typesetter, { size, bold, italic }, this.family);
      this.family.set(key, sibling);
    }
    return sibling;
  }

  /**
   * Breaks text into lines and pages, of which there is always at least one. It draws nothing and gives the same
   * answer everywhere, so `update` may rely on it. Time is linear in the text.
   */
  layout<Marker = never>(
    text: string | readonly Span<Marker>[],
    options: LayoutOptions = {},
  ): TextPage<Marker>[] {
    return layOut(this.typesetter, this.style, typeof text === "string" ? [{ text }] : text, options);
  }

  /** The graphemes of `text`, once each, that neither this font nor its fallback has. They draw as a box. */
  missing(text: string): string[] {
    return this.typesetter.missing(text);
  }

  /** The size of the box that `screen.text` would fill. */
  measure(text: string, options?: TextOptions): Size {
    const { width, height } = this.label(text, options);
    return { width, height };
  }

  /** What `screen.text` calls. */
  draw(target: Surface, text: string, x: number, y: number, color: Color, options?: TextOptions): void {
    const page = this.label(text, options);
    const { outline, shadow, scale = 1, align = "left" } = options ?? PLAIN;
    const anchor = options?.width === undefined ? Math.ceil(page.width * ALIGNMENT[align]) : 0;
    paint.color = color;
    paint.outline = outline === undefined ? undefined : rim;
    paint.shadow = shadow === undefined ? undefined : shade;
    rim.color = outline ?? color;
    shade.color = shadow ?? color;
    rim.width = shade.x = shade.y = scale;
    drawPage(target, page, x - anchor, y, paint);
  }

  private label(text: string, options: TextOptions | undefined): TextPage {
    const width = options?.width;
    const align = options?.align;
    const scale = options?.scale ?? 1;
    const labels = this.labels.get(text);
    const known = pageAmong(labels, width, align, scale);
    if (known) return known;
    const page =
      pageAmong(this.olderLabels.get(text), width, align, scale) ??
      this.layout([{ text, size: this.size * scale }], { width, align })[0]!;
    this.keptCharacters += text.length + MAX_VARIANTS;
    if (this.keptCharacters > KEPT_CHARACTERS) {
      this.olderLabels = this.labels;
      this.labels = new Map();
      this.keptCharacters = 0;
    }
    this.labels.set(text, [{ width, align, scale, page }, ...(labels ?? [])].slice(0, MAX_VARIANTS));
    return page;
  }
}
