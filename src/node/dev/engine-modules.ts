import { bundle } from "../bundle.ts";
import { ENGINE_ROOT, ENTRY_POINTS, enginePath } from "../engine.ts";

/** The module that a development page starts from. */
export const CLIENT_ADDRESS = "engine/client.js";

const nameOf = (entryPoint: string): string => entryPoint.replaceAll("/", "-");

/** Where a game's module finds one of the engine's entry points. */
export function engineAddress(entryPoint: string): string {
  return `./engine/${nameOf(entryPoint)}.js`;
}

let modules: Promise<ReadonlyMap<string, string>> | undefined;

/** The engine for a browser, by address. It is bundled once and apart from the game, so it outlives each reload. */
export function engineModules(): Promise<ReadonlyMap<string, string>> {
  const entries = [...ENTRY_POINTS].filter(([name]) => name !== "utsushi/node");
  modules ??= bundle({
    root: ENGINE_ROOT,
    input: {
      ...Object.fromEntries(entries.map(([name, file]) => [nameOf(name), file])),
      client: enginePath("web/dev/client.js"),
    },
  }).then((chunks) => new Map(chunks.map(({ fileName, code }) => [`engine/${fileName}`, code])));
  return modules;
}
