import type { Player } from "../player.ts";

/** Lays a tint over the rectangles that the last frame redrew. */
export class RedrawTint {
  enabled = false;
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "tint" });

  show({ session, display }: Player): void {
    const canvas = this.#canvas;
    if (!this.enabled || !session) {
      canvas.remove();
      return;
    }
    const { width, height, changed, look } = session.screen;
    if (canvas.parentNode !== display.picture) display.picture.append(canvas);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d")!;
    context.clearRect(0, 0, width, height);
    context.fillStyle = "#ff4fa366";
    for (const { x, y, w, h } of changed) context.fillRect(x + look.x, y + look.y, w, h);
  }
}
