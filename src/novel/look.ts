import { type Color, channels, rgb, toPixel } from "../gfx/color.ts";
import { clamp, lerp, type Rect } from "../math/geometry.ts";
import type { Typeface } from "../text/typeface.ts";
import type { Setting } from "./story-data.ts";

/** Menus are designed for a screen of at least this size, and scaled to the real one. */
const DESIGN_WIDTH = 960;
const DESIGN_HEIGHT = 720;

const CLASSIC_SIZE = 20;
const CLASSIC_MARGIN = 20;
/** The pitch of `.story` text, as a multiple of its size. It leaves room for ruby. */
export const LINE_HEIGHT = 1.6;

/** A colour at another opacity, 0 to 1 times its own. It is signed, since a larger number is boxed at each call. */
export function faded(color: Color, opacity: number): number {
  const pixel = toPixel(color);
  return rgb(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, (pixel >>> 24) * opacity) | 0;
}

/** An opaque colour that lies `amount` of the way from one to another. */
function mixed(from: Color, to: Color, amount: number): number {
  const [a, b] = [channels(from), channels(to)];
  return rgb(lerp(a[0], b[0], amount), lerp(a[1], b[1], amount), lerp(a[2], b[2], amount));
}

/** A rectangle less a margin on each side. */
export function inset({ x, y, w, h }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

/** A story's theme, worked out for its screen: every colour, and where its text goes. */
export class Look {
  readonly screen: Rect;
  /** Whether the entry is a classic script. */
  readonly classic: boolean;
  readonly ruby: boolean;
  readonly colors;
  readonly corners: number;
  readonly storyFont: Typeface;
  readonly classicFont: Typeface;
  /** Where text goes unless `#set_text_area` says otherwise. */
  readonly areas: Readonly<Record<"adv" | "nvl" | "classic", Rect>>;
  /** The room for the row of small buttons. */
  readonly bar: Rect;
  /** Where the title's words, or its logo, stand. */
  readonly title: Rect;
  readonly #unit: number;

  constructor(
    { size: [width, height], layout, theme, ruby }: Setting,
    readonly font: Typeface,
  ) {
    this.#unit = Math.min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT);
    this.screen = { x: 0, y: 0, w: width, h: height };
    this.classic = layout === "classic";
    this.ruby = ruby;
    this.corners = theme.corners ?? this.px(12);
    const { text = "#f6f1e7", accent = "#f0c987", box = "#11141fd8", panel = "#11141f" } = theme;
    this.colors = {
      text: faded(text, 1),
      accent: faded(accent, 1),
      box: faded(box, 1),
      panel: mixed(panel, panel, 0),
      muted: faded(text, 0.74),
      faint: faded(text, 0.42),
      /** Hairlines, and the faces of buttons on a panel. */
      line: faded(text, 0.16),
      well: faded(text, 0.06),
      /** What has the focus. */
      highlight: faded(accent, 0.24),
      wash: faded(accent, 0.1),
      /** Over the story: under NVL text, a small menu and a large one. */
      page: faded(box, 0.9),
      veil: faded(panel, 0.66),
      sheet: faded(panel, 0.93),
      shadow: faded(panel, 0.7),
      /** On the title screen: behind the menu, and along the foot where there is no picture. */
      shade: faded(mixed(panel, panel, 0), 0.92),
      dawn: mixed(panel, accent, 0.3),
      classic: faded(theme.text ?? rgb(150, 230, 230), 1),
    };
    this.storyFont = font.styled({ size: theme.textSize ?? Math.max(10, this.px(27)) });
    this.classicFont = font.styled({ size: theme.textSize ?? CLASSIC_SIZE });
    this.bar = { x: 0, y: height - this.px(48), w: width, h: this.px(48) };
    this.title = {
      x: this.px(96),
      y: this.centered(0, DESIGN_HEIGHT).y + this.px(56),
      w: Math.min(width - this.px(192), this.px(760)),
      h: this.px(200),
    };
    const column = Math.min(width - this.px(136), this.px(1000));
    const x = (width - column) >> 1;
    const { height: tall } = this.storyFont.layout(`${"x\n".repeat((theme.lines ?? 4) - 1)}x`, {
      lineHeight: LINE_HEIGHT,
      rubyRoom: true,
    })[0]!;
    const h = clamp(tall, 1, Math.max(1, this.bar.y - this.px(80)));
    this.areas = {
      adv: { x, y: this.bar.y - this.px(16) - h, w: column, h },
      nvl: { x, y: this.px(48), w: column, h: this.bar.y - this.px(56) },
      classic: inset(this.screen, CLASSIC_MARGIN),
    };
  }

  /** A length of the design, in this screen's pixels. */
  px(length: number): number {
    return Math.max(1, Math.round(length * this.#unit));
  }

  /** The text box round an area of text. */
  boxAround({ x, y, w, h }: Rect): Rect {
    return { x: x - this.px(40), y: y - this.px(18), w: w + this.px(80), h: h + this.px(34) };
  }

  /** A rectangle of the design's `width` and `height`, in the middle of the screen. */
  centered(width: number, height: number): Rect {
    const [w, h] = [this.px(width), this.px(height)];
    return { x: (this.screen.w - w) >> 1, y: (this.screen.h - h) >> 1, w, h };
  }
}
