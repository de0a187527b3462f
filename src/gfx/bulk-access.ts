// Callers get copies, since a view of the heap would go stale as soon as they drew anything.
import { intersection, type Rect } from "../math/geometry.ts";
import type { Pen } from "./pen.ts";
import type { Store } from "./store.ts";

function inside(store: Store, area: Rect | undefined): Rect {
  const all = { x: 0, y: 0, w: store.width, h: store.height };
  if (!area) return all;
  const { floor } = Math;
  const part = intersection(all, { x: floor(area.x), y: floor(area.y), w: floor(area.w), h: floor(area.h) });
  return part.w > 0 && part.h > 0 ? part : { x: 0, y: 0, w: 0, h: 0 };
}

/** Calls `copy` for each run of the area, with its offsets in the store and in a packed copy, and its length. */
function eachRow(
  store: Store,
  { x, y, w, h }: Rect,
  copy: (stored: number, packed: number, size: number) => void,
): void {
  const rows = w === store.width ? 1 : h;
  const size = (w * (w === store.width ? h : 1)) << store.shift;
  for (let row = 0; row < rows; row++) copy(((y + row) * store.width + x) << store.shift, row * size, size);
}

export function readPixels(store: Store, area?: Rect): Uint8Array {
  const part = inside(store, area);
  const bytes = new Uint8Array((part.w * part.h) << store.shift);
  const all = store.bytes();
  eachRow(store, part, (stored, packed, size) => bytes.set(all.subarray(stored, stored + size), packed));
  return bytes;
}

export function editPixels(pen: Pen, change: (bytes: Uint8Array, area: Rect) => void, area?: Rect): void {
  const { store } = pen;
  const part = inside(store, area);
  const bytes = readPixels(store, part);
  change(bytes, part);
  // A screen is always opaque.
  if (store.frame && store.shift) for (let at = 3; at < bytes.length; at += 4) bytes[at] = 255;
  pen.direct(part, [], true, () => {
    const all = store.bytes();
    eachRow(store, part, (stored, packed, size) => all.set(bytes.subarray(packed, packed + size), stored));
  });
}
