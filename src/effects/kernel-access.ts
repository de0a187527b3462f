// Gets surfaces ready for the effects' kernels, which want the target's format and know no camera or clip.
import { colorTable } from "../gfx/color-table.ts";
import { PALETTE_SIZE } from "../gfx/palette.ts";
import { whole } from "../gfx/pen.ts";
import { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { type EffectKernels, effectKernels } from "../kernels/effects.ts";
import type { Size } from "../math/geometry.ts";

const solidity = new WeakMap<Store, { version: number; solid: boolean }>();

/** Whether a store hides all that it is drawn over. */
export function isSolid(store: Store): boolean {
  if (store.frame || !store.shift) return store.key < 0;
  let known = solidity.get(store);
  if (known?.version !== store.version) {
    known = { version: store.version, solid: effectKernels().isSolid(store.load()) !== 0 };
    solidity.set(store, known);
  }
  return known.solid;
}

/** An index that a table gives to no visible pixel. There always is one, since the key itself needs none. */
function spareIndex(table: Store, key: number): number {
  const indices = new Int32Array(table.bytes().slice().buffer).fill(-1, key, key + 1);
  let spare = PALETTE_SIZE - 1;
  while (indices.includes(spare)) spare--;
  return spare;
}

const conversions = new WeakMap<Store, { version: number; table: Store | undefined; store: Store }>();

/** The pixels of `picture` as a blit would put them on `target`, in a store that is not the target's. */
export function inFormatOf(target: Surface, picture: Surface): Store {
  const { store } = picture.pen;
  const { shift } = target.pen.store;
  store.frame?.flush();
  const table = store.shift
    ? undefined
    : colorTable(store, picture.colors, shift ? null : target.colors, undefined);
  if (store.shift === shift && !table && store !== target.pen.store) return store;
  const known = conversions.get(store);
  if (known?.version === store.version && known.table === table && known.store.shift === shift)
    return known.store;
  const key = shift || store.key < 0 ? -1 : table ? spareIndex(table, store.key) : store.key;
  const reusable = known?.store.shift === shift && known.store.key === key;
  const copy = new Surface(
    reusable ? known.store : new Store(store.width, store.height, shift, key),
    target.colors,
  );
  copy.clear();
  copy.blit(picture, 0, 0);
  conversions.set(store, { version: store.version, table, store: copy.pen.store });
  return copy.pen.store;
}

/** A table of words for a kernel to read. */
export function tableOf(words: Int32Array | Float32Array, rows = 1): Store {
  return new Store(words.length / rows, rows, 2, -1, new Uint8Array(words.buffer));
}

const area = { x: 0, y: 0, w: 0, h: 0 };
const sources: (Store | undefined)[] = [undefined, undefined, undefined];

/**
 * Gets the kernels ready to draw on the target at once, with their picture at (x, y), placed by the camera. They may
 * write what is visible of `size` from there, or without one all that is visible; `covers` promises that they write
 * every such pixel. The stores are those that they read. Undefined if nothing can show.
 */
export function kernelsFor(
  target: Surface,
  x: number,
  y: number,
  size: Size | undefined,
  covers: boolean,
  first: Store,
  second: Store,
  third?: Store,
): EffectKernels | undefined {
  const { pen } = target;
  const originX = x - pen.cameraX;
  const originY = y - pen.cameraY;
  const left = size ? Math.max(pen.left, originX) : pen.left;
  const top = size ? Math.max(pen.top, originY) : pen.top;
  const right = size ? Math.min(pen.right, originX + size.width) : pen.right;
  const bottom = size ? Math.min(pen.bottom, originY + size.height) : pen.bottom;
  if (!(left < right && top < bottom) || Number.isNaN(whole(originX) + whole(originY))) return undefined;
  if (target.asset !== undefined)
    throw new TypeError(`the asset ${target.asset} is read-only; draw on its clone()`);
  area.x = left;
  area.y = top;
  area.w = right - left;
  area.h = bottom - top;
  sources[0] = first;
  sources[1] = second;
  sources[2] = third;
  pen.direct(area, sources, covers);
  // Left here, they would outlive their pictures.
  sources[0] = sources[1] = sources[2] = undefined;
  const kernels = effectKernels();
  kernels.setArea(left, top, right, bottom, whole(originX), whole(originY));
  return kernels;
}
