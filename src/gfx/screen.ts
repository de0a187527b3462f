import { checkPictureSize } from "../formats/picture.ts";
import { clamp, type Point, type Rect } from "../math/geometry.ts";
import { carried } from "./carried.ts";
import { Composer, type Look } from "./composer.ts";
import { brightenPalette } from "./derived-palette.ts";
import { Frame, type Redraw } from "./frame.ts";
import { checkKind } from "./misuse.ts";
import { type Palette, type PaletteColors, toPalette } from "./palette.ts";
import { whole } from "./pen.ts";
import { Store } from "./store.ts";
import { Surface } from "./surface.ts";
import type { Transition } from "./transition.ts";

let latestLook = 0;

/**
 * The surface that a game draws on. Each frame starts cleared, to black or to index 0, and with nothing left
 * over from the last; yet only what differs from the last frame is really drawn.
 */
export class Screen<Name extends string = string> extends Surface<Name> {
  /** How many frames have been finished. */
  frames = 0;
  /** @internal The look of the finished frame. It is changed in place. */
  readonly look: Look;
  readonly #frame: Frame;
  #x = 0;
  #y = 0;
  #brightness = 0;
  #pinned: readonly number[] | undefined;
  #palette: Palette | undefined;
  /** The two pictures of each transition in a frame, kept so that they too redraw only what changed. */
  readonly #scenes: Screen[] = [];
  #scenesUsed = 0;
  #composer: Composer | undefined;

  /** An indexed screen if it is given a palette, or else a true-colour one. */
  constructor(width: number, height: number, colors?: Palette | PaletteColors<Name>) {
    if (carried.ownSurfaces) checkPictureSize("the screen", width, height);
    const palette = carried.palettes && colors ? toPalette(colors) : undefined;
    super(new Store(width, height, palette ? 0 : 2, -1), palette);
    this.#frame = new Frame(this.pen);
    this.#palette = palette;
    this.look = { x: 0, y: 0, brightness: 0, palette, version: ++latestLook };
    if (!palette) this.clear(0);
  }

  /** Records what `draw` draws as one frame, and then puts it on the screen. Hosts call this. */
  frame(draw: (screen: this) => void): void {
    this.#record(draw, this);
  }

  #record<Target>(draw: (screen: Target) => void, target: Target): void {
    const frame = this.#frame;
    if (frame.open) throw new Error("this screen is already in a frame");
    this.#x = this.#y = this.#brightness = this.#scenesUsed = 0;
    this.#palette = this.colors;
    frame.begin();
    this.pen.frame = frame;
    try {
      this.clear(0);
      draw(target);
    } finally {
      this.pen.frame = undefined;
      frame.finish();
      if (carried.palettes || carried.looks) this.#settleLook();
      this.frames++;
    }
  }

  /** How this frame is drawn; "changed" unless it is set in this `draw`. */
  get redraw(): Redraw {
    return this.#frame.redraw;
  }

  set redraw(mode: Redraw) {
    if (carried.vetting && mode === "over" && this.#frame.isCleared())
      throw new Error(
        'set redraw to "over" at the top of draw; by now the screen has been read, and so cleared',
      );
    this.#frame.redraw = mode;
  }

  /** The rectangles that the last finished frame redrew. They may overlap. */
  get changed(): Rect[] {
    const { boxes, boxCount } = this.#frame;
    return Array.from({ length: boxCount }, (_, index) => {
      const [x = 0, y = 0, right = 0, bottom = 0] = boxes.subarray(index * 4);
      return { x, y, w: right - x, h: bottom - y };
    });
  }

  /** The area of all that the last finished frame drew, a pixel counting once for each call that reached it. */
  get pixelsWritten(): number {
    return this.#frame.pixelsWritten;
  }

  /** The colours in which this frame is shown. Setting it redraws nothing, and names keep their indices. */
  override get palette(): Palette | undefined {
    return this.#palette;
  }

  override set palette(colors: Palette | PaletteColors) {
    if (carried.palettes && this.isIndexed) this.#palette = toPalette(colors);
    else throw new TypeError("a true-colour screen has no palette");
  }

  /** Moves this whole frame on the display, with no redraw. The uncovered edge is black. */
  offset(by: Point): void {
    if (carried.vetting) checkKind(by?.x, "number", "offset({ x, y })");
    this.#x = whole(by.x) | 0;
    this.#y = whole(by.y) | 0;
  }

  /** Adds −255 to 255 to each channel of this whole frame, with no redraw. `pinned` indices keep their colour. */
  brightness(amount: number, options?: { readonly pinned?: readonly number[] }): void {
    if (carried.vetting) checkKind(amount, "number", "brightness(−80), or brightness(fade.at(tick))");
    this.#brightness = clamp(Math.round(amount), -255, 255) | 0;
    this.#pinned = options?.pinned;
  }

  /** Draws one moment of a transition between what two callbacks draw. Each starts from a cleared screen. */
  transition(
    effect: Transition,
    tick: number,
    drawOld: (screen: this) => void,
    drawNew: (screen: this) => void,
  ): void {
    if (carried.vetting) checkKind(effect?.draw, "function", "transition(mosaic(), tick, drawOld, drawNew)");
    effect.draw(this, this.#scene(drawOld), this.#scene(drawNew), tick);
  }

  /** The frame as the display shows it, with its palette, brightness and offset, as top-down RGBA bytes. */
  override toRGBA(): Uint8Array {
    return this.composed().read();
  }

  /** @internal The frame as the display shows it, in true colour. It is updated only where it changed. */
  composed(): Surface {
    const { look } = this;
    if ((carried.palettes && look.palette) || (carried.looks && (look.x || look.y || look.brightness))) {
      this.#composer ??= new Composer(this.#frame);
      return this.#composer.compose(look);
    }
    return this;
  }

  /** Lends this screen's identity to a spare one, so that callbacks may use either their argument or ours. */
  #scene(draw: (screen: this) => void): Screen {
    this.#scenes[this.#scenesUsed] ??= new Screen(this.width, this.height, this.colors);
    const scene = this.#scenes[this.#scenesUsed++]!;
    const { pen } = this;
    this.pen = scene.pen;
    try {
      scene.#record(draw, this);
    } finally {
      this.pen = pen;
    }
    return scene;
  }

  #settleLook(): void {
    const { look } = this;
    let palette = this.#palette;
    if (carried.looks && palette && this.#brightness)
      palette = brightenPalette(palette, this.#brightness, this.#pinned);
    if (palette !== look.palette && !palette?.equals(look.palette!)) {
      look.palette = palette;
      look.version = ++latestLook;
    }
    const brightness = palette ? 0 : this.#brightness;
    if (carried.looks && (look.x !== this.#x || look.y !== this.#y || look.brightness !== brightness)) {
      look.x = this.#x;
      look.y = this.#y;
      look.brightness = brightness;
      look.version = ++latestLook;
    }
  }
}
