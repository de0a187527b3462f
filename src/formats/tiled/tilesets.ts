import { InputError } from "../input-error.ts";
import { conform } from "../json-file.ts";
import { checkPixelTotal } from "../picture.ts";
import { isInside, recolor, type StoredPicture } from "../picture-parts.ts";
import { unknownTile } from "./cells.ts";
import type { Classes } from "./classes.ts";
import { type MapData, type TileData, TileIndex, type TilesetData } from "./map-data.ts";
import { plainObject } from "./objects.ts";
import { type RawTileset, readTiledFile, type TilesetLink, tilesetSchema } from "./schema.ts";

/** How a map reaches other files. `name` is as the file at the path `beside` spells it. */
export interface MapFiles {
  locate(name: string, beside: string): string;
  text(path: string): { path: string; text: string };
  picture(path: string): StoredPicture;
}

/** A map's tilesets and pictures. */
export class Tilesets {
  readonly pictures: MapData["pictures"] = [];
  readonly list: TilesetData[] = [];
  readonly index: TileIndex;
  /** The first tile's number, by the path of each external tileset. */
  readonly firstTiles = new Map<string, number>();
  readonly alignments = new Map<TilesetData, RawTileset["objectalignment"]>();
  readonly #pictureNumbers = new Map<string, number>();
  readonly #paths = new Set<string>();
  #repeatedPixels = 0;

  constructor(
    links: TilesetLink[],
    mapPath: string,
    readonly files: MapFiles,
    readonly classes: Classes,
  ) {
    for (const link of links.toSorted((a, b) => a.firstgid - b.firstgid)) {
      if (link.source === undefined) {
        this.#add(
          conform(tilesetSchema, link, `${mapPath}: the tileset from tile ${link.firstgid}`),
          link.firstgid,
          mapPath,
        );
        continue;
      }
      const path = files.locate(link.source, mapPath);
      this.firstTiles.set(path, link.firstgid);
      this.#add(readTiledFile(files.text(path), "tileset", tilesetSchema, classes), link.firstgid, path);
    }
    this.index = new TileIndex(this.list);
    for (const { name, firstTile, tiles } of this.list) {
      for (const { id, animation } of tiles) {
        const lost = animation?.find(({ tile }) => !this.index.locate(tile));
        if (lost)
          throw unknownTile(
            `${mapPath}: the animation of tile ${id - firstTile} in "${name}"`,
            lost.tile - firstTile,
          );
      }
    }
  }

  /** Loads a picture, once, and gives its place in `pictures`. `key` is a colour to make transparent. */
  addPicture(name: string, beside: string, key?: string): number {
    const path = this.files.locate(name, beside);
    let number = this.#pictureNumbers.get(`${key} ${path}`);
    if (number !== undefined) return number;
    let picture = this.files.picture(path);
    if (this.#paths.has(path)) this.#repeatedPixels += picture.width * picture.height;
    this.#paths.add(path);
    checkPixelTotal(`${beside}: the copies of pictures with other transparent colours`, this.#repeatedPixels);
    if (key) {
      const color = Number.parseInt(key.slice(1, 7), 16);
      picture = recolor(picture, (rgba, at) => {
        if (((rgba[at]! << 16) | (rgba[at + 1]! << 8) | rgba[at + 2]!) === color) rgba[at + 3] = 0;
      });
    }
    number = this.pictures.push({ name: path, picture }) - 1;
    this.#pictureNumbers.set(`${key} ${path}`, number);
    return number;
  }

  #add(raw: RawTileset, firstTile: number, path: string): void {
    const { name, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing, tileoffset: offset } = raw;
    const tiles = raw.tiles.map((tile) => this.#tile(tile, firstTile, path));
    const tileset: TilesetData = {
      name,
      firstTile,
      tileWidth,
      tileHeight,
      margin,
      spacing,
      columns: 0,
      count: 0,
      offset,
      tiles,
    };
    if (raw.tilerendersize === "grid") tileset.fit = raw.fillmode;
    if (raw.image) {
      tileset.picture = this.addPicture(raw.image, path, raw.transparentcolor);
      const { name: file, picture } = this.pictures[tileset.picture]!;
      const fitting = (length: number, size: number) =>
        size && Math.floor((length - margin + spacing) / (size + spacing));
      const [columns, rows] = [fitting(picture.width, tileWidth), fitting(picture.height, tileHeight)];
      // If the picture has been widened since the map was saved, the numbers still go by the old width.
      tileset.columns = raw.columns || columns;
      tileset.count = tileset.columns * rows;
      if (rows < 1 || columns < Math.max(1, raw.columns)) {
        throw new InputError(
          `${path}: the tileset "${name}" has ${raw.columns || 1} columns of ${tileWidth}×${tileHeight} tiles, but ${file} is only ${picture.width}×${picture.height}; open the map in Tiled and save it again`,
        );
      }
    }
    // A tileset that has grown must not describe the tiles of the next one.
    const previous = this.list.at(-1);
    if (previous) previous.tiles = previous.tiles.filter(({ id }) => id < firstTile);
    this.list.push(tileset);
    this.alignments.set(tileset, raw.objectalignment);
  }

  #tile(raw: RawTileset["tiles"][number], firstTile: number, path: string): TileData {
    const shapes = raw.objectgroup?.objects.map((shape) => plainObject(shape, "")) ?? [];
    const tile: TileData = {
      id: firstTile + raw.id,
      type: raw.type || raw.class,
      properties: raw.properties,
      shapes,
    };
    if (raw.animation?.length) {
      tile.animation = raw.animation.map(({ tileid, duration }) => ({
        tile: firstTile + tileid,
        ms: duration,
      }));
    }
    if (raw.image) {
      const number = this.addPicture(raw.image, path);
      const { name, picture } = this.pictures[number]!;
      const from = { x: raw.x, y: raw.y, w: raw.width ?? picture.width, h: raw.height ?? picture.height };
      if (!isInside(from, picture)) throw new InputError(`${path}: tile ${raw.id} lies outside ${name}`);
      tile.image = { picture: number, from };
    }
    return tile;
  }
}
