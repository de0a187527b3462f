export { type FontOptions, font, pixelFont } from "./declarations.ts";
export { caretAt, drawPage } from "./draw-page.ts";
export type { Typeface } from "./typeface.ts";
export type {
  LayoutOptions,
  PageOptions,
  PlacedCharacter,
  Span,
  TextCursor,
  TextLine,
  TextPage,
  TextSpan,
  TextStyle,
} from "./types.ts";
