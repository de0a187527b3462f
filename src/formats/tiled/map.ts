import type { Compression } from "../compression.ts";
import { InputError } from "../input-error.ts";
import { CellReader, checkCellTotal } from "./cells.ts";
import type { Classes } from "./classes.ts";
import type { LayerContent, LayerData, MapData, MapLayer, Properties } from "./map-data.ts";
import { ObjectReader } from "./objects.ts";
import { mapSchema, type RawLayer, readTiledFile } from "./schema.ts";
import { type MapFiles, Tilesets } from "./tilesets.ts";

const MAX_DEPTH = 64;

/** What a group passes on to the layers in it. */
type Inherited = Pick<
  LayerData,
  "path" | "visible" | "opacity" | "offset" | "parallax" | "tint" | "properties"
>;
const TOP: Inherited = {
  path: "",
  visible: true,
  opacity: 1,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  properties: {},
};

function inherit(group: Inherited, raw: RawLayer): Inherited {
  const levels = raw.tintcolor?.match(/\w\w/g)?.map((level) => Number.parseInt(level, 16) / 255);
  const tint = levels?.slice(0, 3).map((level, i) => level * (group.tint?.[i] ?? 1)) ?? group.tint;
  return {
    path: group === TOP ? raw.name : `${group.path}/${raw.name}`,
    visible: group.visible && raw.visible,
    opacity: group.opacity * raw.opacity * (levels?.[3] ?? 1),
    offset: { x: group.offset.x + raw.offsetx, y: group.offset.y + raw.offsety },
    parallax: { x: group.parallax.x * raw.parallaxx, y: group.parallax.y * raw.parallaxy },
    properties: { ...group.properties, ...raw.properties },
    ...(tint && { tint }),
  };
}

/** Reads a Tiled map, in XML or JSON, with its tilesets, templates and pictures. */
export function readMap(
  file: { path: string; text: string },
  files: MapFiles,
  classes: Classes,
  compression: Compression,
): MapData {
  const { path } = file;
  const map = readTiledFile(file, "map", mapSchema, classes);
  const isometric = map.orientation === "isometric";
  if (!isometric && map.orientation !== "orthogonal") {
    throw new InputError(
      `${path}: this map is ${map.orientation}, and only orthogonal and isometric maps can be drawn; change its Orientation in Tiled's map properties`,
    );
  }
  checkCellTotal(map.layers, map.infinite, path);
  const tilesets = new Tilesets(map.tilesets, path, files, classes);
  const cells = new CellReader(compression, (tile) => tilesets.index.locate(tile) !== undefined);
  const objects = new ObjectReader(map, path, tilesets);

  const content = (raw: RawLayer, layer: MapLayer): LayerContent => {
    if (raw.type === "objectgroup") return { kind: "objects", sprites: objects.read(raw, layer) };
    if (raw.type === "tilelayer") {
      return { kind: "tiles", ...cells.read(raw, map.infinite, `${path}: layer "${layer.path}"`) };
    }
    const picture = raw.image ? { picture: tilesets.addPicture(raw.image, path, raw.transparentcolor) } : {};
    return { kind: "image", ...picture, repeatX: raw.repeatx, repeatY: raw.repeaty };
  };
  const flatten = (list: RawLayer[], group: Inherited, depth: number): LayerData[] =>
    list.flatMap((raw) => {
      if (depth > MAX_DEPTH)
        throw new InputError(`${path}: groups are nested over ${MAX_DEPTH} deep, which is the limit`);
      const settings = inherit(group, { ...raw, properties: classes.complete(raw.class, raw.properties) });
      if (raw.type === "group") return flatten(raw.layers, settings, depth + 1);
      const layer = { ...settings, kind: "tiles", name: raw.name, type: raw.class } as const;
      return { ...layer, ...content(raw, layer) };
    });
  const layers = flatten(map.layers, TOP, 0);

  // Defaults come last, so that they lie under what an object takes from its template and its tile.
  const withDefaults = <Thing extends { type: string; properties: Properties }>(thing: Thing): Thing => ({
    ...thing,
    properties: classes.complete(thing.type, thing.properties),
  });
  const { left, top, right, bottom } = cells.reach;
  const grown = map.infinite && left < right;
  return {
    isometric,
    area: grown
      ? { x: left, y: top, w: right - left, h: bottom - top }
      : { x: 0, y: 0, w: map.width, h: map.height },
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    originX: (map.height * map.tilewidth) / 2,
    renderOrder: map.renderorder,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    ...(map.backgroundcolor && { background: map.backgroundcolor }),
    properties: classes.complete(map.class, map.properties),
    pictures: tilesets.pictures,
    tilesets: tilesets.list.map((tileset) => ({
      ...tileset,
      tiles: tileset.tiles.map((tile) => ({ ...withDefaults(tile), shapes: tile.shapes.map(withDefaults) })),
    })),
    layers,
    objects: objects.objects.map(withDefaults),
  };
}
