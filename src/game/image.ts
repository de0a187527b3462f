import { InputError } from "../formats/input-error.ts";
import type { StoredPicture } from "../formats/picture-parts.ts";
import { BitmapFont } from "../gfx/bitmap-font.ts";
import { carried } from "../gfx/carried.ts";
import { type Color, toHex, toPixel } from "../gfx/color.ts";
import { PALETTE_SIZE, Palette } from "../gfx/palette.ts";
import { Surface } from "../gfx/surface.ts";
import type { Asset } from "./asset.ts";

/** How `image` reads a picture. */
export interface ImageOptions {
  /** A colour of the file to make transparent, as `"#rrggbb"`; or, in an indexed file, an index. */
  readonly key?: Color;
}

const wordsOf = (bytes: Uint8Array): Int32Array => new Int32Array(new Uint8Array(bytes).buffer);

/** Each colour of the file, with the key made clear, and then each pixel's place among them if it is indexed. */
function colorsOf(picture: StoredPicture, key: Color | undefined, palette: Palette | undefined): Int32Array {
  const colors = wordsOf(picture.indices ? picture.palette : picture.rgba);
  if (picture.indices && typeof key === "number" && key < PALETTE_SIZE) colors[key] = 0;
  else if (key !== undefined) {
    const keyPixel = palette?.names.has(key as string)
      ? palette.pixels[palette.indexOf(key as string)]
      : toPixel(key);
    for (let at = 0; at < colors.length; at++) if (colors[at] === keyPixel) colors[at] = 0;
  }
  return colors;
}

function toTrueColor({ width, height, indices }: StoredPicture, colors: Int32Array): Surface {
  let pixels = colors;
  if (indices) {
    pixels = new Int32Array(indices.length);
    for (let at = 0; at < indices.length; at++) pixels[at] = colors[indices[at]!]!;
  }
  return Surface.fromRGBA(width, height, new Uint8Array(pixels.buffer));
}

function toIndexed(
  { width, height, indices }: StoredPicture,
  colors: Int32Array,
  palette: Palette,
  name: string,
): Surface {
  const CLEAR = -1;
  const known = new Map<number, number>();
  const mapped = new Int16Array(width * height);
  for (let at = 0; at < mapped.length; at++) {
    const pixel = colors[indices ? indices[at]! : at]!;
    // An indexed file keeps its own indices where it can, so that equal entries can still cycle apart.
    const id = indices ? indices[at]! : pixel;
    let index = known.get(id);
    if (index === undefined) {
      index = pixel >>> 24 ? palette.find(pixel, indices?.[at]) : CLEAR;
      if (index < 0 && pixel >>> 24) {
        const cause =
          pixel >>> 24 < 255
            ? "is translucent, which an indexed game cannot show"
            : "is not in the game's palette";
        const place = `(${at % width}, ${Math.floor(at / width)})`;
        throw new InputError(
          `${name}: the colour ${toHex(pixel)} at ${place} ${cause}; repaint it, add it to the palette or make it the key`,
        );
      }
      known.set(id, index);
    }
    mapped[at] = index;
  }
  const used = new Set(known.values());
  if (!used.has(CLEAR)) return Surface.fromIndices(width, height, mapped, { palette });
  let key = PALETTE_SIZE - 1;
  while (key >= 0 && used.has(key)) key--;
  if (key < 0)
    throw new InputError(
      `${name}: it uses all 256 colours, which leaves no index for its transparent pixels`,
    );
  return Surface.fromIndices(
    width,
    height,
    mapped.map((index) => (index < 0 ? key : index)),
    { palette, key },
  );
}

/**
 * A file's picture as a read-only surface for a game: indexed if the game has a `palette`, and then a colour that
 * is not in it is an error that starts with `name`.
 */
export function surfaceFromPicture(
  picture: StoredPicture,
  { palette, key, name }: ImageOptions & { palette: Palette | undefined; name: string },
): Surface {
  const colors = colorsOf(picture, key, palette);
  const surface =
    carried.palettes && palette ? toIndexed(picture, colors, palette, name) : toTrueColor(picture, colors);
  surface.asset = name;
  return surface;
}

/** Declares a picture: BMP, PNG, GIF, JPEG or WebP. It loads as a read-only surface. */
export function image(file: string, { key }: ImageOptions = {}): Asset<Surface> {
  return {
    request: { kind: "image", file },
    variant: `${key}`,
    create: (parcel, { palette }) =>
      surfaceFromPicture(parcel as StoredPicture, { palette, key, name: file }),
  };
}

/** Declares a game's palette as the colours of a picture, an .aseprite, a .gpl or a .hex file. */
export function paletteFrom(file: string): Asset<Palette> {
  return {
    request: { kind: "palette", file },
    create: (parcel) => new Palette((parcel as { colors: number[] }).colors),
  };
}

/** How the characters lie in the picture of a `bitmapFont`. */
export interface BitmapFontOptions extends ImageOptions {
  /** The width and height of each character. */
  readonly cell: readonly [width: number, height: number];
  /** The character in the first cell; the space by default. */
  readonly first?: string;
}

/** Declares a font from a strip of equal cells. All that is not transparent, or the `key`, is ink. */
export function bitmapFont(file: string, { cell, first = " ", key }: BitmapFontOptions): Asset<BitmapFont> {
  return {
    request: { kind: "image", file },
    variant: `font ${cell} ${first} ${key}`,
    create(parcel, { palette }) {
      const picture = parcel as StoredPicture;
      const [width, height] = cell;
      if (!(width >= 1 && height >= 1 && width <= picture.width && height <= picture.height)) {
        throw new InputError(
          `${file}: a cell of ${width}×${height} does not fit its ${picture.width}×${picture.height}`,
        );
      }
      const rgba = surfaceFromPicture(picture, { palette: undefined, key, name: file }).read();
      const mask = Surface.fromIndices(
        picture.width,
        picture.height,
        rgba.filter((_, at) => at % 4 === 3),
      );
      // Its own colours matter only to `row`, so only that asks them to be in the palette.
      let colored: Surface | undefined;
      const inColor = (): Surface => {
        colored ??= surfaceFromPicture(picture, { palette, key, name: file });
        return colored;
      };
      return new BitmapFont(mask, { width, height }, first.codePointAt(0), inColor);
    },
  };
}
