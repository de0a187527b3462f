import { nearestName } from "../../formats/nearest-name.ts";
import type { Value } from "../expression.ts";
import type { StoryFile } from "../operands.ts";
import type { Character, Ending, Scene } from "../program.ts";
import type { Mistake } from "./cursor.ts";
import type { Problem, Site, Source, WarningCode } from "./problem.ts";
import { problemAt } from "./problem.ts";

/** A file that is not a script at all would otherwise fill memory with complaints. */
const MAX_PROBLEMS = 10_000;
/** Each suggestion is a search of all names. */
const MAX_SUGGESTIONS = 200;

interface VariableEntry {
  readonly name: string;
  initial: Value;
  global: boolean;
  /** Where `#var` or `#global` declares it, or true if only a command that declares its own does. */
  declared: Site | boolean;
  /** Kept only while it is undeclared. */
  uses: { readonly site: Site; readonly otherwise: string | undefined }[];
}

/** A file, and where it is named. */
export type Mention = StoryFile & { readonly site: Site };

/** The names that a speaker goes by, found before any passage is read. */
export interface Cast {
  readonly byName: Map<string, number>;
  readonly members: { readonly id: string; readonly sprites: string | undefined }[];
}

/** The names that all of a story's scripts share, and what is found wrong with them. */
export class Symbols {
  readonly problems: Problem[] = [];
  readonly files: Mention[] = [];
  readonly variables: VariableEntry[] = [];
  readonly scenes: Scene[] = [];
  readonly characters: Character[] = [];
  readonly endings: Ending[] = [];
  readonly #variableIndex = new Map<string, number>();
  readonly #endingIndex = new Map<string, number>();
  /** By name, then by file. */
  readonly #labels = new Map<string, Map<string, { scene: number; site: Site }>>();
  readonly #endingUses: [string, Site][] = [];

  error({ code, message, site, hint }: Pick<Mistake, "code" | "message" | "site"> & { hint?: string }): void {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push(problemAt(site, code, message, hint));
  }

  warn(code: WarningCode, message: string, site: Site, hint: string): void {
    if (this.problems.length < MAX_PROBLEMS / 2) this.problems.push(problemAt(site, code, message, hint));
  }

  nearest(name: string, candidates: Iterable<string>): string | undefined {
    return this.problems.length < MAX_SUGGESTIONS && name.length < 100
      ? nearestName(name, candidates)
      : undefined;
  }

  /** `otherwise` gives a second cure, for where the name is never declared. */
  useVariable(name: string, site: Site, otherwise?: () => string | undefined): number {
    const index = this.#variable(name);
    if (!this.variables[index]!.declared)
      this.variables[index]!.uses.push({ site, otherwise: otherwise?.() });
    return index;
  }

  /** For a command that declares its own variable. A `#var` of that name, anywhere, takes precedence. */
  implyVariable(name: string, initial: Value): number {
    const index = this.#variable(name);
    if (!this.variables[index]!.declared) Object.assign(this.variables[index]!, { initial, declared: true });
    return index;
  }

  declareVariable(name: string, initial: Value, global: boolean, site: Site): void {
    const entry = this.variables[this.#variable(name)]!;
    const earlier = entry.declared;
    if (typeof earlier !== "object") Object.assign(entry, { initial, global, declared: site });
    else if (entry.initial !== initial || entry.global !== global) {
      const message = `"${name}" is already declared differently (${earlier.file}:${earlier.line})`;
      this.error({ code: "bad-argument", message, site, hint: "use #set to change it" });
    }
  }

  declareEnding(name: string, title: string | null): number {
    const index = this.#endingIndex.get(name) ?? this.endings.length;
    this.#endingIndex.set(name, index);
    this.endings[index] = { name, title: this.endings[index]?.title ?? title };
    return index;
  }

  useEnding(name: string, site: Site): void {
    this.#endingUses.push([name, site]);
  }

  /** Starts a scene, and gives its index. */
  declareLabel(scene: Scene & { label: string }, site: Site): number {
    const index = this.scenes.push(scene) - 1;
    const others = this.#labels.get(scene.label) ?? new Map();
    const last = others.get(site.file);
    if (last) {
      const message = `the label "${scene.label}" is already on line ${last.site.line}`;
      this.error({ code: "duplicate-label", message, site, hint: "rename one of them" });
    } else {
      others.set(site.file, { scene: index, site });
      this.#labels.set(scene.label, others);
    }
    return index;
  }

  /** The scene of a label: in `only` if that is given, else in the site's own file, else in the one that has it. */
  findLabel(label: string, site: Site, only?: Source): number | undefined {
    const files = this.#labels.get(label);
    const own = files?.get((only ?? site).file);
    if (own) return own.scene;
    const [first, second, third, fourth] = only ? [] : (files?.values() ?? []);
    if (first && !second) return first.scene;
    const where = (entry: { site: Site }) => `${entry.site.file}:${entry.site.line}`;
    if (second) {
      const some = [first, second, third, fourth].filter((entry) => entry !== undefined);
      const message = `the label "${label}" is in more than one file (${some.map(where).join(", ")})`;
      this.error({
        code: "duplicate-label",
        message,
        site,
        hint: "rename one, or use #file_change FILE, LABEL",
      });
      return;
    }
    const nearest = this.nearest(label, this.#labels.keys());
    const hint =
      nearest && `did you mean "${nearest}" (${where(this.#labels.get(nearest)!.values().next().value!)})?`;
    const message = `no label "${label}"${only ? ` in ${only.file}` : ""}`;
    this.error({ code: "unknown-label", message, site, hint: hint ?? `add a line *${label}` });
  }

  /** Reports the variables and endings that were used and never declared. */
  finish(): void {
    const declared = this.variables.flatMap((entry) => (entry.declared ? [entry.name] : []));
    for (const { name, uses } of this.variables.filter((entry) => !entry.declared)) {
      const nearest = name.length > 1 && this.nearest(name, declared);
      const remedy = /^\d/.test(name)
        ? "write a number in plain digits, and a product with *"
        : `declare it with #var ${name} = 0`;
      for (const { site, otherwise } of uses) {
        const hint = nearest ? `did you mean "${nearest}"?` : remedy + (otherwise ? `, or ${otherwise}` : "");
        this.error({ code: "unknown-variable", message: `no variable "${name}"`, site, hint });
      }
    }
    for (const [name, site] of this.#endingUses.filter(([name]) => !this.#endingIndex.has(name))) {
      const nearest = this.nearest(name, this.#endingIndex.keys());
      const hint = nearest ? `did you mean "${nearest}"?` : `no line says #ending ${name}`;
      this.error({ code: "unknown-label", message: `no ending "${name}"`, site, hint });
    }
  }

  #variable(name: string): number {
    let index = this.#variableIndex.get(name);
    if (index === undefined) {
      index = this.variables.push({ name, initial: 0, global: false, declared: false, uses: [] }) - 1;
      this.#variableIndex.set(name, index);
    }
    return index;
  }
}
