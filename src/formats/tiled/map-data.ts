import type { Area, StoredPicture } from "../picture-parts.ts";

/** A custom property's value. A colour is `"#rrggbb"` or `"#rrggbbaa"`, and a link to an object is its `id`. */
export type PropertyValue = boolean | number | string | PropertyList | Properties;

/** An interface and not an array type, so that `draw` can see a state that holds one. */
interface PropertyList extends ReadonlyArray<PropertyValue> {}

/** Custom properties, by name. */
export type Properties = { readonly [name: string]: PropertyValue | undefined };

/** An object from a map, or a collision shape of a tile. It serves as a rectangle: `x` and `y` are its top left. */
export type MapObject = {
  readonly id: number;
  readonly name: string;
  /** Its class. Like `properties`, it includes what comes from a template or a tile. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** In degrees, clockwise. The rectangle is as it was before turning. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly properties: Properties;
  /** The corners of a polygon or polyline, in the same space as `x` and `y`. */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  readonly text?: string;
  /** The number of the tile that it shows. */
  readonly tile?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
};

/** What a tileset says of one tile. */
export type TileInfo = {
  readonly type: string;
  readonly properties: Properties;
  /** Its collision shapes, from the tile's top left. */
  readonly shapes: readonly MapObject[];
};

/** A cell is a tile's number, 0 for none, with a `Flip` in its top three bits. */
export const TILE_BITS = 0x0fff_ffff;
export const FLIP_SHIFT = 29;

/** Cells travel in square blocks, and empty blocks not at all, so a sparse map is small however far it reaches. */
export const BLOCK_SHIFT = 4;
export const BLOCK_SIDE = 1 << BLOCK_SHIFT;

/** One number for a block's column and row. */
export const blockKey = (column: number, row: number): number => row * 0x1_0000 + column;

export type TileBlocks = {
  /** The numbers of the tiles that occur. */
  tiles: number[];
  /** Each block's column and row. */
  blocks: number[];
  /** The blocks' cells, row by row, as 32-bit numbers. */
  cells: Uint8Array;
};

export type TileData = TileInfo & {
  id: number;
  /** In a collection of pictures, each tile has its own. */
  image?: { picture: number; from: Area };
  animation?: { tile: number; ms: number }[];
};

export type TilesetData = {
  name: string;
  firstTile: number;
  /** A place in the map's `pictures`; absent for a collection. */
  picture?: number;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  columns: number;
  count: number;
  offset: { x: number; y: number };
  /** How tiles are scaled to the map's cells, if they are. */
  fit?: "stretch" | "preserve-aspect-fit";
  /** Only those of which there is something to say. Their `id`s are the map's numbers. */
  tiles: TileData[];
};

/** A layer, with the settings of the groups around it folded in. */
export type MapLayer = {
  readonly kind: "tiles" | "objects" | "image";
  readonly name: string;
  /** The names of its groups and its own, joined by "/". */
  readonly path: string;
  /** Its class. */
  readonly type: string;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offset: { readonly x: number; readonly y: number };
  readonly parallax: { readonly x: number; readonly y: number };
  readonly properties: Properties;
};

/** A tile object as it is drawn: `x` and `y` are the point that it turns about, `box` is relative to that. */
export type Sprite = { cell: number; x: number; y: number; box: Area; rotation: number; opacity: number };

export type LayerContent =
  | ({ kind: "tiles" } & TileBlocks)
  | { kind: "objects"; sprites: Sprite[] }
  | { kind: "image"; picture?: number; repeatX: boolean; repeatY: boolean };

/** `tint` multiplies red, green and blue, each by 0 to 1. */
export type LayerData = MapLayer & LayerContent & { tint?: number[] };

/** A Tiled map with everything that it refers to: the parcel of the kind "tilemap". */
export type MapData = {
  isometric: boolean;
  /** The cells that it covers. Only an infinite map starts anywhere but at 0, 0. */
  area: Area;
  tileWidth: number;
  tileHeight: number;
  /** Where the top corner of an isometric map's first cell is drawn. */
  originX: number;
  renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
  parallaxOrigin: { x: number; y: number };
  background?: string;
  properties: Properties;
  pictures: { name: string; picture: StoredPicture }[];
  /** In rising order of `firstTile`. */
  tilesets: TilesetData[];
  layers: LayerData[];
  objects: MapObject[];
};

/** Finds tiles by their numbers. */
export class TileIndex {
  readonly #described: Map<number, TileData>;

  constructor(readonly tilesets: readonly TilesetData[]) {
    this.#described = new Map(tilesets.flatMap(({ tiles }) => tiles.map((tile) => [tile.id, tile])));
  }

  described(tile: number): TileData | undefined {
    return this.#described.get(tile);
  }

  /** Where a tile's pixels are, or undefined if no tileset has it. */
  locate(tile: number): { tileset: TilesetData; picture: number; from: Area } | undefined {
    const tileset = this.tilesets.findLast(({ firstTile }) => firstTile <= tile);
    if (!tileset) return undefined;
    const { picture, firstTile, count, columns, margin, spacing, tileWidth: w, tileHeight: h } = tileset;
    if (picture === undefined) {
      const image = this.described(tile)?.image;
      return image && { tileset, ...image };
    }
    const place = tile - firstTile;
    const x = margin + (place % columns) * (w + spacing);
    const y = margin + Math.floor(place / columns) * (h + spacing);
    return place < count ? { tileset, picture, from: { x, y, w, h } } : undefined;
  }
}
