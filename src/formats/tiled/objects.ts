import { InputError } from "../input-error.ts";
import { Flip } from "../picture-parts.ts";
import { unknownTile } from "./cells.ts";
import { FLIP_SHIFT, type MapLayer, type MapObject, type Sprite, TILE_BITS } from "./map-data.ts";
import { type RawLayer, type RawMap, type RawObject, readTiledFile, templateSchema } from "./schema.ts";
import type { Tilesets } from "./tilesets.ts";

const SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"] as const;

/** An object that shows no tile. */
export function plainObject(raw: RawObject, layer: string): MapObject {
  const { id = 0, name = "", x = 0, y = 0, width: w = 0, height: h = 0, rotation = 0, visible = true } = raw;
  const shape = SHAPES.find((shape) => raw[shape]) ?? "rectangle";
  const type = raw.type || raw.class || "";
  const object = {
    id,
    name,
    type,
    layer,
    shape,
    x,
    y,
    w,
    h,
    rotation,
    visible,
    properties: raw.properties ?? {},
  } as const;
  const points = (raw.polygon ?? raw.polyline)?.map((point) => ({ x: x + point.x, y: y + point.y }));
  return { ...object, ...(points && { points }), ...raw.text };
}

/** Reads a map's object layers, with their templates. */
export class ObjectReader {
  readonly objects: MapObject[] = [];
  readonly #templates = new Map<string, RawObject>();

  constructor(
    readonly map: RawMap,
    readonly path: string,
    readonly tilesets: Tilesets,
  ) {}

  /** Adds a layer's objects to `objects`, and gives those that show tiles, in the order of drawing. */
  read({ objects, draworder }: RawLayer, layer: MapLayer): Sprite[] {
    const { orientation, tilewidth, tileheight, height } = this.map;
    const isometric = orientation === "isometric";
    // A layer's offset is on the screen, and an isometric map's objects are on the ground.
    const across = (layer.offset.x * tileheight) / tilewidth;
    const shift = isometric ? { x: layer.offset.y + across, y: layer.offset.y - across } : layer.offset;
    const sprites: Sprite[] = [];
    for (const own of objects) {
      const raw = this.#withTemplate(own);
      const { x = 0, y = 0, gid: cell = 0, opacity = 1 } = raw;
      const object = plainObject({ ...raw, x: x + shift.x, y: y + shift.y }, layer.name);
      if (cell === 0) {
        this.objects.push(object);
        continue;
      }
      const { box, ...tile } = this.#tileFields(object, cell, isometric);
      this.objects.push({
        ...object,
        ...tile,
        ...(!isometric && { x: object.x + box.x, y: object.y + box.y }),
      });
      const anchor = isometric
        ? { x: ((x - y) / tileheight + height) * (tilewidth / 2), y: (x + y) / 2 }
        : { x, y };
      if (object.visible) sprites.push({ cell, ...anchor, box, rotation: object.rotation, opacity });
    }
    return draworder === "topdown" ? sprites.sort((a, b) => a.y - b.y) : sprites;
  }

  #tileFields(object: MapObject, cell: number, isometric: boolean) {
    const { index, alignments } = this.tilesets;
    const tile = cell & TILE_BITS;
    const found = index.locate(tile);
    if (!found) throw unknownTile(`${this.path}: object ${object.id}`, tile);
    const [w, h] = [object.w || found.from.w, object.h || found.from.h];
    let alignment = alignments.get(found.tileset)!;
    if (alignment === "unspecified") alignment = isometric ? "bottom" : "bottomleft";
    const x = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -w : -w / 2;
    const y = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -h : -h / 2;
    const info = index.described(tile);
    const flips = cell >>> FLIP_SHIFT;
    return {
      box: { x, y, w, h },
      shape: "tile",
      type: object.type || (info?.type ?? ""),
      properties: { ...info?.properties, ...object.properties },
      w,
      h,
      tile,
      flipX: (flips & Flip.x) !== 0,
      flipY: (flips & Flip.y) !== 0,
    } as const;
  }

  #withTemplate(own: RawObject): RawObject {
    if (own.template === undefined) return own;
    const template = this.#templates.get(own.template) ?? this.#readTemplate(own.template);
    this.#templates.set(own.template, template);
    const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
    const type = own.type || own.class || template.type;
    return { ...template, ...given, type, properties: { ...template.properties, ...own.properties } };
  }

  /** A template numbers its tile by its own tileset; here it gets the map's number. */
  #readTemplate(name: string): RawObject {
    const { files, firstTiles, classes } = this.tilesets;
    const path = files.locate(name, this.path);
    const { object, tileset } = readTiledFile(files.text(path), "template", templateSchema, classes);
    if (!object.gid) return object;
    const firstTile = tileset?.source && firstTiles.get(files.locate(tileset.source, path));
    if (!firstTile) {
      throw new InputError(
        `${path}: its tileset is not one of ${this.path}'s; open that map in Tiled and save it again`,
      );
    }
    return { ...object, gid: object.gid - tileset.firstgid + firstTile };
  }
}
