import * as v from "valibot";
import { InputError } from "../../formats/input-error.ts";
import { conform, parseJson, whole } from "../../formats/json-file.ts";
import { nearestName } from "../../formats/nearest-name.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import type { ProjectFolder } from "../assets/folder.ts";

const words = v.exactOptional(
  v.pipe(
    v.string("text in quotes"),
    v.trim(),
    v.check((text) => text !== "", "text that is not empty"),
  ),
);
const side = whole(1, 16_384);
const record = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "an object in { }",
);
const settings = v.object({
  id: words,
  title: words,
  size: v.exactOptional(
    v.pipe(
      v.unknown(),
      v.transform((size) =>
        typeof size === "string" && /^\d+[x×]\d+$/.test(size) ? size.split(/[x×]/) : size,
      ),
      v.strictTuple([side, side], "a width and a height, such as [1280, 720]"),
    ),
  ),
  font: words,
  language: words,
  encoding: words,
  theme: v.exactOptional(record),
});

/** What utsushi.json says. The player checks the inside of `theme`. */
export type StoryConfig = v.InferOutput<typeof settings>;

/** Reads a story's utsushi.json, if it has one. Keys of other tools are let be, but a misspelt one is an error. */
export function readConfig(folder: ProjectFolder): StoryConfig {
  const path = folder.find("utsushi.json");
  if (path === undefined) return {};
  const text = decodeText(folder.readPath(path).bytes, path);
  const data = conform(record, text.trim() === "" ? {} : parseJson(text, path), path);
  for (const key of Object.keys(data)) {
    const meant = nearestName(key, Object.keys(settings.entries));
    if (meant !== undefined && meant !== key && !(meant in data)) {
      throw new InputError(`${path}: there is no setting "${key}"; did you mean "${meant}"?`);
    }
  }
  return conform(settings, data, path);
}
