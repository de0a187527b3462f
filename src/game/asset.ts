import type { Json, Parcel } from "../formats/parcel.ts";
import type { Palette } from "../gfx/palette.ts";

/** What a host is asked for: a file, and the kind of conversion that Node gives it. Plain data. */
export type AssetRequest = {
  readonly kind: string;
  readonly file: string;
  /** Only what changes the conversion. */
  readonly options?: Json;
  /** The folder of the game that asks, if it runs inside another; relative to the outer one's. */
  readonly folder?: string;
};

/** What an asset is built for. */
export interface AssetContext {
  /** The palette of an indexed game. */
  readonly palette: Palette | undefined;
  /** Ticks a second. */
  readonly tickRate: number;
  /** Loads further assets while the game runs. */
  readonly shelf: OnDemand;
  /** The request as the host knows it, for an asset that names a file. */
  readonly request: AssetRequest | undefined;
}

/** A declaration, such as `image("hero.png")`. It carries its own constructor, so unused kinds cost no bytes. */
export interface Asset<Value = unknown> {
  /** Absent if the asset needs no file. */
  readonly request?: AssetRequest;
  /** Set if the game need not wait for the file: the value only names it, and a host fetches it when it is used. */
  readonly lazy?: boolean;
  /** Assets that this one loads on demand. */
  readonly later?: readonly Asset[];
  /** Tells apart declarations that build different values from one request. */
  readonly variant?: string;
  /** Builds the value from the converted file, or from null if it is `lazy` or there is no `request`. */
  create(parcel: Parcel, context: AssetContext): Value;
}

/** Declarations by name, as in a game's `assets`. */
export type AssetTable = Readonly<Record<string, Asset>>;

/** The values that a table of declarations loads as. */
export type Loaded<Table extends AssetTable> = {
  readonly [Name in keyof Table]: Table[Name] extends Asset<infer Value> ? Value : never;
};

/** A host's supply of converted files. It answers at once where it can, and fails with a readable error. */
export type AssetSource = (request: AssetRequest) => Parcel | Promise<Parcel>;

/** Assets that are fetched when needed, and dropped again when many have been. For `draw`, never for state. */
export interface OnDemand {
  /**
   * The asset, or undefined if it is still on its way. A frame that met undefined is never shown: the game
   * waits, and is drawn again when the asset has come.
   */
  get<Value>(asset: Asset<Value>): Value | undefined;
  /** Starts to fetch an asset that will soon be needed. */
  prefetch(asset: Asset): void;
}

/** The same string for requests that give the same parcel. Built games find their files by it. */
export function requestKey({ kind, file, options, folder }: AssetRequest): string {
  return JSON.stringify([kind, folder ?? "", file, options ?? null]);
}

/**
 * Declares the shelf from which `draw` takes assets that are too many to load at the start. `later` lists
 * them, so that a build knows what to ship.
 */
export function onDemand(later: readonly Asset[]): Asset<OnDemand> {
  return { later, create: (_parcel, context) => context.shelf };
}
