import { InputError } from "../formats/input-error.ts";
import { cutPicture, Flip, recolor, type StoredPicture } from "../formats/picture-parts.ts";
import { FLIP_SHIFT, type MapData, TILE_BITS, type TileIndex } from "../formats/tiled/map-data.ts";
import type { AssetContext } from "../game/asset.ts";
import { surfaceFromPicture } from "../game/image.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Rect } from "../math/geometry.ts";
import { Timeline } from "./timeline.ts";

/** How one tile is drawn. The rectangle is measured from its cell's top left. */
export interface Look extends Rect {
  readonly surface: Surface;
  /** Whether the rectangle's size is not the surface's. */
  readonly scaled: boolean;
  /** Whether the surface, as it is, exactly covers its cell. */
  readonly fillsCell: boolean;
  /** The shift that its tileset asks for; the rectangle includes it. */
  readonly offset: { readonly x: number; readonly y: number };
}

/** A cell's look, or its looks in turn. */
export interface Looks {
  readonly steps: readonly Look[];
  readonly timeline: Timeline | undefined;
}

/** Tile numbers below this are looked up in an array, which is faster than a Map. */
const DIRECT_TILES = 4096;

/** A map's pictures as surfaces, in one tint. Each tile is cut out once, ready flipped, so it draws by a plain blit. */
export class TileArt {
  readonly #direct = new Array<Looks | undefined>(DIRECT_TILES).fill(undefined);
  readonly #others = new Map<number, Looks>();
  /** Animations share their frames. */
  readonly #stills = new Map<number, Look>();

  constructor(
    readonly file: string,
    readonly map: MapData,
    readonly index: TileIndex,
    readonly context: AssetContext,
    readonly tint: readonly number[] | undefined,
  ) {}

  /** `cell` is a tile's number with its flips. */
  looks(cell: number): Looks {
    return (cell >>> 0 < DIRECT_TILES ? this.#direct[cell] : this.#others.get(cell)) ?? this.#add(cell);
  }

  lookAt(cell: number, ticks: number): Look {
    const { steps, timeline } = this.looks(cell);
    return steps[timeline ? timeline.stepAt(ticks) : 0]!;
  }

  surface(picture: StoredPicture, name: string): Surface {
    const { tint } = this;
    const tinted =
      tint &&
      recolor(picture, (rgba, at) => {
        for (let channel = 0; channel < 3; channel++)
          rgba[at + channel] = Math.round(rgba[at + channel]! * tint[channel]!);
      });
    return surfaceFromPicture(tinted ?? picture, {
      palette: this.context.palette,
      name: tint ? `${name}, tinted` : name,
    });
  }

  #add(cell: number): Looks {
    const flips = cell >>> FLIP_SHIFT;
    const animation = this.index.described(cell & TILE_BITS)?.animation;
    const looks = {
      steps: (animation ?? [{ tile: cell & TILE_BITS }]).map(({ tile }) => this.#still(tile, flips)),
      timeline:
        animation &&
        new Timeline(
          animation.map(({ ms }) => ms),
          this.context.tickRate,
        ),
    };
    if (cell >>> 0 < DIRECT_TILES) this.#direct[cell] = looks;
    else this.#others.set(cell, looks);
    return looks;
  }

  #still(tile: number, flips: number): Look {
    const cell = tile | (flips << FLIP_SHIFT);
    const look = this.#stills.get(cell) ?? this.#cut(tile, flips);
    this.#stills.set(cell, look);
    return look;
  }

  #cut(tile: number, flips: number): Look {
    const found = this.index.locate(tile);
    if (!found) throw new InputError(`${this.file}: no tileset has tile ${tile}`);
    const { from, tileset } = found;
    const { name, picture } = this.map.pictures[found.picture]!;
    const surface = this.surface(
      cutPicture(picture, from, flips),
      `${name}, the tile at (${from.x}, ${from.y})`,
    );
    const { tileWidth, tileHeight } = this.map;
    const { fit, offset } = tileset;
    const fits = surface.width === tileWidth && surface.height === tileHeight;
    if (!fit || (fits && from.w === tileWidth)) {
      const { width: w, height: h } = surface;
      const fillsCell = fits && offset.x === 0 && offset.y === 0;
      return { surface, scaled: false, fillsCell, offset, x: offset.x, y: offset.y + tileHeight - h, w, h };
    }
    let [scaleX, scaleY] = [tileWidth / from.w, tileHeight / from.h];
    if (fit !== "stretch") scaleX = scaleY = Math.min(scaleX, scaleY);
    const sides = [Math.round(from.w * scaleX), Math.round(from.h * scaleY)];
    const [w = 0, h = 0] = flips & Flip.diagonal ? sides.toReversed() : sides;
    const x = Math.round(offset.x * scaleX) + ((tileWidth - sides[0]!) >> 1);
    const y = Math.round(offset.y * scaleY) + tileHeight - h - ((tileHeight - sides[1]!) >> 1);
    return { surface, scaled: true, fillsCell: false, offset, x, y, w, h };
  }
}
