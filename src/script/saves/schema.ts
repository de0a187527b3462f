import * as v from "valibot";
import { InputError } from "../../formats/input-error.ts";
import { MAX_COPIED_TEXTS } from "../copied-text.ts";
import { MAX_CALLS, MAX_NESTING } from "../limits.ts";
import { MAX_PATCHES } from "../patches.ts";
import { MAX_PAGE_ITEMS } from "../stage.ts";

/** The version of the format that this release writes, and the newest that it reads. */
export const SAVE_VERSION = 1;
/** How many earlier moments a save carries for rollback. */
export const MAX_TRAIL = 16;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const count = whole(0, 0xffffffff);
const coordinate = whole(-1e9, 1e9);
const duration = v.pipe(v.number(), v.minValue(0), v.maxValue(86_400_000));
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const file = v.nullable(v.string());
const flag = v.exactOptional(v.literal(true));
const area = { x: whole(0, 640), y: whole(0, 480), w: whole(0, 640), h: whole(0, 480) };

const style = v.object({
  size: v.exactOptional(whole(1, 512)),
  color: v.exactOptional(color),
  waitMs: v.exactOptional(duration),
  area: v.exactOptional(
    v.object({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate }),
  ),
  italic: flag,
  bold: flag,
  dots: flag,
  outerColors: v.exactOptional(list(v.nullable(color), MAX_NESTING)),
});
const patches = list(v.object({ file: v.string(), ...area, sx: coordinate, sy: coordinate }), MAX_PATCHES);
const page = list(
  v.variant("type", [
    v.object({ type: v.literal("text"), text: v.string(), ruby: v.exactOptional(v.string()), style }),
    v.object({
      type: v.literal("paragraph"),
      speaker: v.nullable(v.object({ id: v.string(), name: v.string(), color: v.nullable(color) })),
    }),
    v.object({ type: v.literal("cover"), ...area }),
  ]),
  MAX_PAGE_ITEMS,
);
const copiedText = list(v.object({ page, ...area, sx: coordinate, sy: coordinate }), MAX_COPIED_TEXTS);
const track = v.object({ file, fadeMs: duration });
export const stageSchema = v.object({
  background: file,
  figures: v.array(
    v.object({
      id: v.string(),
      file: v.string(),
      place: v.union([v.picklist(["left", "center", "right"]), v.object({ x: coordinate, y: coordinate })]),
      z: coordinate,
      flip: v.boolean(),
    }),
  ),
  surfaces: v.object({ BS: patches, BG: patches, PT: patches }),
  copiedText: v.exactOptional(v.object({ BS: copiedText, BG: copiedText, PT: copiedText })),
  page,
  style,
  mode: v.picklist(["adv", "nvl"]),
  box: v.boolean(),
  brightness: whole(-255, 255),
  music: track,
  ambient: track,
  loop: file,
  saveMode: v.picklist(["auto", "manual"]),
});

const excerpt = v.object({
  digest: count,
  shape: v.string(),
  keys: v.array(count),
  prints: v.array(count),
  texts: v.array(v.tuple([count, v.string()])),
});
const sceneRecord = v.object({
  file: v.string(),
  label: v.nullable(v.string()),
  position: count,
  previousSize: count,
  features: count,
  sketch: list(count, 64),
  excerpt: v.exactOptional(excerpt),
});
/** `by` leaves room for a kind of position that does not depend on the story's language. */
const position = v.object({ by: v.literal("text"), scene: count, node: count, offset: count, span: count });
const word = whole(-0x80000000, 0xffffffff);
const moment = v.object({
  position,
  calls: list(position, MAX_CALLS),
  variables: v.array(
    v.tuple([v.string(), v.union([v.pipe(v.number(), v.finite()), v.string(), v.boolean()])]),
  ),
  seen: v.array(count),
  once: v.array(position),
  random: v.strictTuple([word, word, word, word]),
  stage: stageSchema,
  lead: v.string(),
  voice: file,
});
/** What can be long and seldom changes. A moment of the trail leaves out each that equals the next moment's. */
export const SHARED_PARTS = ["variables", "seen", "once"] as const;
const envelope = {
  version: v.literal(SAVE_VERSION),
  story: v.nullable(v.string()),
  names: v.array(count),
  scenes: v.array(sceneRecord),
};

export const saveSchema = v.object({
  format: v.literal("utsushi-save"),
  ...envelope,
  state: moment,
  savePoint: v.nullable(moment),
  trail: v.exactOptional(list(v.partial(moment, SHARED_PARTS), MAX_TRAIL)),
});
export const readMarksSchema = v.object({
  format: v.literal("utsushi-read-marks"),
  ...envelope,
  read: v.array(v.array(count)),
});

/** A saved playthrough: plain data that survives JSON. */
export type Save = v.InferOutput<typeof saveSchema>;
/** Stored read marks: plain data that survives JSON. */
export type PackedReadMarks = v.InferOutput<typeof readMarksSchema>;
export type Excerpt = v.InferOutput<typeof excerpt>;
export type SceneRecord = v.InferOutput<typeof sceneRecord>;
export type Position = v.InferOutput<typeof position>;
export type Moment = v.InferOutput<typeof moment>;

export function damaged(cause: string): InputError {
  return new InputError(`this save is damaged (${cause}); try another`);
}

/** Checks data from outside, once. Throws an InputError unless it is whole, readable and of this story. */
export function parseStored<Schema extends typeof saveSchema | typeof readMarksSchema>(
  schema: Schema,
  data: unknown,
  story: string | null,
): v.InferOutput<Schema> {
  const head = v.safeParse(
    v.object({ format: schema.entries.format, version: v.optional(v.unknown()) }),
    data,
  );
  if (!head.success) throw new InputError("this is not a save of an Utsushi story");
  const { version } = head.output;
  if (typeof version === "number" && version > SAVE_VERSION) {
    throw new InputError(`this save is from a newer release (format ${version}); update to load it`);
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw damaged(`${v.getDotPath(result.issues[0]) ?? "a part"} is missing or wrong`);
  const owner = result.output.story;
  if (owner !== null && story !== null && owner !== story) {
    throw new InputError(`this save belongs to another story ("${owner.slice(0, 80)}", not "${story}")`);
  }
  return result.output;
}
