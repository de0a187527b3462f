// Tiled's XML (.tmx, .tsx, .tx) in the shape of its JSON, so that one schema and one reader serve both.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { InputError } from "../input-error.ts";
import { withinDepth } from "../json-file.ts";

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

const elements = (parent: XmlElement | undefined): XmlElement[] =>
  parent?.children.filter((node) => node instanceof XmlElement) ?? [];
const all = (parent: XmlElement | undefined, name: string) =>
  elements(parent).filter((node) => node.name === name);
const first = (parent: XmlElement, name: string): XmlElement | undefined => all(parent, name)[0];

function ifPresent(parent: XmlElement, name: string, read: (element: XmlElement) => unknown): unknown {
  const element = first(parent, name);
  return element && read(element);
}

function propertyValue(element: XmlElement): unknown {
  const { type, value } = element.attributes;
  if (type === "class")
    return Object.fromEntries(properties(element).map(({ name, value }) => [name, value]));
  if (type === "list")
    return all(element, "item").map((item) => ({ ...item.attributes, value: propertyValue(item) }));
  if (type === "bool") return value === "true" || value === "1";
  if (type === "int" || type === "float" || type === "object") return Number(value ?? 0);
  return value ?? element.text;
}

function properties(owner: XmlElement) {
  return all(first(owner, "properties"), "property").map((property) => {
    const { name, type, propertytype } = property.attributes;
    return { name, type, propertytype, value: propertyValue(property) };
  });
}

const fields = (element: XmlElement) => ({ ...element.attributes, properties: properties(element) });

function image(owner: XmlElement) {
  const attributes = first(owner, "image")?.attributes;
  return { image: attributes?.source, transparentcolor: attributes?.trans };
}

function points({ attributes }: XmlElement) {
  return (attributes.points?.match(/\S+/g) ?? []).map((pair) => ({
    x: pair.split(",")[0],
    y: pair.split(",")[1],
  }));
}

function object(element: XmlElement) {
  return {
    ...fields(element),
    ellipse: ifPresent(element, "ellipse", () => true),
    capsule: ifPresent(element, "capsule", () => true),
    point: ifPresent(element, "point", () => true),
    polygon: ifPresent(element, "polygon", points),
    polyline: ifPresent(element, "polyline", points),
    text: ifPresent(element, "text", ({ text }) => ({ text })),
  };
}

function cells(element: XmlElement) {
  const data = first(element, "data");
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const read = (holder: XmlElement) =>
    encoding ? holder.text : all(holder, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = all(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: read(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: read(data) }) };
}

function layers(parent: XmlElement): unknown[] {
  return elements(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => ({
      ...fields(element),
      ...image(element),
      ...cells(element),
      type: LAYER_TYPES.get(element.name),
      objects: all(element, "object").map(object),
      layers: layers(element),
    }));
}

function tileset(element: XmlElement) {
  const tiles = all(element, "tile").map((tile) => ({
    ...fields(tile),
    ...image(tile),
    objectgroup: layers(tile)[0],
    animation: ifPresent(tile, "animation", (frames) =>
      all(frames, "frame").map(({ attributes }) => attributes),
    ),
  }));
  return {
    ...fields(element),
    ...image(element),
    tileoffset: first(element, "tileoffset")?.attributes,
    tiles,
  };
}

/** `type` in the result says what the file holds: "map", "tileset" or "template". */
export function tiledXmlAsJson(text: string, name: string): unknown {
  return withinDepth(name, () => {
    const root = parse(text, name);
    const type = root.name;
    if (type === "tileset") return { ...tileset(root), type };
    if (type === "template") {
      return { type, tileset: first(root, "tileset")?.attributes, object: ifPresent(root, "object", object) };
    }
    return { ...fields(root), type, tilesets: all(root, "tileset").map(tileset), layers: layers(root) };
  });
}

function parse(text: string, name: string): XmlElement {
  try {
    return parseXml(text).root!;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(" (line ")[0];
    throw new InputError(`${name}:${error.line}:${error.column}: this is not valid XML (${cause})`);
  }
}
