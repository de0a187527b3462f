// The records that hold saves. A slot's picture is drawn from the stage in it, so it stores no pixels.
import * as v from "valibot";
import { InputError } from "../formats/input-error.ts";
import { loadStory } from "../script/saves/load.ts";
import { damaged, MAX_TRAIL, parseStored, type Save, saveSchema } from "../script/saves/schema.ts";
import type { Stage } from "../script/stage.ts";
import { lostFiles, restage } from "./restaging.ts";
import type { Player } from "./state.ts";

export const SLOT_VERSION = 1;
export const SLOTS_A_PAGE = 6;
/** The pages that the player saves to, after those that are filled in turn. */
export const NUMBERED_PAGES = ["1", "2", "3", "4", "5", "6", "7", "8"];
export const PAGES = ["auto", "quick", ...NUMBERED_PAGES];
/** How much of the backlog a save carries. */
export const SAVED_LINES = 40;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const lineSchema = v.object({
  speaker: v.nullable(v.string()),
  color: v.nullable(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))),
  text: v.string(),
  answer: v.boolean(),
});
const placeSchema = v.object({ leaf: count, shown: count, cues: count });
const slotSchema = v.object({
  format: v.literal("utsushi-slot"),
  version: v.literal(SLOT_VERSION),
  serial: count,
  time: v.nullable(v.pipe(v.string(), v.maxLength(40))),
  text: v.string(),
  place: v.nullable(placeSchema),
  backlog: v.pipe(v.array(lineSchema), v.maxLength(SAVED_LINES)),
  returns: v.exactOptional(v.pipe(v.array(count), v.maxLength(MAX_TRAIL))),
  save: v.unknown(),
});

/** A line of the backlog. An answer is the player's own. */
export type Line = v.InferOutput<typeof lineSchema>;
/** How far a passage is typed: the screenful, and the characters and cues of it that have been shown. */
export type Place = v.InferOutput<typeof placeSchema>;
/** A stored save. Later ones have higher serial numbers. */
export type Slot = v.InferOutput<typeof slotSchema> & { readonly save: Save };

/** What the menus show of a slot. */
export interface SlotCard {
  readonly key: string;
  readonly content:
    | "empty"
    | "unreadable"
    | { readonly text: string; readonly time: string | null; readonly stage: Stage | null };
}

export function keysOf(page: string): string[] {
  return Array.from({ length: SLOTS_A_PAGE }, (_, index) => `slot.${page}.${index + 1}`);
}

/** Checks a slot from outside. Throws an InputError if it is damaged, newer, or of another story. */
export function parseSlot(data: unknown, story: string | null): Slot {
  const { format, version } = Object(data);
  if (format === "utsushi-slot" && version > SLOT_VERSION) {
    throw new InputError(`this save is from a newer release (format ${+version}); update to load it`);
  }
  const result = v.safeParse(slotSchema, data, { abortEarly: true });
  if (!result.success) throw damaged(`${v.getDotPath(result.issues[0]) ?? "all of it"} is missing or wrong`);
  return { ...result.output, save: parseStored(saveSchema, result.output.save, story) };
}

const parsed = new WeakMap<object, Slot | null>();

/** Notes that a slot which was just made needs no checking. */
export function trust(slot: Slot): Slot {
  parsed.set(slot, slot);
  return slot;
}

/** What a key holds: undefined for nothing, and null for something that cannot be read. */
export function slotAt({ story, host }: Player, key: string): Slot | null | undefined {
  const data = host.saves.get(key);
  if (typeof data !== "object" || data === null) return data === undefined ? undefined : null;
  if (!parsed.has(data)) {
    try {
      parsed.set(data, parseSlot(data, story.program.id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      parsed.set(data, null);
    }
  }
  return parsed.get(data);
}

/** 0 for a key with no slot. It checks nothing else, so that it costs next to nothing. */
export function serialAt({ host }: Player, key: string): number {
  const { serial } = Object(host.saves.get(key));
  return Number.isSafeInteger(serial) && serial < 1e15 ? Math.max(0, serial) : 0;
}

/** The key of the latest save on some pages, readable or not. */
export function newestSlot(player: Player, pages = PAGES): string | undefined {
  const taken = pages.flatMap(keysOf).filter((key) => player.host.saves.get(key) !== undefined);
  return taken.sort((a, b) => serialAt(player, b) - serialAt(player, a))[0];
}

/** The slot of a page to fill next: an empty one, or else the oldest. One that cannot be read is never given. */
export function nextSlot(player: Player, page: string): string | undefined {
  const usable = keysOf(page).filter((key) => slotAt(player, key) !== null);
  return usable.sort((a, b) => serialAt(player, a) - serialAt(player, b))[0];
}

/** The stage that loading a slot would bring back; null if that cannot be drawn. */
function stageOf({ story, state }: Player, { save }: Slot): Stage | null {
  const drawable = (stage: Stage) => !lostFiles(story, stage).some(({ kind }) => kind === "picture");
  if (drawable(save.state.stage)) return save.state.stage;
  try {
    const { stage } = restage(story, loadStory(story.program, save, state.memory).restored);
    return drawable(stage) ? stage : null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return null;
  }
}

export function cardsOf(player: Player, page: string): SlotCard[] {
  const keys = keysOf(page);
  if (!NUMBERED_PAGES.includes(page)) keys.sort((a, b) => serialAt(player, b) - serialAt(player, a));
  return keys.map((key) => {
    const slot = slotAt(player, key);
    if (!slot) return { key, content: slot === null ? "unreadable" : "empty" };
    return { key, content: { text: slot.text, time: slot.time, stage: stageOf(player, slot) } };
  });
}
