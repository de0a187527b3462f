// A view describes a screen as data. Input, drawing and the mirror all read the same one.
import type { Color } from "../../gfx/color.ts";
import type { Rect } from "../../math/geometry.ts";
import type { Stage } from "../../script/stage.ts";
import type { TextPage } from "../../text/types.ts";
import { inset, type Look } from "../look.ts";
import type { Player } from "../state.ts";

/** Text at its place. With no colour it takes its control's, which follows the focus. */
export interface Caption {
  readonly page: TextPage;
  readonly x: number;
  readonly y: number;
  readonly color?: Color | undefined;
}

export interface Control {
  readonly id: string;
  /** How it looks. */
  readonly kind:
    | "blank"
    | "item"
    | "button"
    | "quick"
    | "corner"
    | "option"
    | "card"
    | "slider"
    | "switch"
    | "field";
  /** Its whole name, for a screen reader. */
  readonly label: string;
  readonly area: Rect;
  readonly captions: readonly Caption[];
  /** Does what it is for. A slider is given its new value. */
  run(player: Player, value: number): void;
  readonly disabled?: boolean;
  readonly on?: boolean;
  /** Arrows pass it by. */
  readonly passive?: boolean;
  /** It is not drawn, and the pointer cannot reach it. */
  readonly unseen?: boolean;
  /** The scroll that brings it into sight. */
  readonly scrollTo?: number;
  /** A slider's track, a card's picture, or the inside of a field. */
  readonly part?: Rect;
  readonly value?: number;
  readonly max?: number;
  readonly valueText?: string;
  readonly stage?: Stage;
}

export interface View {
  /** What lies between the story and the controls. */
  readonly ground: "none" | "title" | "veil" | "sheet";
  readonly heading?: string;
  readonly panels?: readonly Rect[];
  /** The plate under the small buttons. */
  readonly bar?: Rect | undefined;
  readonly rules?: readonly Rect[];
  readonly captions?: readonly Caption[];
  /** What it says to a screen reader: all of it, and the part to read out. */
  readonly lines?: readonly string[];
  readonly text?: string;
  readonly controls: readonly Control[];
  /** The control that has the focus at first, if not the first that can. */
  readonly first?: string | undefined;
  /** A list that wheel and drag move: by rows of `pitch` pixels, up to `most` of them. */
  readonly list?: { readonly most: number; readonly pitch: number; readonly upward: boolean };
}

export interface CaptionStyle {
  /** In the design's pixels. */
  readonly size?: number;
  readonly bold?: boolean;
  readonly align?: "left" | "center" | "right";
  /** At the top of its area, not in the middle. */
  readonly top?: boolean;
  readonly color?: Color;
}

const LABEL_SIZE = 24;
/** More than any area holds, so that a huge string costs nothing. */
const MOST_CHARACTERS = 1200;

/** Plain text in an area. What does not fit gives way to an ellipsis. */
export function caption(look: Look, text: string, area: Rect, style: CaptionStyle = {}): Caption {
  const font = look.font.styled({ size: look.px(style.size ?? LABEL_SIZE), bold: !!style.bold });
  const options = {
    width: Math.max(1, area.w),
    height: Math.max(1, area.h),
    align: style.align,
    lineHeight: 1.4,
  };
  let pages = font.layout(text.slice(0, MOST_CHARACTERS), options);
  const kept = pages[0]!.characters.map((character) => character.text);
  while (pages.length > 1 && kept.pop()) pages = font.layout(`${kept.join("").trimEnd()}…`, options);
  const page = pages[0]!;
  return {
    page,
    x: area.x,
    y: style.top ? area.y : area.y + ((area.h - page.height) >> 1),
    color: style.color,
  };
}

/** A button with its name in the middle. */
export function button(
  look: Look,
  id: string,
  label: string,
  area: Rect,
  run: Control["run"],
  more: Partial<Control> = {},
): Control {
  const captions = [caption(look, label, inset(area, look.px(4), 0), { size: 22, align: "center" })];
  return { id, kind: "button", label, area, captions, run, ...more };
}

/** A row of a menu, with its name on the left and perhaps a value on the right. */
export function item(
  look: Look,
  id: string,
  label: string,
  area: Rect,
  run: Control["run"],
  more: Partial<Control> = {},
): Control {
  const room = inset(area, look.px(24), 0);
  const captions = [caption(look, label, room, { size: 26 })];
  if (more.valueText) captions.push(caption(look, more.valueText, room, { size: 22, align: "right" }));
  return { id, kind: "item", label, area, captions, run, ...more };
}

/** `count` equal parts of an area, side by side. */
export function columns({ x, y, w, h }: Rect, count: number, gap: number): Rect[] {
  const each = Math.floor((w - gap * (count - 1)) / count);
  return Array.from({ length: count }, (_, index) => ({ x: x + index * (each + gap), y, w: each, h }));
}

/** The row of that index, in a list whose first row is `first`. */
export function row(first: Rect, index: number, gap = 0): Rect {
  return { ...first, y: first.y + index * (first.h + gap) };
}
