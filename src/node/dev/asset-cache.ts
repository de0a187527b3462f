import { basename } from "node:path";
import { type AssetRequest, requestKey } from "../../game/asset.ts";
import { assetSource } from "../assets/convert.ts";
import { foldName, type ProjectFolder } from "../assets/folder.ts";
import { deflateParcel } from "../build/cargo.ts";

const MOST_BYTES = 128 << 20;
/** Over loopback, compressing takes longer than sending. */
const STORED = 0;

/** Converts assets for a page, and remembers each until a file that went into it changes. */
export class AssetCache {
  readonly #entries = new Map<string, { bytes: Uint8Array; names: readonly string[] }>();
  #size = 0;
  #changes = 0;
  #turn: Promise<unknown> = Promise.resolve();

  /** They are converted one at a time, so that it is known which files each one read. */
  get(request: AssetRequest, folder: ProjectFolder): Promise<Uint8Array> {
    const result = this.#turn.then(
      () => this.#entries.get(requestKey(request))?.bytes ?? this.#convert(request, folder),
    );
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Any file of the same name counts, since a new one can come before the old in the order of search. */
  forget(path: string): void {
    this.#changes++;
    const name = foldName(basename(path));
    for (const [key, { names }] of this.#entries) if (names.includes(name)) this.#drop(key);
  }

  async #convert(request: AssetRequest, folder: ProjectFolder): Promise<Uint8Array> {
    const changes = this.#changes;
    folder.used.clear();
    const bytes = await deflateParcel(await assetSource(folder)(request), STORED);
    if (changes !== this.#changes) return bytes;
    this.#entries.set(requestKey(request), {
      bytes,
      names: [...folder.used].map((path) => foldName(basename(path))),
    });
    this.#size += bytes.length;
    for (const key of this.#entries.keys()) if (this.#size > MOST_BYTES) this.#drop(key);
    return bytes;
  }

  #drop(key: string): void {
    this.#size -= this.#entries.get(key)!.bytes.length;
    this.#entries.delete(key);
  }
}
