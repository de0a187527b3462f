import type { Look } from "../../gfx/composer.ts";
import type { Screen } from "../../gfx/screen.ts";
import { heap } from "../../kernels/heap.ts";
import { HEADER_BYTES } from "../../kernels/layout.ts";
import { forEachBox, type Presenter } from "./presenter.ts";

/**
 * Presents through Canvas 2D, and leaves the last step of scaling to the browser. A whole scale is its
 * `pixelated`. For any other, the canvas holds the picture at the next whole scale, and is shrunk smoothly.
 */
export function canvasPresenter(): Presenter {
  const [shown, plain] = [0, 1].map(() =>
    document.createElement("canvas").getContext("2d", { alpha: false, willReadFrequently: true }),
  ) as [CanvasRenderingContext2D, CanvasRenderingContext2D];
  const { canvas } = shown;
  /** A view of the composed frame where it lies in the heap. */
  let image: ImageData | undefined;
  let viewed: Uint8Array | undefined;
  let viewedAt = 0;
  let heldLook: Look | undefined;
  let scale = 1;
  let shiftX = 0;
  let shiftY = 0;

  const put = (_screen: Screen, x: number, y: number, w: number, h: number): void =>
    (scale > 1 ? plain : shown).putImageData(image!, 0, 0, x + shiftX, y + shiftY, w, h);

  const enlarge = (_screen: Screen, left: number, top: number, w: number, h: number): void => {
    const x = left + shiftX;
    const y = top + shiftY;
    shown.drawImage(plain.canvas, x, y, w, h, x * scale, y * scale, w * scale, h * scale);
  };

  return {
    canvas,
    present(screen, shownWidth, shownHeight, whole) {
      const { width, height, look } = screen;
      const { store } = screen.composed().pen;
      const at = store.load() + HEADER_BYTES;
      if (whole || viewed !== heap.bytes || viewedAt !== at)
        image = new ImageData(new Uint8ClampedArray(heap.bytes.buffer, at, store.size), width);
      viewed = heap.bytes;
      viewedAt = at;
      const isExact = shownWidth % width === 0 && shownHeight % height === 0;
      scale = isExact ? 1 : Math.ceil(shownWidth / width);
      if (whole) {
        canvas.style.imageRendering = isExact && shownWidth > width ? "pixelated" : "auto";
        Object.assign(plain.canvas, { width, height });
        Object.assign(canvas, { width: width * scale, height: height * scale });
        shown.imageSmoothingEnabled = false;
      }
      const all = whole || look !== heldLook;
      shiftX = all ? 0 : look.x;
      shiftY = all ? 0 : look.y;
      heldLook = look;
      forEachBox(screen, all, put);
      // Writing to a canvas that has just been drawn from copies all of it, so every write comes first.
      if (scale > 1) forEachBox(screen, all, enlarge);
    },
  };
}
