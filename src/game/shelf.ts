import type { Parcel } from "../formats/parcel.ts";
import { carried } from "../gfx/carried.ts";
import { type Palette, toPalette } from "../gfx/palette.ts";
import { type Asset, type AssetRequest, type AssetSource, type OnDemand, requestKey } from "./asset.ts";
import { type Game, type GamePalette, tickRateOf } from "./game.ts";

/** A game's palette and assets, ready to use. */
export interface Stock {
  readonly palette: Palette | undefined;
  readonly assets: Readonly<Record<string, unknown>>;
  readonly shelf: Shelf;
}

interface Item {
  value?: unknown;
  /** Set while it is on its way. */
  arrival?: Promise<void>;
  /** Roughly how many bytes it holds. */
  size: number;
  /** The frame that last asked for it. */
  used: number;
}

function sizeOf(parcel: Parcel | undefined): number {
  if (parcel instanceof Uint8Array) return parcel.length;
  return typeof parcel === "object" && parcel
    ? Object.values(parcel).reduce((sum: number, part) => sum + sizeOf(part), 64)
    : 8;
}

/** Builds assets from a host's files, and keeps a bounded stock of those that are asked for on demand. */
export class Shelf implements OnDemand {
  palette: Palette | undefined;
  /** Beyond this many bytes, the assets that were least recently asked for are dropped. */
  budget = 96 << 20;
  /** What the frame in hand asked for and did not get. */
  readonly missing: Promise<void>[] = [];
  readonly #items = new Map<string, Item>();
  readonly #keys = new WeakMap<Asset, string>();
  #size = 0;
  #frame = 0;

  /** `folder` is where the files are, for a game that runs inside another. */
  constructor(
    readonly source: AssetSource,
    readonly tickRate: number,
    readonly folder?: string,
  ) {}

  startFrame(): void {
    this.#frame++;
    if (this.missing.length > 0) this.missing.length = 0;
  }

  readonly get = <Value>(asset: Asset<Value>): Value | undefined => {
    const item = this.#fetch(asset);
    if (item.arrival) this.missing.push(item.arrival);
    return item.value as Value | undefined;
  };

  readonly prefetch = (asset: Asset): void => {
    try {
      this.#fetch(asset).arrival?.catch(() => {});
    } catch {
      // It may never be needed; if it is, `get` meets the same failure and reports it.
    }
  };

  /** Builds an asset that stays loaded. */
  async load<Value>(asset: Asset<Value>): Promise<Value> {
    const request = this.#requestOf(asset);
    return this.#create(asset, request && !asset.lazy ? await this.source(request) : null);
  }

  #requestOf({ request }: Asset): AssetRequest | undefined {
    return request && this.folder ? { ...request, folder: this.folder } : request;
  }

  #create<Value>(asset: Asset<Value>, parcel: Parcel): Value {
    return asset.create(parcel, {
      palette: this.palette,
      tickRate: this.tickRate,
      shelf: this,
      request: this.#requestOf(asset),
    });
  }

  #fetch(asset: Asset): Item {
    let key = this.#keys.get(asset);
    if (key === undefined) {
      if (!asset.request) throw new TypeError("only an asset with a file can be loaded on demand");
      key = requestKey(asset.request) + (asset.variant ?? "");
      this.#keys.set(asset, key);
    }
    const item = this.#items.get(key) ?? this.#order(asset, key);
    item.used = this.#frame;
    return item;
  }

  #order(asset: Asset, key: string): Item {
    const item: Item = { size: 0, used: this.#frame };
    const receive = (parcel: Parcel): void => {
      item.value = this.#create(asset, parcel);
      item.arrival = undefined;
      // A picture can be far larger than its file: indices become true colour, and a story scales its backgrounds.
      const { width = 0, height = 0 } = Object(item.value);
      item.size = Math.max(sizeOf(parcel), 4 * width * height);
      this.#size += item.size;
      this.#trim();
    };
    const answer = this.source(this.#requestOf(asset)!);
    if (answer instanceof Promise) {
      item.arrival = answer.then(receive);
      item.arrival.catch(() => this.#items.delete(key));
    } else receive(answer);
    this.#items.set(key, item);
    return item;
  }

  #trim(): void {
    if (this.#size <= this.budget) return;
    for (const [key, item] of [...this.#items].sort((a, b) => a[1].used - b[1].used)) {
      if (this.#size <= this.budget || item.used >= this.#frame - 1) break;
      if (item.arrival) continue;
      this.#items.delete(key);
      this.#size -= item.size;
    }
  }
}

/** Whether a palette is a `paletteFrom` declaration, and not colours, one of which might be named "create". */
export function isPaletteFile(palette: GamePalette): palette is Asset<Palette> {
  return "create" in palette && typeof palette.create === "function";
}

/** Loads a game's palette and every asset that it declares. */
export async function loadStock(game: Game, source: AssetSource, folder?: string): Promise<Stock> {
  const shelf = new Shelf(source, tickRateOf(game), folder);
  const { palette } = game;
  if (carried.palettes && palette) {
    shelf.palette = isPaletteFile(palette) ? await shelf.load(palette) : toPalette(palette);
  }
  const loading = Object.entries(game.assets ?? {}).map(async ([name, asset]) => [
    name,
    await shelf.load(asset),
  ]);
  return { palette: shelf.palette, assets: Object.fromEntries(await Promise.all(loading)), shelf };
}
