export { InputError } from "./formats/input-error.ts";
export type { Json } from "./formats/parcel.ts";
export {
  type Asset,
  type AssetContext,
  type AssetRequest,
  type AssetTable,
  type Loaded,
  type OnDemand,
  onDemand,
} from "./game/asset.ts";
export type { Audio, MusicOptions, PlayOptions, Sound } from "./game/audio.ts";
export {
  type ColorName,
  type DrawContext,
  defineGame,
  type Frozen,
  type Game,
  type GamePalette,
  type StartContext,
  type TouchPad,
  type UpdateContext,
} from "./game/game.ts";
export type { Host, HostMessage, HostRequest, Saves } from "./game/host.ts";
export { type BitmapFontOptions, bitmapFont, type ImageOptions, image, paletteFrom } from "./game/image.ts";
export type { Bindings, Input, InputEvent, Pointer } from "./game/input.ts";
export { music, sound, type ToneOptions, tone, type Wave } from "./game/sounds.ts";
export { BitmapFont } from "./gfx/bitmap-font.ts";
export { type Color, channels, rgb } from "./gfx/color.ts";
export type { Remap } from "./gfx/color-table.ts";
export type { Font, TextOptions } from "./gfx/font.ts";
export type { Redraw } from "./gfx/frame.ts";
export type {
  BlitOptions,
  IndexedOptions,
  ShapeOptions,
  StampOptions,
  StrokeOptions,
} from "./gfx/options.ts";
export { Palette, type PaletteColors } from "./gfx/palette.ts";
export { Screen } from "./gfx/screen.ts";
export { measure, Surface } from "./gfx/surface.ts";
export type { Transition } from "./gfx/transition.ts";
export * as ease from "./math/easing.ts";
export {
  clamp,
  contains,
  hypot,
  intersection,
  lerp,
  overlaps,
  type Point,
  type Rect,
  type Size,
} from "./math/geometry.ts";
export { noise } from "./math/noise.ts";
export { Random } from "./math/random.ts";
export { atan2, exp, log, pow } from "./math/transcendental.ts";
export { cos, sin } from "./math/trig.ts";
export * from "./math/tween.ts";
