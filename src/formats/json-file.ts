import * as v from "valibot";
import { InputError } from "./input-error.ts";

/** Parses a file's text as JSON. A fault is an InputError with its line and column. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [cause, position] = (error as Error).message.split(/(?: in JSON)? at position /);
    const lines = text.slice(0, position ? Number.parseInt(position, 10) : 0).split(/\r\n?|\n/);
    const place = position ? `:${lines.length}:${lines.at(-1)!.length + 1}` : "";
    throw new InputError(`${name}${place}: this is not valid JSON (${cause!.replace(/\s+/g, " ")})`);
  }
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
