import type { HostRequest } from "../game/host.ts";
import type { Records, Session } from "../game/session.ts";
import type { Player } from "./player.ts";

/** The moments at which a part is called. Those of each frame should allocate nothing. */
export interface Hooks {
  /** What the game's records hold at the start. */
  readonly records?: Records;
  /** A session has begun, or has been swapped in. */
  start?(session: Session): void;
  /** A frame has begun, and its ticks are about to run. */
  poll?(): void;
  /** A tick has run. */
  tick?(session: Session): void;
  /** The game has asked for something. Every part sees every request. */
  request?(request: HostRequest): void;
  /** A frame is over. It was shown unless `player.waiting` is set. */
  frame?(session: Session): void;
  /** The game has been paused or has failed, or goes on again. */
  pause?(paused: boolean): void;
  /** The game has failed. True says that this part has shown the error, so the usual notice is left out. */
  fail?(error: unknown): boolean | undefined;
}

/** An optional piece of the web host. It is set up while assets load, and the game waits for it. */
export type Part = (player: Player) => Hooks | undefined | Promise<Hooks | undefined>;

type Moment = Exclude<keyof Hooks, "records" | "fail">;

/** Calls one hook of every part. It counts, since an iterator is garbage until the engine optimises it away. */
export function notify<Name extends Moment>(
  parts: readonly Hooks[],
  moment: Name,
  argument?: Parameters<Required<Hooks>[Name]>[0],
): void {
  for (let at = 0; at < parts.length; at++) parts[at]![moment]?.(argument as never);
}
