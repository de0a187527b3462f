import { InputError } from "../formats/input-error.ts";
import { didYouMean } from "../formats/nearest-name.ts";

const MOST_LISTED = 12;

/** The error for a tag, layer or the like that a file does not have: it names the nearest, or else the choices. */
export function unknownName(
  file: string,
  kind: string,
  name: string,
  known: readonly { name: string }[],
): InputError {
  const names = [...new Set(known.map((item) => item.name))].filter((known) => known !== "");
  const listed = names
    .slice(0, MOST_LISTED)
    .map((known) => `"${known}"`)
    .join(", ");
  const choices = `; it has ${listed || "none"}${names.length > MOST_LISTED ? " and more" : ""}`;
  return new InputError(
    `${file}: there is no ${kind} "${name}"${didYouMean(String(name), names) || choices}`,
  );
}
