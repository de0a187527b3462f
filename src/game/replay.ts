import type { InputEvent } from "./input.ts";
import { firstFrom, type InputEntry } from "./input-log.ts";
import type { Records, Session } from "./session.ts";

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
  readonly input: readonly InputEntry[];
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
    input: log.unpack(),
  };
}

/** The events that a replay's input holds for one tick. */
export function eventsAt(input: Replay["input"], tick: number): readonly InputEvent[] {
  const entry = input[firstFrom(tick, input.length, (index) => input[index]![0])];
  return entry?.[0] === tick ? (entry.slice(1) as InputEvent[]) : [];
}
