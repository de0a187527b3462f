import { InputError } from "../formats/input-error.ts";
import type { Parcel } from "../formats/parcel.ts";
import { lookUp, type StoredPicture } from "../formats/picture-parts.ts";
import { pixelsOf } from "../formats/pixels.ts";
import { BitmapFont } from "../gfx/bitmap-font.ts";
import { carried } from "../gfx/carried.ts";
import { type Color, toHex, toPixel } from "../gfx/color.ts";
import { PALETTE_SIZE, Palette } from "../gfx/palette.ts";
import { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import type { Asset } from "./asset.ts";

/** How `image` reads a picture. */
export interface ImageOptions {
  /**
   * A colour of the file to make transparent, as `"#rrggbb"` or from `rgb()`; or an index, of the file's palette
   * or else of the game's. If a number could be either, as 0 could be black, it is the one that more corners have.
   */
  readonly key?: Color;
}

/** A picture's pixels, or its palette's entries if it is indexed. It is a view where it can be. */
const colorsOf = (picture: StoredPicture): Int32Array => pixelsOf(picture.palette ?? picture.rgba);

/**
 * `key` in a form that cannot be misread. `rgb(0, 0, n)` is the number n, which is an index too: of the file's
 * palette, or else of the game's. If the pictures show both, and they differ, it is the one that looks like their
 * background.
 */
export function settleKey(
  pictures: readonly StoredPicture[],
  key: Color | undefined,
  name: string,
  palette?: Palette,
): Color | undefined {
  if (typeof key !== "number" || key >= PALETTE_SIZE) return key;
  const pixel = toPixel(key);
  let asIndex: Color = key;
  let showsColor = false;
  let showsIndex = false;
  /** How many more corners have the colour than the index. */
  let lead = 0;
  for (const picture of pictures) {
    const { indices, width } = picture;
    const colors = colorsOf(picture);
    const entry = (indices ? colors : palette?.pixels)?.[key];
    if (entry === pixel || !(indices || entry)) continue;
    if (!indices) asIndex = toHex(entry!);
    const ids = indices ?? colors;
    const keyId = indices ? key : entry!;
    const isColor = (id: number): boolean => (indices ? colors[id] : id) === pixel;
    showsIndex ||= ids.includes(keyId);
    showsColor ||= ids.some(isColor);
    for (const corner of [0, width - 1, -width, -1])
      lead += ids.at(corner) === keyId ? -1 : +isColor(ids.at(corner)!);
  }
  if (showsColor && showsIndex && lead === 0) {
    throw new InputError(
      `${name}: the key ${key} could be that index or the colour ${toHex(pixel)}; give the colour that you mean as "#rrggbb"`,
    );
  }
  return showsColor && lead >= 0 ? toHex(pixel) : asIndex;
}

/** `colorsOf` with the key made clear. In an indexed picture, a number under 256 is an index. */
function keyedColors(picture: StoredPicture, key: Color | undefined, palette?: Palette): Int32Array {
  if (key === undefined) return colorsOf(picture);
  const colors = colorsOf(picture).slice();
  if (picture.indices && typeof key === "number" && key < PALETTE_SIZE) return colors.fill(0, key, key + 1);
  const index = palette?.names.get(key as string);
  const pixel = index === undefined ? toPixel(key) : palette!.pixels[index];
  for (let at = 0; at < colors.length; at++) if (colors[at] === pixel) colors[at] = 0;
  return colors;
}

function toTrueColor({ width, height, indices }: StoredPicture, colors: Int32Array): Surface {
  const pixels = indices ? lookUp(indices, colors) : colors;
  // An asset never changes, so it can share the file's bytes.
  return new Surface(
    new Store(width, height, 2, -1, new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength)),
  );
}

const CLEAR = PALETTE_SIZE;
/** For the picture in hand: whether each index occurs; and by a hash, pairs of an id that was looked up and its index. */
const used = /* @__PURE__ */ new Uint8Array(CLEAR + 1);
const recent = /* @__PURE__ */ new Int32Array(2 * 256);

function toIndexed(
  { width, height, indices }: StoredPicture,
  colors: Int32Array,
  palette: Palette,
  name: string,
): Surface {
  // An indexed file keeps its own indices where it can, so that equal entries can still cycle apart.
  const ids = indices ?? colors;
  const mapped = new Uint8Array(ids.length);
  // The last index stands for clear pixels. If the picture uses it, the last that it does not use is taken.
  for (let key = CLEAR - 1; key >= 0; key = used.lastIndexOf(0)) {
    // No id is 1 with a hash of 0, or 0 with any other.
    recent.fill(0)[0] = 1;
    used.fill(0);
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at]!;
      const slot = 2 * ((id + 3 * (id >> 8) + 7 * (id >> 16)) & 255);
      if (recent[slot] !== id) {
        const pixel = indices ? colors[id]! : id;
        const index = pixel >>> 24 ? palette.find(pixel, indices?.[at]) : CLEAR;
        if (carried.latePictures && index < 0) {
          throw new InputError(
            `${name}: the colour ${toHex(pixel)} at (${at % width}, ${Math.floor(at / width)}) ${
              pixel >>> 24 < 255
                ? "is translucent, which an indexed game cannot show"
                : "is not in the game's palette"
            }; repaint it, add it to the palette or make it the key`,
          );
        }
        used[index] = 1;
        recent[slot] = id;
        recent[slot + 1] = index < CLEAR ? index : key;
      }
      mapped[at] = recent[slot + 1]!;
    }
    if (!(used[CLEAR] && used[key]))
      return new Surface(new Store(width, height, 0, used[CLEAR] ? key : -1, mapped), palette);
  }
  throw new InputError(`${name}: it uses all 256 colours, which leaves no index for its transparent pixels`);
}

/**
 * A file's picture as a read-only surface for a game: indexed if the game has a `palette`, and then a colour that
 * is not in it is an error that starts with `name`. A `key` that an author wrote must first pass `settleKey`.
 */
export function surfaceFromPicture(
  picture: StoredPicture,
  { palette, key, name }: ImageOptions & { palette: Palette | undefined; name: string },
): Surface {
  const colors = carried.keys ? keyedColors(picture, key, palette) : colorsOf(picture);
  const surface =
    carried.palettes && palette ? toIndexed(picture, colors, palette, name) : toTrueColor(picture, colors);
  surface.asset = name;
  return surface;
}

function wholeSurface(parcel: Parcel, name: string, key: Color | undefined, palette?: Palette): Surface {
  const picture = parcel as StoredPicture;
  return surfaceFromPicture(picture, {
    palette,
    key: carried.keys ? settleKey([picture], key, name, palette) : key,
    name,
  });
}

/** Declares a picture: BMP, PNG, GIF, JPEG or WebP. It loads as a read-only surface. */
export function image(file: string, { key }: ImageOptions = {}): Asset<Surface> {
  return {
    request: { kind: "image", file },
    variant: `${key}`,
    create: (parcel, { palette }) => wholeSurface(parcel, file, key, palette),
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
      const colors = keyedColors(picture, settleKey([picture], key, file, palette), palette);
      const rgba = toTrueColor(picture, colors).read();
      const mask = Surface.fromIndices(
        picture.width,
        picture.height,
        rgba.filter((_, at) => at % 4 === 3),
      );
      // Its own colours matter only to `row`, so only that asks them to be in the palette.
      let colored: Surface | undefined;
      const inColor = (): Surface => {
        colored ??= wholeSurface(parcel, file, key, palette);
        return colored;
      };
      return new BitmapFont(mask, { width, height }, first.codePointAt(0), inColor);
    },
  };
}
