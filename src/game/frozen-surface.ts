// Copying a surface whole for each snapshot would cost gigabytes a minute, so a frozen one shares its unchanged
// bands of rows with the copy before it.
import type { Palette } from "../gfx/palette.ts";
import { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";

const BAND_ROWS = 16;

/** Every band starts on a multiple of eight bytes. Only the last can end between two. */
function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const count = a.length >> 3;
  const ours = new BigInt64Array(a.buffer, a.byteOffset, count);
  const theirs = new BigInt64Array(b.buffer, b.byteOffset, count);
  for (let at = 0; at < count; at++) if (ours[at] !== theirs[at]) return false;
  for (let at = count << 3; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The last frozen copy of a store, and the version that the store had then. */
const lastFrozen = new WeakMap<Store, readonly [frozen: FrozenSurface, version: number]>();

/** A surface's pixels at one moment. */
export class FrozenSurface {
  readonly #bands: Uint8Array[] = [];
  readonly #format: readonly [width: number, height: number, shift: 0 | 2, key: number];
  readonly #palette: Palette | undefined;

  constructor(surface: Surface) {
    const { store } = surface.pen;
    const bytes = store.bytes();
    const [before, version = 0] = lastFrozen.get(store) ?? [];
    // The store's box of changes is of use only if it reaches back to the last copy.
    const [top, bottom] =
      store.version === version
        ? [0, 0]
        : store.changedSince <= version
          ? [store.top, store.bottom]
          : [0, store.height];
    const oldBands = before ? before.#bands : [];
    const rowBytes = store.width << store.shift;
    for (let row = 0; row < store.height; row += BAND_ROWS) {
      let band = oldBands[row / BAND_ROWS];
      if (!band || (row < bottom && row + BAND_ROWS > top)) {
        const now = bytes.subarray(row * rowBytes, (row + BAND_ROWS) * rowBytes);
        if (!band || !sameBytes(band, now)) band = now.slice();
      }
      this.#bands.push(band);
    }
    this.#format = [store.width, store.height, store.shift, store.key];
    this.#palette = surface.colors;
    store.seen = true;
    lastFrozen.set(store, [this, store.version]);
  }

  thaw(): Surface {
    const [width, height, shift] = this.#format;
    const bytes = new Uint8Array((width * height) << shift);
    for (const [index, band] of this.#bands.entries()) bytes.set(band, (index * BAND_ROWS * width) << shift);
    const store = new Store(...this.#format, bytes);
    store.pristine = false;
    lastFrozen.set(store, [this, store.version]);
    return new Surface(store, this.#palette);
  }
}
