// For what has no public name: the built engine's modules, which find their files by their own addresses.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const ROOT = dirname(createRequire(import.meta.url).resolve("utsushi"));

export const builtPath = (path: string): string => join(ROOT, path);

export const built = <Module>(path: string): Promise<Module> => import(pathToFileURL(builtPath(path)).href);

/** The `utsushi` command's script. */
export const CLI = builtPath("cli/main.js");
