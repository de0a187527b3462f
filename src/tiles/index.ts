export type { MapLayer, MapObject, Properties, PropertyValue, TileInfo } from "../formats/tiled/map-data.ts";
export { overlaps } from "../math/geometry.ts";
export { drawGrid, type GridTiles } from "./draw-grid.ts";
export {
  type Cell,
  cellAt,
  cellsUnder,
  copyGrid,
  type Grid,
  gridFromText,
  setCell,
  type WritableGrid,
} from "./grid.ts";
export { type Mask, type MaskOptions, maskContains, maskOf, masksOverlap } from "./mask.ts";
export { type Move, type MoveOptions, moveBox } from "./move-box.ts";
export { type PlaybackOptions, type Sheet, type SheetOptions, sheet, type TagOptions } from "./sheet.ts";
export { type MapDrawOptions, type TileMap, tilemap } from "./tilemap.ts";
