import { requestKey } from "../game/asset.ts";
import { fetchPatiently, type Locate } from "./fetching.ts";

/** Where each converted file lies in a file that it shares with others, by its `requestKey`. */
export type PackManifest = Readonly<Record<string, readonly [pack: string, start: number, end: number]>>;

/** Finds assets in shared files, which a zip has when one each would be more than its host allows. */
export function locateInPacks(manifest: PackManifest): Locate {
  const packs: Record<string, Promise<Blob>> = {};
  const addresses: Record<string, string> = {};
  return async (request, player) => {
    const key = requestKey(request);
    if (!manifest[key]) return undefined;
    const [pack, start, end] = manifest[key];
    packs[pack] ??= fetchPatiently(player, pack, request.file || request.kind, (response) => response.blob());
    const blob = await packs[pack];
    addresses[key] ??= URL.createObjectURL(blob.slice(start, end));
    return addresses[key];
  };
}
