import type { InputEvent } from "./input.ts";
import type { InputLog, Records, Session } from "./session.ts";

export const REPLAY_FORMAT = "utsushi-replay";
export const REPLAY_VERSION = 1;

/** All that is needed to run a session again. Its file is this, as JSON. */
export interface Replay {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: typeof REPLAY_VERSION;
  /** The game's id, if it has one. */
  readonly game?: string;
  readonly seed: number;
  /** What storage held at the start. */
  readonly records: Records;
  readonly ticks: number;
  readonly input: Readonly<InputLog>;
  /** Three hexadecimal digits of the state's hash after each tick. */
  readonly checks?: string;
}

/** The replay of a session so far. It has no `checks`: `withChecks` adds them. */
export function replayOf<State>({ game, seed, firstRecords, world, log }: Session<State>): Replay {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: game.id,
    seed,
    records: firstRecords,
    ticks: world.tick,
    input: [...log],
  };
}

/** The events that a log holds for one tick. */
export function eventsAt(log: Readonly<InputLog>, tick: number): readonly InputEvent[] {
  let low = 0;
  for (let high = log.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (log[middle]![0] < tick) low = middle + 1;
    else high = middle;
  }
  return log[low]?.[0] === tick ? (log[low]!.slice(1) as InputEvent[]) : [];
}
