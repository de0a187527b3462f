import { type Parcel, unpackParcel } from "../formats/parcel.ts";
import { type AssetRequest, requestKey } from "../game/asset.ts";
import type { Player } from "./player.ts";

/** The address of each converted file, by its `requestKey`: relative to the page, or a data URL. */
export type Manifest = Readonly<Record<string, string>>;

/** Gives the address of a converted file, or undefined if there is none. */
export type Locate = (
  request: AssetRequest,
  player: Player,
) => string | undefined | Promise<string | undefined>;

/** The status with which a server says that the file itself is at fault, and in its body why. */
const UNPROCESSABLE = 422;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** Fetches and reads a file, trying until it works or the game stops, and telling the player meanwhile. */
export async function fetchPatiently<Value>(
  player: Player,
  url: string,
  name: string,
  read: (response: Response) => Promise<Value>,
): Promise<Value> {
  const { signal } = player;
  let notice: HTMLElement | undefined;
  try {
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(delayMs * 2, LAST_RETRY_MS)) {
      const isRetry = delayMs > FIRST_RETRY_MS;
      let response: Response | undefined;
      try {
        response = await fetch(url, { signal, cache: isRetry ? "reload" : "default" });
        if (response.ok) return await read(response);
      } catch {
        signal.throwIfAborted();
      }
      if (response?.status === UNPROCESSABLE) throw new Error(await response.text());
      const cause = response
        ? response.ok
          ? "it is damaged"
          : `status ${response.status}`
        : "no connection";
      if (isRetry) notice ??= player.tell(`Could not load ${name} (${cause}). Trying again…`);
      await new Promise((resume) => setTimeout(resume, delayMs));
    }
  } finally {
    notice?.remove();
  }
}

/** Fetches a converted file: a packed parcel, deflated with no header. */
export async function fetchParcel(
  player: Player,
  assets: Manifest | Locate,
  request: AssetRequest,
): Promise<Parcel> {
  const url = typeof assets === "function" ? await assets(request, player) : assets[requestKey(request)];
  if (!url) throw new Error(`${request.file} is not among this game's built assets; build the game again`);
  return fetchPatiently(player, url, request.file || request.kind, async ({ body }) => {
    const inflated = new Response(body!.pipeThrough(new DecompressionStream("deflate-raw")));
    return unpackParcel(new Uint8Array(await inflated.arrayBuffer()));
  });
}
