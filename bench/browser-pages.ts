import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { BROWSERS, type Driver } from "../test/browser/drivers.ts";
import { serveFolder } from "../test/browser/harness.ts";

export interface Pages {
  /** The name and version of each browser that started: Chromium, and Firefox if it is installed. */
  readonly versions: ReadonlyMap<string, string>;
  /** Calls a global function of the script, in a freshly loaded page. */
  call<Result>(browser: string, name: string, ...parameters: unknown[]): Promise<Result>;
  close(): Promise<void>;
}

/** Bundles a script and serves it to the browsers. */
export async function openPages(script: URL): Promise<Pages> {
  const folder = fileURLToPath(new URL("generated/page", import.meta.url));
  mkdirSync(folder, { recursive: true });
  await build({
    input: fileURLToPath(script),
    tsconfig: false,
    output: { format: "iife", file: `${folder}/script.js` },
  });
  writeFileSync(
    `${folder}/index.html`,
    '<!doctype html><meta charset="utf-8"><script src="script.js"></script>',
  );
  const site = await serveFolder(folder);
  const drivers = new Map<string, Driver>([["chromium", await BROWSERS.chromium()]]);
  try {
    drivers.set("firefox", await BROWSERS.firefox());
  } catch (error) {
    console.log(`Firefox is left out: ${(error as Error).message}`);
  }
  return {
    versions: new Map(
      [...drivers].map(([name, { version }]) => [name, `${name} ${version.replace(/.*\//, "")}`]),
    ),
    call: (browser, name, ...parameters) =>
      drivers.get(browser)!.evaluateAt(site.url, `${name}(...${JSON.stringify(parameters)})`) as never,
    async close() {
      await Promise.all([site.close(), ...[...drivers.values()].map((driver) => driver.close())]);
    },
  };
}
