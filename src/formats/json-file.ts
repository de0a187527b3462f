import * as v from "valibot";
import { InputError } from "./input-error.ts";

/** Parses a file's text as JSON. A fault is an InputError with its line and column. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1] ?? strayTokenAt(text);
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    const cause = message.split(/(?: in JSON)? at position |, (?:\.\.\.)?"/)[0]!.replace(/\s/g, " ");
    throw new InputError(
      `${name}:${lines.length}:${lines.at(-1)!.length + 1}: this is not valid JSON (${cause})`,
    );
  }
}

/** For a stray token the parser gives no position, so this seeks the shortest start of the text that has one. */
function strayTokenAt(text: string): number {
  let low = 0;
  for (let high = text.length; low < high; ) {
    const middle = (low + high) >> 1;
    let stray = false;
    try {
      JSON.parse(text.slice(0, middle + 1));
    } catch (error) {
      stray = (error as Error).message.startsWith("Unexpected token");
    }
    if (stray) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Checks data from the file `name` against a schema. A fault is an InputError with the path to the value. */
export function conform<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  name: string,
): Output {
  const result = withinDepth(name, () => v.safeParse(schema, data, { abortEarly: true }));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map(({ key, value }) => {
    const title = (value as { name?: unknown } | null)?.name;
    return typeof key === "number" && typeof title === "string" && title
      ? JSON.stringify(title)
      : String(key);
  });
  const subject = `${name}: ${steps?.join(" › ") ?? "the whole file"}`;
  if (issue.input === undefined) throw new InputError(`${subject} is missing`);
  const wanted = issue.message.startsWith("Invalid ") ? issue.expected : issue.message;
  throw new InputError(`${subject} is ${issue.received.slice(0, 60)}, but must be ${wanted}`);
}

/** Runs a recursive reader, and refuses a file that is nested deeply enough to exhaust the stack. */
export function withinDepth<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const overflow = error instanceof RangeError && error.message.includes("call stack");
    throw overflow ? new InputError(`${name}: its parts are nested too deeply`) : error;
  }
}

/** A finite number. XML, and Aseprite's JSON in places, give it as a string. */
export const numeric = v.pipe(
  v.custom<number | string>(
    (value) =>
      (typeof value === "number" || (typeof value === "string" && value.trim() !== "")) &&
      Number.isFinite(Number(value)),
    "a number",
  ),
  v.transform(Number),
);

/** A whole number from `low` to `high`. */
export function whole(low = 0, high = 0x7fff_ffff) {
  const fits = (value: number) => Number.isInteger(value) && value >= low && value <= high;
  return v.pipe(numeric, v.check(fits, `a whole number from ${low} to ${high}`));
}
