import type { Color } from "../gfx/color.ts";
import type { Font, TextOptions } from "../gfx/font.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Size } from "../math/geometry.ts";
import { drawPage } from "./draw-page.ts";
import { type BaseStyle, layOut } from "./layout.ts";
import { ALIGNMENT } from "./pages.ts";
import type { LayoutOptions, Span, TextPage } from "./types.ts";
import type { Typesetter } from "./typesetter.ts";

/** How many characters' worth of plain texts a typeface keeps laid out, in each of two generations. */
const KEPT_CHARACTERS = 8192;
const PLAIN: TextOptions = {};

interface Label {
  readonly width: number | undefined;
  readonly align: TextOptions["align"];
  readonly scale: number;
  readonly page: TextPage;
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
    drawPage(target, page, x - anchor, y, {
      color,
      outline: outline === undefined ? undefined : { color: outline, width: scale },
      shadow: shadow === undefined ? undefined : { color: shadow, x: scale, y: scale },
    });
  }

  private label(text: string, options: TextOptions | undefined): TextPage {
    const width = options?.width;
    const align = options?.align;
    const scale = options?.scale ?? 1;
    const labels = this.labels.get(text) ?? [];
    for (const label of labels) {
      if (label.width === width && label.align === align && label.scale === scale) return label.page;
    }
    const older = this.olderLabels.get(text)?.[0];
    const same = older && older.width === width && older.align === align && older.scale === scale;
    const page = same ? older.page : this.layout([{ text, size: this.size * scale }], { width, align })[0]!;
    this.keptCharacters += text.length + 8;
    if (this.keptCharacters > KEPT_CHARACTERS) {
      this.olderLabels = this.labels;
      this.labels = new Map();
      this.keptCharacters = 0;
    }
    this.labels.set(text, [{ width, align, scale, page }, ...labels.slice(0, 7)]);
    return page;
  }
}
