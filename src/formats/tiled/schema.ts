// The parts of Tiled's JSON format that matter here, from version 1.0 on.
import * as v from "valibot";
import { InputError } from "../input-error.ts";
import { conform, numeric, parseJson, whole } from "../json-file.ts";
import { MAX_SIDE } from "../picture.ts";
import type { Classes } from "./classes.ts";
import { type Properties, type PropertyValue, TILE_BITS } from "./map-data.ts";
import { tiledXmlAsJson } from "./xml.ts";

/** How far from the origin a cell may lie. */
export const MAX_REACH = 500_000;

const flag = v.pipe(
  v.custom(
    (value) => /^(0|1|true|false)$/.test(Object(value) === value ? "" : String(value)),
    "true or false",
  ),
  v.transform((value) => /^(1|true)$/.test(String(value))),
);
const number = (fallback: number) => v.optional(numeric, fallback);
const text = v.optional(v.string(), "");

/** Tiled writes alpha first. */
const cssColor = (value: string) => value.replace(/^#?(?:ff|(..))?(.{6})$/i, "#$2$1").toLowerCase();
const color = v.optional(
  v.pipe(v.string(), v.regex(/^#?([\da-f]{2}){3,4}$/i, "a colour such as #ff8000"), v.transform(cssColor)),
);

type ValueSchema = v.GenericSchema<unknown, PropertyValue>;
const propertyValue: ValueSchema = v.lazy((value): ValueSchema => {
  if (Array.isArray(value)) return v.array(typedValue);
  if (Object(value) === value) return v.record(v.string(), propertyValue);
  return typeof value === "number" ? numeric : v.union([v.string(), v.boolean()]);
});
export const property = v.object({ name: text, type: text, value: v.optional(propertyValue, "") });
const typedValue: ValueSchema = v.pipe(
  property,
  v.transform((entry) => plainValue(entry)),
);

export function plainValue({ type, value }: { type: string; value: PropertyValue }): PropertyValue {
  if (typeof value !== "string") return value;
  if (type === "color") return cssColor(value);
  if (type === "bool") return value === "true" || value === "1";
  return ["int", "float", "object"].includes(type) && Number.isFinite(+value) ? +value : value;
}

const propertyList = v.pipe(
  v.array(property),
  v.transform((list) => Object.fromEntries(list.map((entry) => [entry.name, plainValue(entry)]))),
);
const properties: v.GenericSchema<unknown, Properties> = v.lazy((value) =>
  Array.isArray(value) ? propertyList : v.record(v.string(), propertyValue),
);
const described = { properties: v.optional(properties, []), class: text };

const points = v.array(v.object({ x: numeric, y: numeric }));

/** Nothing has a default, since what an object leaves out comes from its template. */
const objectSchema = v.partial(
  v.object({
    id: whole(),
    name: v.string(),
    type: v.string(),
    class: v.string(),
    template: v.string(),
    gid: whole(0, 0xffff_ffff),
    x: numeric,
    y: numeric,
    width: numeric,
    height: numeric,
    rotation: numeric,
    opacity: numeric,
    visible: flag,
    ellipse: flag,
    capsule: flag,
    point: flag,
    polygon: points,
    polyline: points,
    text: v.object({ text }),
    properties,
  }),
);
export type RawObject = v.InferOutput<typeof objectSchema>;

/** Checked as it is read: a schema for each of a million cells would take longer than all the rest. */
const cells = v.custom<string | unknown[]>(
  (data) => typeof data === "string" || Array.isArray(data),
  "a list of tiles",
);
const place = v.optional(whole(-MAX_REACH, MAX_REACH), 0);
const extent = v.optional(whole(0, MAX_REACH), 0);
const chunkSchema = v.object({ x: place, y: place, width: extent, height: extent, data: cells });
export type RawChunk = v.InferOutput<typeof chunkSchema>;

const layerFields = v.object({
  ...described,
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"]),
  name: text,
  visible: v.optional(flag, true),
  opacity: number(1),
  offsetx: number(0),
  offsety: number(0),
  parallaxx: number(1),
  parallaxy: number(1),
  tintcolor: color,
  mode: v.optional(v.literal("normal", '"normal", the only blend mode that maps are drawn in')),
  width: extent,
  height: extent,
  encoding: v.optional(v.picklist(["csv", "base64"]), "csv"),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"]), ""),
  data: v.optional(cells),
  chunks: v.optional(v.array(chunkSchema)),
  draworder: v.optional(v.picklist(["topdown", "index"]), "topdown"),
  objects: v.optional(v.array(objectSchema), []),
  image: text,
  transparentcolor: color,
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
});
export type RawLayer = v.InferOutput<typeof layerFields> & { layers: RawLayer[] };
const layerSchema: v.GenericSchema<unknown, RawLayer> = v.object({
  ...layerFields.entries,
  layers: v.optional(v.array(v.lazy(() => layerSchema)), []),
});

const tileId = whole(0, TILE_BITS);
const tileSchema = v.object({
  ...described,
  id: tileId,
  type: text,
  image: text,
  x: v.optional(whole(), 0),
  y: v.optional(whole(), 0),
  width: v.optional(whole(1)),
  height: v.optional(whole(1)),
  objectgroup: v.optional(v.object({ objects: v.array(objectSchema) })),
  animation: v.optional(v.array(v.object({ tileid: tileId, duration: whole() }))),
});

const ALIGNMENTS = [
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
] as const;

/** Before version 1.2, tiles and their properties were two tables by id. */
function withTileList(tileset: Record<string, unknown>): Record<string, unknown> {
  if (Array.isArray(tileset.tiles)) return tileset;
  const [tiles, properties] = [Object(tileset.tiles), Object(tileset.tileproperties)];
  const ids = Object.keys({ ...tiles, ...properties });
  return { ...tileset, tiles: ids.map((id) => ({ ...tiles[id], id, properties: properties[id] })) };
}

export const tilesetSchema = v.pipe(
  v.looseObject({}),
  v.transform(withTileList),
  v.object({
    name: text,
    image: text,
    transparentcolor: color,
    tilewidth: whole(0, MAX_SIDE),
    tileheight: whole(0, MAX_SIDE),
    margin: v.optional(whole(0, MAX_SIDE), 0),
    spacing: v.optional(whole(0, MAX_SIDE), 0),
    columns: v.optional(whole(), 0),
    tileoffset: v.optional(
      v.object({
        x: v.optional(whole(-MAX_SIDE, MAX_SIDE), 0),
        y: v.optional(whole(-MAX_SIDE, MAX_SIDE), 0),
      }),
      {},
    ),
    objectalignment: v.optional(v.picklist(ALIGNMENTS), "unspecified"),
    tilerendersize: v.optional(v.picklist(["tile", "grid"]), "tile"),
    fillmode: v.optional(v.picklist(["stretch", "preserve-aspect-fit"]), "stretch"),
    tiles: v.array(tileSchema),
  }),
);
export type RawTileset = v.InferOutput<typeof tilesetSchema>;

const tilesetLink = v.looseObject({ firstgid: whole(1, TILE_BITS), source: v.optional(v.string()) });
export type TilesetLink = v.InferOutput<typeof tilesetLink>;

export const templateSchema = v.object({ tileset: v.optional(tilesetLink), object: objectSchema });

export const mapSchema = v.object({
  ...described,
  orientation: v.optional(v.string(), "orthogonal"),
  renderorder: v.optional(v.picklist(["right-down", "right-up", "left-down", "left-up"]), "right-down"),
  width: whole(0, MAX_REACH),
  height: whole(0, MAX_REACH),
  tilewidth: whole(1, MAX_SIDE),
  tileheight: whole(1, MAX_SIDE),
  infinite: v.optional(flag, false),
  parallaxoriginx: number(0),
  parallaxoriginy: number(0),
  backgroundcolor: color,
  tilesets: v.optional(v.array(tilesetLink), []),
  layers: v.array(layerSchema),
});
export type RawMap = v.InferOutput<typeof mapSchema>;

/** Reads a map, a tileset or a template, in XML or JSON. */
export function readTiledFile<Output>(
  { path, text }: { path: string; text: string },
  wanted: "map" | "tileset" | "template",
  schema: v.GenericSchema<unknown, Output>,
  classes: Classes,
): Output {
  const start = /\S/.exec(text)?.[0];
  if (start !== "<" && start !== "{") {
    throw new InputError(`${path}: this is not a Tiled ${wanted}; save it from Tiled, as XML or JSON`);
  }
  const data = start === "<" ? tiledXmlAsJson(text.trimStart(), path) : parseJson(text, path);
  const { type = wanted } = data as { type?: unknown };
  if (type !== wanted)
    throw new InputError(`${path}: this is a ${JSON.stringify(type)}, not a Tiled ${wanted}`);
  classes.completeValues(data, path);
  return conform(schema, data, path);
}
