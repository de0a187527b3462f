import { InputError } from "../formats/input-error.ts";
import { MAX_PIXELS } from "../formats/picture.ts";
import {
  type LayerData,
  type MapData,
  type MapLayer,
  type MapObject,
  type Properties,
  TileIndex,
  type TileInfo,
} from "../formats/tiled/map-data.ts";
import type { Asset, AssetContext } from "../game/asset.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Point, Rect } from "../math/geometry.ts";
import type { Grid } from "./grid.ts";
import { ImageLayer } from "./image-layer.ts";
import type { LayerPainter, View } from "./layer-painter.ts";
import { SpriteLayer } from "./sprite-layer.ts";
import { TileArt } from "./tile-art.ts";
import { TileLayer } from "./tile-layer.ts";
import { unknownName } from "./unknown-name.ts";

/** Choices for `TileMap.draw`. */
export interface MapDrawOptions {
  /** The time for animated tiles; 0 by default. */
  readonly ticks?: number;
  /**
   * The layers or groups to draw, by name or path, in this order. A layer that is named itself is drawn even if it
   * is hidden. By default, all that are visible.
   */
  readonly layers?: string | readonly string[];
  /** Changed copies of layers' grids, by the layers' names, to draw in place of their own cells. */
  readonly grids?: Readonly<Record<string, Grid>>;
}

interface Layer {
  readonly data: LayerData;
  readonly painter: LayerPainter;
}

const PLAIN_TILE: TileInfo = { type: "", properties: {}, shapes: [] };
/** Nothing of a map shows from further off, and beyond it numbers are no longer whole. */
const FARTHEST = 1e12;

/** Frozen data cannot drift from the file, and snapshots share it and need not copy it. */
function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A Tiled map. It never changes: what a game may change, it copies into its state. */
export class TileMap {
  /** The pixels that its cells cover when drawn. An infinite map may start anywhere. */
  readonly bounds: Rect;
  /** The size of `bounds`. */
  readonly width: number;
  readonly height: number;
  /** The size of a cell, in pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly orientation: "orthogonal" | "isometric";
  /** Its background colour, if it has one. `draw` does not paint it. */
  readonly background: string | undefined;
  readonly properties: Properties;
  /** From back to front, with groups flattened. */
  readonly layers: readonly MapLayer[];
  /** The objects of all layers. */
  readonly objects: readonly MapObject[];
  readonly #file: string;
  readonly #map: MapData;
  readonly #index: TileIndex;
  readonly #context: AssetContext;
  readonly #layers: Layer[];
  readonly #art = new Map<string, TileArt>();
  readonly #selections = new Map<string, Layer[]>();
  readonly #grids = new Map<Layer, Grid>();
  readonly #view: View = { x: 0, y: 0, left: 0, top: 0, right: 0, bottom: 0, ticks: 0, grid: undefined };

  /** @internal */
  constructor(file: string, map: MapData, context: AssetContext) {
    const { area, tileWidth, tileHeight } = map;
    this.#file = file;
    this.#map = map;
    this.#index = new TileIndex(map.tilesets);
    this.#context = context;
    this.#layers = map.layers.map((data) => ({ data, painter: this.#painterOf(data) }));
    this.bounds = frozen(
      map.isometric
        ? {
            x: map.originX + ((area.x - area.y - area.h) * tileWidth) / 2,
            y: ((area.x + area.y) * tileHeight) / 2,
            w: ((area.w + area.h) * tileWidth) / 2,
            h: ((area.w + area.h) * tileHeight) / 2,
          }
        : { x: area.x * tileWidth, y: area.y * tileHeight, w: area.w * tileWidth, h: area.h * tileHeight },
    );
    this.width = this.bounds.w;
    this.height = this.bounds.h;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.orientation = map.isometric ? "isometric" : "orthogonal";
    this.background = map.background;
    this.properties = frozen(map.properties);
    this.objects = frozen(map.objects);
    this.layers = frozen(
      map.layers.map(({ kind, name, path, type, visible, opacity, offset, parallax, properties }) => ({
        kind,
        name,
        path,
        type,
        visible,
        opacity,
        offset,
        parallax,
        properties,
      })),
    );
  }

  /** Draws the map at the origin, so place it with `target.camera`. Only what is in view costs anything. */
  draw(target: Surface, options?: MapDrawOptions): void {
    const names = options?.layers;
    if (options?.grids) for (const name in options.grids) this.#checkGrid(name, options.grids[name]!);
    if (names === undefined) {
      for (const layer of this.#layers) if (layer.data.visible) this.#paint(target, layer, options);
    } else if (typeof names === "string") this.#paintNamed(target, names, options);
    else for (const name of names) this.#paintNamed(target, name, options);
  }

  /** The first object with this name, or else of this class. It is an error if there is none. */
  object(name: string): MapObject {
    const { objects } = this;
    const object =
      objects.find((object) => object.name === name) ?? objects.find(({ type }) => type === name);
    if (object) return object;
    throw unknownName(this.#file, "object", name, [
      ...objects,
      ...objects.map(({ type }) => ({ name: type })),
    ]);
  }

  /**
   * A tile layer's numbers, for `moveBox` and `cellAt`. Every tile is solid, unless its tileset gives it the
   * property `solid` as false, or `oneWay` as true. The grid is read-only; `copyGrid` makes one to change.
   */
  grid(name: string): Grid {
    const layer = this.#tileLayer(name);
    const grid = this.#grids.get(layer) ?? this.#makeGrid(layer);
    this.#grids.set(layer, grid);
    return grid;
  }

  /** The class, properties and collision shapes of the tile with a number from a grid or an object. */
  tile(tile: number): TileInfo {
    return frozen(this.#index.described(tile) ?? PLAIN_TILE);
  }

  /** A tile's picture at a time, ready for `blit`. */
  tileImage(tile: number, ticks = 0): Surface {
    return this.#artOf(undefined).lookAt(tile, ticks).surface;
  }

  /** Where a point among the objects and grids is drawn. Only on an isometric map is that another point. */
  project({ x, y }: Point): Point {
    const { isometric, originX, tileWidth, tileHeight } = this.#map;
    return isometric ? { x: originX + ((x - y) * tileWidth) / (2 * tileHeight), y: (x + y) / 2 } : { x, y };
  }

  /** The reverse of `project`. */
  unproject({ x, y }: Point): Point {
    const { isometric, originX, tileWidth, tileHeight } = this.#map;
    const across = ((x - originX) * tileHeight) / tileWidth;
    return isometric ? { x: y + across, y: y - across } : { x, y };
  }

  #paintNamed(target: Surface, name: string, options: MapDrawOptions | undefined): void {
    for (const layer of this.#select(name)) {
      const { data } = layer;
      if (data.visible || data.name === name || data.path === name) this.#paint(target, layer, options);
    }
  }

  #paint(target: Surface, { data, painter }: Layer, options: MapDrawOptions | undefined): void {
    const { left, top, right, bottom, cameraX, cameraY } = target.pen;
    const { parallaxOrigin } = this.#map;
    const view = this.#view;
    // As in Tiled, every layer lies in its own place when the middle of the view is on the parallax origin.
    view.x = Math.round(
      data.offset.x + (1 - data.parallax.x) * (cameraX + target.width / 2 - parallaxOrigin.x),
    );
    view.y = Math.round(
      data.offset.y + (1 - data.parallax.y) * (cameraY + target.height / 2 - parallaxOrigin.y),
    );
    view.left = left + cameraX - view.x;
    view.top = top + cameraY - view.y;
    view.right = view.left + Math.max(0, right - left);
    view.bottom = view.top + Math.max(0, bottom - top);
    view.ticks = options?.ticks ?? 0;
    view.grid = undefined;
    if (options?.grids) {
      for (const name in options.grids)
        if (this.#tileLayer(name).data === data) view.grid = options.grids[name];
    }
    if (Math.abs(view.left) + Math.abs(view.top) < FARTHEST) painter.paint(target, view);
  }

  /** The layers with this name or path, or in a group with it. */
  #select(name: string): Layer[] {
    let layers = this.#selections.get(name);
    if (layers) return layers;
    layers = this.#layers.filter(({ data }) => `/${data.path}/`.includes(`/${name}/`));
    if (layers.length === 0) {
      const names = this.layers.flatMap(({ path }) => path.split("/").map((name) => ({ name })));
      throw unknownName(this.#file, "layer", name, names);
    }
    this.#selections.set(name, layers);
    return layers;
  }

  #tileLayer(name: string): Layer {
    let found: Layer | undefined;
    for (const layer of this.#select(name)) {
      if (layer.data.kind !== "tiles") continue;
      if (layer.data.path === name) return layer;
      if (found) {
        throw new InputError(
          `${this.#file}: "${name}" could be "${found.data.path}" or "${layer.data.path}"; say which`,
        );
      }
      found = layer;
    }
    if (found) return found;
    throw unknownName(
      this.#file,
      "tile layer",
      name,
      this.layers.filter(({ kind }) => kind === "tiles"),
    );
  }

  #checkGrid(name: string, { columns, rows }: Grid): void {
    const { w, h } = this.#map.area;
    this.#tileLayer(name);
    if (columns !== w || rows !== h) {
      throw new InputError(
        `${this.#file}: the grid for "${name}" is ${columns}×${rows}, but the map is ${w}×${h}`,
      );
    }
  }

  #makeGrid({ data, painter }: Layer): Grid {
    const { area, isometric, tilesets, tileHeight, originX } = this.#map;
    if (area.w * area.h > MAX_PIXELS) {
      throw new InputError(
        `${this.#file}: its tiles are spread over ${area.w}×${area.h} cells; a grid holds 64 million at most`,
      );
    }
    const cellWidth = isometric ? tileHeight : this.tileWidth;
    const shift = isometric ? this.unproject({ x: originX + data.offset.x, y: data.offset.y }) : data.offset;
    const marked = (property: string, value: boolean) =>
      tilesets.flatMap(({ tiles }) =>
        tiles.filter(({ properties }) => properties[property] === value).map(({ id }) => id),
      );
    return Object.freeze({
      x: shift.x + area.x * cellWidth,
      y: shift.y + area.y * tileHeight,
      columns: area.w,
      rows: area.h,
      cellWidth,
      cellHeight: tileHeight,
      cells: (painter as TileLayer).cells.toNumbers(),
      oneWay: marked("oneWay", true),
      passable: marked("solid", false),
    });
  }

  #artOf(tint: number[] | undefined): TileArt {
    const art =
      this.#art.get(`${tint}`) ?? new TileArt(this.#file, this.#map, this.#index, this.#context, tint);
    this.#art.set(`${tint}`, art);
    return art;
  }

  #painterOf(layer: LayerData): LayerPainter {
    const art = this.#artOf(layer.tint);
    switch (layer.kind) {
      case "tiles":
        // Cut now, so that a colour outside the game's palette is reported at once and not in the last level.
        if (layer.visible) for (const tile of layer.tiles) art.looks(tile);
        return new TileLayer(this.#map, layer, art, layer.opacity);
      case "objects":
        return new SpriteLayer(layer.sprites, art, layer.opacity);
      case "image": {
        const source = this.#map.pictures[layer.picture ?? -1];
        return new ImageLayer(source && art.surface(source.picture, source.name), layer, layer.opacity);
      }
    }
  }
}

/** Declares a Tiled map, in XML (.tmx) or JSON (.tmj), with the tilesets, templates and pictures that it names. */
export function tilemap(file: string): Asset<TileMap> {
  return {
    request: { kind: "tilemap", file },
    create: (parcel, context) => new TileMap(file, parcel as MapData, context),
  };
}
