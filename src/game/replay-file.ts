import * as v from "valibot";
import { InputError } from "../formats/input-error.ts";
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.ts";

export const MAX_REPLAY_BYTES = 256_000_000;
/** Nearly two days at 60 ticks a second. */
const MAX_TICKS = 10_000_000;

const tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TICKS));
const event = v.union([
  v.strictTuple([v.picklist(["down", "up"]), v.string()]),
  v.strictTuple([v.literal("point"), v.number(), v.number()]),
  v.strictTuple([v.literal("blur")]),
  v.strictTuple([v.literal("message"), v.looseObject({ type: v.string() })]),
  v.tuple([v.literal("record"), v.string(), v.optional(v.unknown())]),
]);
const schema = v.object({
  version: v.literal(REPLAY_VERSION),
  game: v.optional(v.string()),
  seed: v.pipe(v.number(), v.finite()),
  records: v.record(v.string(), v.unknown()),
  ticks: tick,
  input: v.pipe(
    v.array(v.tupleWithRest([tick], event)),
    v.check(
      (log) => log.every((entry, at) => at === 0 || entry[0] > log[at - 1]![0]),
      "its ticks are out of order",
    ),
  ),
  checks: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]*$/, "it must be hexadecimal digits"))),
});

/** Reads a replay's file. `name` starts the message if it is not one, or is damaged or too new. */
export function parseReplay(text: string, name: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new InputError(`${name}: a replay may be 256 MB at most`);
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name}: this is not a replay, or it is cut off (${(error as Error).message})`);
  }
  if (data?.format !== REPLAY_FORMAT) throw new InputError(`${name}: this is not an Utsushi replay`);
  if (typeof data.version === "number" && data.version !== REPLAY_VERSION) {
    throw new InputError(
      `${name}: this replay has format version ${data.version}; update Utsushi to play it`,
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return data as Replay;
  const [issue] = result.issues;
  throw new InputError(`${name}: this replay is damaged at ${v.getDotPath(issue)}: ${issue.message}`);
}

/** The text of a replay's file, with a line for each tick that had input. */
export function formatReplay({ input, ...rest }: Replay): string {
  const lines = input.map((entry) => JSON.stringify(entry)).join(",\n");
  return `${JSON.stringify(rest).slice(0, -1)},"input":[\n${lines}\n]}\n`;
}
