// Makes a screen's picture as the display shows it, for Canvas 2D and for files. WebGL does the same in a shader.
import { drawKernels } from "../kernels/draw.ts";
import { heap } from "../kernels/heap.ts";
import { HEADER_BYTES, MAPPED_ROW, OPACITY, SOLID } from "../kernels/layout.ts";
import type { Rect } from "../math/geometry.ts";
import { carried } from "./carried.ts";
import { BLACK } from "./color.ts";
import type { Frame } from "./frame.ts";
import { PALETTE_SIZE, type Palette } from "./palette.ts";
import { rect } from "./shapes.ts";
import { loadAll, Store } from "./store.ts";
import { Surface } from "./surface.ts";

/** What is done to the drawn pixels on their way to the display. Changing it redraws nothing. */
export interface Look {
  x: number;
  y: number;
  /** Added to each channel of a true-colour screen. An indexed one has it in `palette` already. */
  brightness: number;
  palette: Palette | undefined;
  /** Changes with any of those. No two screens ever have the same. */
  version: number;
}

/** Keeps a true-colour copy of one screen, and updates it only where that changed. */
export class Composer {
  readonly #frame: Frame;
  readonly #result: Surface;
  /** The screen as a source, and its whole area. */
  #whole: { source: Surface; area: Rect } | undefined;
  readonly #stores: readonly [target: Store, source: Store];
  /** What the copy shows. */
  #lookVersion = 0;
  #version = 0;

  constructor(frame: Frame) {
    const target = new Store(frame.screen.width, frame.screen.height, 2, -1);
    this.#frame = frame;
    this.#result = new Surface(target);
    this.#stores = [target, frame.screen];
  }

  compose(look: Look): Surface {
    const frame = this.#frame;
    frame.flush();
    const { version } = frame.screen;
    const looksAlike = look.version === this.#lookVersion;
    if (looksAlike && version === this.#version) return this.#result;
    if (!this.#lookVersion || (!looksAlike && (look.x || look.y))) this.#blacken();
    if (carried.palettes && look.palette) {
      this.#expand(look, looksAlike && frame.leadsFrom(this.#version));
    } else if (carried.looks) this.#brighten(look);
    this.#lookVersion = look.version;
    this.#version = version;
    return this.#result;
  }

  /** This takes no kernel, since an indexed game may carry none for true colour. */
  #blacken(): void {
    const target = this.#stores[0];
    const start = target.load() + HEADER_BYTES;
    target.willChange(0, 0, target.width, target.height);
    heap.words.fill(BLACK, start >> 2, (start + target.size) >> 2);
    heap.words[(target.address + OPACITY) >> 2] = SOLID;
  }

  #expand(look: Look, onlyBoxes: boolean): void {
    const { boxes, boxCount, screen } = this.#frame;
    // Drawing what reads the copy would spoil the table.
    if (this.#stores[0].readers) heap.flush();
    loadAll(this.#stores);
    heap.words.set(look.palette!.pixels, MAPPED_ROW >> 2);
    drawKernels().overBlack(MAPPED_ROW, PALETTE_SIZE);
    if (!onlyBoxes) this.#expandBox(look, 0, 0, screen.width, screen.height);
    for (let at = 0; onlyBoxes && at < boxCount * 4; at += 4)
      this.#expandBox(look, boxes[at]!, boxes[at + 1]!, boxes[at + 2]!, boxes[at + 3]!);
  }

  #expandBox({ x, y }: Look, fromX: number, fromY: number, toX: number, toY: number): void {
    const target = this.#stores[0];
    const left = Math.max(fromX + x, 0);
    const top = Math.max(fromY + y, 0);
    const right = Math.min(toX + x, target.width);
    const bottom = Math.min(toY + y, target.height);
    if (left >= right || top >= bottom) return;
    target.willChange(left, top, right, bottom);
    drawKernels().expand(target.address, this.#stores[1].address, MAPPED_ROW, left, top, right, bottom, x, y);
  }

  #brighten({ x, y, brightness }: Look): void {
    const { width: w, height: h, pen } = this.#result;
    this.#whole ??= { source: new Surface(this.#frame.screen), area: { x: 0, y: 0, w, h } };
    this.#result.blit(this.#whole.source, x, y);
    if (!brightness) return;
    pen.direct(this.#whole.area, this.#stores, false);
    drawKernels().brighten(pen.store.address, brightness);
    // What the offset uncovers stays black.
    rect(pen, x < 0 ? w + x : 0, 0, Math.abs(x), h, BLACK, 1);
    rect(pen, 0, y < 0 ? h + y : 0, w, Math.abs(y), BLACK, 1);
  }
}
