import type { Asset, AssetRequest } from "../game/asset.ts";
import { type FontParcel, Shapes, type ShapesParcel } from "./face.ts";
import { GlyphTable } from "./glyphs.ts";
import { Typeface } from "./typeface.ts";
import { Typesetter } from "./typesetter.ts";

/** How `font` draws its letters. */
export interface FontOptions {
  /** The height of an em in pixels, up to 512. The default is 20. */
  readonly size?: number;
  /** False for hard pixels and whole advances, as a pixel font in a TTF needs at the size it was drawn for. */
  readonly smooth?: boolean;
}

/** The options of a request of kind "font", whose `file` is empty unless the font is the author's. */
export type FontRequestOptions = {
  readonly pixel?: true;
  /** Asks for one block of one face's shapes, in place of the font. */
  readonly block?: readonly [face: number, block: number];
};

const DEFAULT_SIZE = 20;
const PIXEL_SIZE = 12;

/** The request by which a built page fetches shapes that its font was shipped without. */
export function blockRequest(request: AssetRequest, face: number, block: number): AssetRequest {
  return { ...request, options: { ...(request.options as FontRequestOptions), block: [face, block] } };
}

function declare(declared: AssetRequest, size: number, smooth: boolean, sizeStep: number): Asset<Typeface> {
  return {
    request: declared,
    variant: `${size} ${smooth}`,
    create(parcel, { shelf }) {
      const blocks: Asset<Shapes>[][] = [];
      const table = new GlyphTable(parcel as FontParcel, (face, block) => {
        blocks[face] ??= [];
        blocks[face][block] ??= {
          request: blockRequest(declared, face, block),
          create: (shapes) => new Shapes(shapes as ShapesParcel),
        };
        return shelf.get(blocks[face][block]);
      });
      return new Typeface(new Typesetter(table, smooth, sizeStep), { size, bold: false, italic: false });
    },
  };
}

/** Declares the bundled outline font, which covers Japanese and the languages of Europe. */
export function font(options?: FontOptions): Asset<Typeface>;
/** Declares a TTF, OTF, WOFF or WOFF2 file, or with none the bundled font, which also supplies what it lacks. */
export function font(file: string | undefined, options?: FontOptions): Asset<Typeface>;
export function font(first?: string | FontOptions, second?: FontOptions): Asset<Typeface> {
  const { size = DEFAULT_SIZE, smooth = true } = (typeof first === "object" ? first : second) ?? {};
  return declare({ kind: "font", file: typeof first === "string" ? first : "" }, size, smooth, 1);
}

/** Declares the bundled pixel font, with Japanese and European letters. Its sizes are multiples of 12. */
export function pixelFont({ size = PIXEL_SIZE }: { readonly size?: number } = {}): Asset<Typeface> {
  return declare({ kind: "font", file: "", options: { pixel: true } }, size, false, PIXEL_SIZE);
}
