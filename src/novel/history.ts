// The backlog and the latest places to roll back to, as they cross a save or a hot reload.
import { MAX_TRAIL } from "../script/saves/schema.ts";
import type { StoryState } from "../script/state.ts";
import type { Line } from "./slots.ts";
import type { Recollection } from "./state.ts";

/** `returns` says, for each state of the trail, how many lines of the backlog had been read before it. */
export interface PackedHistory {
  readonly backlog: Line[];
  readonly returns: number[];
  readonly trail: StoryState[];
}

/** The end of the history that led to `now`, with at most `mostLines` lines and `mostPlaces` states. */
export function packHistory(
  history: readonly Recollection[],
  now: StoryState,
  mostLines: number,
  mostPlaces = MAX_TRAIL,
): PackedHistory {
  const lines = history.flatMap((one) => one.lines);
  const backlog = lines.slice(-mostLines);
  const places: { before: StoryState; read: number }[] = [];
  let read = backlog.length - lines.length;
  for (const { before, lines } of history) {
    // A save holds one save point, so a state from before that cannot be restored as it was.
    if (before && read >= 0 && before.savePoint === now.savePoint) places.push({ before, read });
    read += lines.length;
  }
  const kept = places.slice(-mostPlaces);
  return { backlog, returns: kept.map(({ read }) => read), trail: kept.map(({ before }) => before) };
}

export function unpackHistory(
  { backlog, returns = [] }: { backlog: readonly Line[]; returns?: readonly number[] },
  trail: readonly (StoryState | null)[],
): Recollection[] {
  const placesAt = (read: number) =>
    trail.flatMap((before, index) => (before && returns[index] === read ? { before, lines: [] } : []));
  return [
    ...backlog.flatMap((line, read) => [...placesAt(read), { before: null, lines: [line] }]),
    ...placesAt(backlog.length),
  ];
}
