// Tiled saves only the properties that were set. The defaults of a custom class are in its project file.
import * as v from "valibot";
import { InputError } from "../input-error.ts";
import { conform, parseJson, withinDepth } from "../json-file.ts";
import type { Properties, PropertyValue } from "./map-data.ts";
import { plainValue, property } from "./schema.ts";

const projectSchema = v.object({
  propertyTypes: v.optional(
    v.array(
      v.object({
        name: v.string(),
        members: v.optional(
          v.array(v.object({ ...property.entries, propertyType: v.optional(v.string()) })),
          [],
        ),
      }),
    ),
    [],
  ),
});
type Member = v.InferOutput<typeof projectSchema>["propertyTypes"][number]["members"][number];

/** Classes that hold each other can multiply without end. */
const MAX_MEMBERS = 1000;

/** The custom classes of a Tiled project. Without its file, there are none. */
export class Classes {
  readonly #members = new Map<string, Member[]>();
  readonly #defaults = new Map<string, Properties>();
  readonly #path: string;
  #left = 0;

  constructor(project?: { path: string; text: string }) {
    this.#path = project?.path ?? "";
    if (!project) return;
    const { propertyTypes } = conform(projectSchema, parseJson(project.text, project.path), project.path);
    for (const { name, members } of propertyTypes) this.#members.set(name, members);
  }

  /** The properties of something of the class `type`: its own, over the defaults. */
  complete(type: string, own: Properties): Properties {
    if (!this.#members.has(type)) return own;
    if (!this.#defaults.has(type)) this.#defaults.set(type, this.#valueOf(type, {}));
    return { ...this.#defaults.get(type), ...own };
  }

  /** Completes, in place, each property in a parsed file whose value is of a class. */
  completeValues(data: unknown, name: string): void {
    const visit = (part: unknown): void => {
      if (typeof part !== "object" || part === null) return;
      const entry = part as Record<string, unknown>;
      if (entry.type === "class" && typeof entry.propertytype === "string")
        entry.value = this.#valueOf(entry.propertytype, Object(entry.value));
      else for (const key in entry) if (key !== "data") visit(entry[key]);
    };
    if (this.#members.size > 0) withinDepth(name, () => visit(data));
  }

  #valueOf(type: string, set: Properties): Properties {
    this.#left = MAX_MEMBERS;
    return this.#merge(type, [set]);
  }

  /** `layers` are values that were set, each over the one before. */
  #merge(type: string, layers: Properties[]): Properties {
    const members = (this.#members.get(type) ?? []).map((member): [string, PropertyValue] => {
      if (--this.#left < 0) {
        throw new InputError(
          `${this.#path}: the class "${type}" is part of one with over 1,000 members, which is the limit; does it hold itself?`,
        );
      }
      const { name, propertyType = "" } = member;
      const values = [
        member.value,
        ...layers.flatMap((set) => (Object.hasOwn(set, name) ? [set[name]!] : [])),
      ];
      return member.type === "class"
        ? [name, this.#merge(propertyType, values.map(Object))]
        : [name, plainValue({ type: member.type, value: values.at(-1)! })];
    });
    return Object.fromEntries([...layers.flatMap(Object.entries), ...members]);
  }
}
