import type { Rect } from "../../math/geometry.ts";
import type { Player } from "../player.ts";

/** A tint that lasted one frame would be too brief to see. */
const FADE_FRAMES = 12;

/** Lays a tint over the rectangles that the last frame redrew, and a fading one over those before. */
export class RedrawTint {
  enabled = false;
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "tint" });
  #recent: Rect[][] = [];
  #frames = 0;

  show({ session, display }: Player): void {
    const canvas = this.#canvas;
    if (!this.enabled || !session) {
      canvas.remove();
      this.#recent = [];
      this.#frames = 0;
      return;
    }
    const { width, height, changed, look, frames } = session.screen;
    if (frames !== this.#frames) this.#recent = [changed, ...this.#recent].slice(0, FADE_FRAMES);
    this.#frames = frames;
    if (canvas.parentNode !== display.picture) display.picture.append(canvas);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d")!;
    context.clearRect(0, 0, width, height);
    for (const [age, rects] of [...this.#recent.entries()].reverse()) {
      context.fillStyle = `rgb(255 79 163 / ${0.55 * (1 - age / FADE_FRAMES)})`;
      for (const { x, y, w, h } of rects) {
        context.clearRect(x + look.x, y + look.y, w, h);
        context.fillRect(x + look.x, y + look.y, w, h);
      }
    }
  }
}
