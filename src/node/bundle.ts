import { readFileSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  type InputOptions,
  type OutputChunk,
  type OutputOptions,
  type Plugin,
  type RolldownLog,
  rolldown,
} from "rolldown";
import { InputError } from "../formats/input-error.ts";
import { didYouMean } from "../formats/nearest-name.ts";
import { decodeText } from "../formats/text-encoding.ts";
import { errorAt } from "./author-error.ts";
import { ENTRY_POINTS, enginePath } from "./engine.ts";

export interface BundleOptions {
  /** The folder that messages and source maps name files from. */
  readonly root: string;
  readonly input: InputOptions["input"];
  /** Modules that are not on disk, by the names that `input` and imports call them. */
  readonly modules?: Readonly<Record<string, string>>;
  /** Leaves the engine out, and gives the address at which each of its entry points is then found. */
  readonly engineAt?: (name: string, file: string) => string;
  readonly platform?: "browser" | "node";
  readonly plugins?: readonly Plugin[];
  readonly output?: OutputOptions;
}

/** Rolldown only warns of these, and leaves code that fails later. */
const FATAL = new Set(["UNRESOLVED_IMPORT"]);

/**
 * Bundles an author's code. "utsushi" always means the running engine, so there is only ever one, and a project needs
 * no node_modules. What is wrong in the code is an InputError with its source line.
 */
export async function bundle(options: BundleOptions): Promise<OutputChunk[]> {
  const { root, input, platform = "browser", plugins = [], output } = options;
  const faults: RolldownLog[] = [];
  const build = await rolldown({
    input,
    cwd: root,
    platform,
    tsconfig: false,
    preserveEntrySignatures: "allow-extension",
    plugins: [enginePlugin(options), decodingPlugin, ...plugins],
    onLog(_level, log) {
      if (FATAL.has(log.code ?? "")) faults.push(log);
    },
  });
  try {
    const made = await build.generate({ format: "esm", ...output });
    if (faults.length === 0) return made.output.filter((file) => file.type === "chunk");
  } catch (error) {
    const { errors } = error as { errors?: RolldownLog[] };
    if (!errors) throw error;
    faults.push(...errors);
  } finally {
    await build.close();
  }
  throw new InputError(faults.map((fault) => describe(fault, root)).join("\n"));
}

function enginePlugin({ modules = {}, engineAt }: BundleOptions): Plugin {
  const made = Object.keys(modules).map((name) => new RegExp(`^${name}$`));
  return {
    name: "utsushi",
    resolveId: {
      filter: { id: [/^utsushi(\/|$)/, ...made] },
      handler(name) {
        if (Object.hasOwn(modules, name)) return `\0${name}.ts`;
        const file = ENTRY_POINTS.get(name);
        if (!file) return null;
        return engineAt
          ? { id: engineAt(name, file), external: "absolute" }
          : { id: file, moduleSideEffects: false };
      },
    },
    load: { filter: { id: /^\0/ }, handler: (id) => modules[id.slice(1, -3)] },
  };
}

const readSource = (path: string): string => decodeText(readFileSync(path), path);

/** Rolldown itself reads only UTF-8, and Windows tools save UTF-16 and Shift_JIS too. */
const decodingPlugin: Plugin = {
  name: "decoding",
  load: {
    filter: {
      id: {
        include: /\.(m?[jt]s|json)$/,
        exclude: [/^\0|node_modules/, `${enginePath("").replaceAll(sep, "/")}/**`],
      },
    },
    handler: readSource,
  },
};

function describe(fault: RolldownLog, root: string): string {
  const report = stripVTControlCharacters(fault.message);
  const [, cause = report] = /^(?:\[\w+\] )?(?:Error: |Warning: )?(.*)/.exec(report) ?? [];
  const path = resolve(root, fault.id ?? "");
  if (fault.code === "UNLOADABLE_DEPENDENCY" && !/\.(m?[jt]s|json)$/.test(cause))
    return `${cause}: only code and JSON are imported; declare other files in assets, as with image(file)`;
  if (!isAbsolute(fault.id ?? "")) return cause;
  if (!fault.loc) return `${relativeName(root, path)}: ${cause}`;
  const source = { file: relativeName(root, path), text: readSource(path) };
  const missing = fault.code === "UNRESOLVED_IMPORT" ? fault.exporter : undefined;
  const message = missing === undefined ? cause : `there is no module "${missing}"${importHint(missing)}`;
  return errorAt(source, fault.loc.line, fault.loc.column + 1, message).message;
}

function importHint(name: string): string {
  if (name.startsWith(".")) return "";
  if (name.startsWith("node:")) return " in a browser, where the game must run too";
  return didYouMean(name, ENTRY_POINTS.keys()) || "; if it is a package, install it with npm";
}

/** A file's name as messages give it: from the project's folder, with forward slashes. */
export function relativeName(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, "/");
}
