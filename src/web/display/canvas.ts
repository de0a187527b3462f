import { carried } from "../../gfx/carried.ts";
import type { Screen } from "../../gfx/screen.ts";
import { loadAll, Store } from "../../gfx/store.ts";
import { enlargeKernels } from "../../kernels/enlarge.ts";
import { heap } from "../../kernels/heap.ts";
import { HEADER_BYTES } from "../../kernels/layout.ts";
import { forEachBox, type Presenter } from "./presenter.ts";

/** Enlarged rows are sent this many at a time, while they are still in the cache. */
const STRIP_ROWS = 32;
/** The rows above those, in which the kernels keep their plan and their two lines. */
const SCRATCH_ROWS = 5;

/**
 * Presents through Canvas 2D. A whole scale is left to the browser's `pixelated`. At any other, the canvas is given
 * device pixels, since a browser with no GPU is several times slower to scale smoothly.
 */
export function canvasPresenter(): Presenter {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true })!;
  /** The composed frame and then, at a fractional scale, the strip. */
  const stores: Store[] = [];
  /** A view of the last of those, where it lies in the heap. */
  let image: ImageData;
  let viewed: Uint8Array | undefined;
  let viewedAt = 0;
  let lookVersion = 0;
  let shiftX = 0;
  let shiftY = 0;

  function enlarge({ width, height }: Screen, x: number, y: number, w: number, h: number): void {
    const { width: shownWidth, height: shownHeight } = canvas;
    const left = Math.max(Math.floor((x * shownWidth) / width), 0);
    const count = Math.min(Math.ceil(((x + w) * shownWidth) / width), shownWidth) - left;
    const bottom = Math.min(Math.ceil(((y + h) * shownHeight) / height), shownHeight);
    const stride = stores[1]!.width << 2;
    const target = viewedAt + SCRATCH_ROWS * stride;
    const source = stores[0]!.address + HEADER_BYTES;
    const { planColumns, enlargeRows } = enlargeKernels();
    planColumns(viewedAt, left, count, width, shownWidth);
    for (
      let top = Math.max(Math.floor((y * shownHeight) / height), 0);
      count > 0 && top < bottom;
      top += STRIP_ROWS
    ) {
      const rows = Math.min(bottom - top, STRIP_ROWS);
      enlargeRows(target, stride, viewedAt, count, source, width, top, rows, height, shownHeight);
      context.putImageData(image, left, top - SCRATCH_ROWS, 0, SCRATCH_ROWS, count, rows);
    }
  }

  function put(screen: Screen, x: number, y: number, w: number, h: number): void {
    if (carried.fitting && stores.length > 1) enlarge(screen, x + shiftX, y + shiftY, w, h);
    else context.putImageData(image, 0, 0, x + shiftX, y + shiftY, w, h);
  }

  return {
    canvas,
    present(screen, shownWidth, shownHeight, whole) {
      const { width, height, look } = screen;
      if (whole) {
        const isExact = shownWidth % width === 0 && shownHeight % height === 0;
        canvas.style.imageRendering = shownWidth > width ? "pixelated" : "auto";
        canvas.width = isExact ? width : shownWidth;
        canvas.height = isExact ? height : shownHeight;
        stores.length = 1;
        if (carried.fitting && !isExact)
          stores.push(new Store((shownWidth + 3) & ~3, SCRATCH_ROWS + STRIP_ROWS, 2, -1));
      }
      stores[0] = screen.composed().pen.store;
      loadAll(stores);
      const sent = stores[stores.length - 1]!;
      const at = sent.address + HEADER_BYTES;
      if (whole || viewed !== heap.bytes || viewedAt !== at)
        image = new ImageData(new Uint8ClampedArray(heap.bytes.buffer, at, sent.size), sent.width);
      viewed = heap.bytes;
      viewedAt = at;
      const all = whole || look.version !== lookVersion;
      if (carried.looks) {
        shiftX = all ? 0 : look.x;
        shiftY = all ? 0 : look.y;
      }
      lookVersion = look.version;
      forEachBox(screen, all, put);
    },
  };
}
