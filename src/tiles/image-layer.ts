import type { BlitOptions } from "../gfx/options.ts";
import type { Surface } from "../gfx/surface.ts";
import type { LayerPainter, View } from "./layer-painter.ts";

/** Draws a picture, once or over and over. */
export class ImageLayer implements LayerPainter {
  readonly #options: BlitOptions | undefined;

  constructor(
    readonly picture: Surface | undefined,
    readonly repeat: { readonly repeatX: boolean; readonly repeatY: boolean },
    opacity: number,
  ) {
    this.#options = opacity < 1 ? { alpha: opacity } : undefined;
  }

  paint(target: Surface, view: View): void {
    const { picture } = this;
    if (!picture) return;
    const { repeatX, repeatY } = this.repeat;
    const { width, height } = picture;
    const left = repeatX ? Math.floor(view.left / width) : 0;
    const top = repeatY ? Math.floor(view.top / height) : 0;
    const columns = repeatX ? Math.ceil(view.right / width) - left : 1;
    const rows = repeatY ? Math.ceil(view.bottom / height) - top : 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        target.blit(picture, view.x + (left + column) * width, view.y + (top + row) * height, this.#options);
      }
    }
  }
}
