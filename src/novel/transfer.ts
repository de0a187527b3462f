// Saves as a file, to keep or to take to another device. An import only ever adds.
import * as v from "valibot";
import { InputError } from "../formats/input-error.ts";
import { parseJson } from "../formats/json-file.ts";
import { tell } from "./menus.ts";
import { addMarks, joinMemories, parseMemory, remember, storeMarks } from "./records.ts";
import { refreshCards, storeSlot } from "./saving.ts";
import { keysOf, NUMBERED_PAGES, PAGES, parseSlot, SLOT_VERSION, type Slot, slotAt } from "./slots.ts";
import { type Player, wordsOf } from "./state.ts";

const VERSION = 1;
const SLOT_KEYS = PAGES.flatMap(keysOf);

const fileSchema = v.object({
  format: v.literal("utsushi-saves"),
  version: v.number(),
  story: v.string(),
  records: v.pipe(v.array(v.tuple([v.string(), v.unknown()])), v.maxLength(1000)),
});

/** Hands the host a file with every slot, the endings, the globals and the read marks. */
export function exportSaves(player: Player): void {
  const { story, host } = player;
  storeMarks(player);
  const keys = ["memory", "read", ...SLOT_KEYS].filter((key) => host.saves.get(key) !== undefined);
  const records = keys.map((key) => [key, host.saves.get(key)]);
  const text = JSON.stringify({ format: "utsushi-saves", version: VERSION, story: story.id, records });
  host.request({ type: "export-file", name: `${story.id}-saves.json`, text });
}

/** The records in an exported file, or in one that `utsushi play --save` wrote. */
function recordsIn({ story }: Player, name: string, text: string | null): [string, unknown][] {
  if (text === null) throw new InputError(`${name}: it is over 256 MB, or cannot be read`);
  const data = parseJson(text.replace(/^\ufeff/, ""), name);
  if (Object(data).format === "utsushi-save") {
    const blank = {
      format: "utsushi-slot",
      version: SLOT_VERSION,
      serial: 0,
      time: null,
      place: null,
      backlog: [],
    };
    return [[keysOf(NUMBERED_PAGES[0]!)[0]!, { ...blank, text: name, save: data }]];
  }
  if (Object(data).format === "utsushi-saves" && Object(data).version > VERSION) {
    throw new InputError(`${name}: it is from a newer release; update to import it`);
  }
  const file = v.safeParse(fileSchema, data, { abortEarly: true });
  if (!file.success) throw new InputError(`${name}: these are not the saves of an Utsushi story`);
  if (file.output.story !== story.id) {
    throw new InputError(
      `${name}: these saves belong to another story ("${file.output.story.slice(0, 80)}")`,
    );
  }
  return file.output.records;
}

/** Puts a slot where it was if that is free, or else in the first free one. False if it is here already. */
function addSlot(player: Player, key: string, slot: Slot): boolean {
  const print = (one: Slot) => JSON.stringify([one.place, one.save]);
  const same = (other: Slot | null | undefined) => other?.text === slot.text && print(other) === print(slot);
  if (same(slotAt(player, key))) return false;
  const free = (at: string) => player.host.saves.get(at) === undefined;
  const numbered = NUMBERED_PAGES.flatMap(keysOf);
  if (!free(key) && numbered.some((at) => same(slotAt(player, at)))) return false;
  const place = [key, ...numbered].find(free);
  if (place === undefined) throw new InputError(wordsOf(player).noRoom);
  storeSlot(player, place, slot);
  return true;
}

/** Takes in a file that the player chose, and says what came of it. */
export function importSaves(player: Player, name: string, text: string | null): void {
  const { story, state } = player;
  const words = wordsOf(player);
  const failures: string[] = [];
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(error.message);
    }
  };
  const slots: [string, Slot][] = [];
  let taken = 0;
  attempt(() => {
    for (const [key, data] of recordsIn(player, name, text)) {
      attempt(() => {
        if (key === "memory") remember(player, joinMemories(state.memory, parseMemory(data)));
        else if (key === "read") addMarks(player, data);
        else if (SLOT_KEYS.includes(key)) slots.push([key, parseSlot(data, story.program.id)]);
        state.saving.marksTicks ||= +(key === "read");
        taken++;
      });
    }
  });
  let added = 0;
  for (const [key, slot] of slots.sort((a, b) => a[1].serial - b[1].serial)) {
    attempt(() => void (addSlot(player, key, slot) && added++));
  }
  storeMarks(player);
  refreshCards(player);
  if (taken === 0 && failures.length > 0) tell(state, words.cannotImport, failures[0]);
  else
    tell(state, words.imported(added), failures[0] && `${words.notImported(failures.length)} ${failures[0]}`);
}
