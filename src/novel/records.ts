// What outlives a playthrough: settings, globals and endings, and read marks. A record that cannot be read is
// moved aside, never replaced.
import * as v from "valibot";
import { InputError } from "../formats/input-error.ts";
import type { Json } from "../formats/parcel.ts";
import { listMarks, type Marks, withMark } from "../script/marks.ts";
import { packReadMarks, unpackReadMarks } from "../script/saves/read-marks.ts";
import type { Memory } from "../script/state.ts";
import { notify } from "./menus.ts";
import { type Settings, settingsSchema } from "./settings.ts";
import { type Player, type PlayerState, wordsOf } from "./state.ts";

/** Storing read marks costs more as more is read, so it is put off for longer. */
const MARKS_TICKS = 20;
const MOST_MARKS_TICKS = 1800;

const memorySchema = v.object({
  globals: v.pipe(
    v.array(v.tuple([v.string(), v.union([v.pipe(v.number(), v.finite()), v.string(), v.boolean()])])),
    v.transform((entries) => Object.fromEntries(entries)),
  ),
  endings: v.array(v.string()),
});

/** Reads a stored memory. Throws an InputError if it is damaged. */
export function parseMemory(data: unknown): Memory {
  const result = v.safeParse(memorySchema, data, { abortEarly: true });
  if (!result.success) throw new InputError("the record of endings is damaged");
  return result.output;
}

/** Takes on the memory that a step gave, and stores it if it is new. */
export function remember({ state, host }: Player, memory: Memory): void {
  if (memory === state.memory) return;
  state.memory = memory;
  host.saves.set("memory", { globals: Object.entries(memory.globals), endings: memory.endings });
}

/** One memory with all that another knows. Where they differ, the first wins. */
export function joinMemories(first: Memory, second: Memory): Memory {
  return {
    globals: { ...second.globals, ...first.globals },
    endings: [...new Set([...first.endings, ...second.endings])],
  };
}

export function markRead(state: PlayerState, mark: number): void {
  const read = withMark(state.read, mark);
  if (read === state.read) return;
  state.read = read;
  state.saving.marksTicks ||= Math.min(MARKS_TICKS * (1 + read.length), MOST_MARKS_TICKS);
}

/** Adds the marks of a stored record. Throws an InputError if it cannot be read. */
export function addMarks({ story, state }: Player, data: unknown): void {
  const marks: Marks = unpackReadMarks(story.program, data);
  state.read = state.read.length === 0 ? marks : listMarks(marks).reduce(withMark, state.read);
}

/** Stores the read marks now, if any are new. */
export function storeMarks({ story, state, host }: Player): void {
  if (state.saving.marksTicks === 0) return;
  state.saving.marksTicks = 0;
  host.saves.set("read", packReadMarks(story.program, state.read) as Json);
}

function applySettings({ state, host }: Player, settings: Settings): void {
  if (settings.frameRate !== state.settings.frameRate)
    host.request({ type: "frame-rate", on: settings.frameRate });
  state.settings = settings;
}

export function changeSettings(player: Player, change: Partial<Settings>): void {
  applySettings(player, { ...player.state.settings, ...change });
  const stored = player.host.saves.get("settings");
  // Keys that a later release wrote stay.
  player.host.saves.set("settings", { ...(stored as object), ...player.state.settings });
}

/** Takes in a record, at the start or when another tab has changed it. */
export function readRecord(player: Player, key: string): void {
  const { state, host } = player;
  const data = host.saves.get(key);
  if (data === undefined) return;
  try {
    if (key === "read") addMarks(player, data);
    else if (key === "memory") state.memory = joinMemories(parseMemory(data), state.memory);
    else if (key === "settings") {
      const result = v.safeParse(settingsSchema, data);
      if (!result.success) throw new InputError("the record of settings is damaged");
      applySettings(player, result.output);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    let copy = 1;
    while (host.saves.get(`${key}.kept.${copy}`) !== undefined) copy++;
    host.saves.set(`${key}.kept.${copy}`, data);
    host.saves.set(key, undefined);
    notify(state, wordsOf(player).recordKept);
  }
}
