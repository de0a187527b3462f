import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { chokidar } from "rolldown/utils";
import { LEDGER } from "../build/output.ts";
import { relativeName } from "../bundle.ts";

/** Hidden files, packages, and what editors and picture tests leave beside a file. */
const UNWATCHED = /(^|\/)(\.[^./]|node_modules(\/|$))|(~|\.swp|\.tmp|\.part|\.actual\.png)$/;
/** An editor's save is several events. */
const SETTLE_MS = 25;

export interface Watch {
  /** Watches modules that lie outside the folder, too. */
  add(files: readonly string[]): void;
  close(): Promise<void>;
}

/** Calls `onChange` with the paths in a project's folder that have changed, once they have settled. */
export function watchProject(folder: string, onChange: (paths: string[]) => void): Watch {
  const root = realpathSync(folder);
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean => UNWATCHED.test(relativeName(root, path));
  const watcher = chokidar.watch(root, { ignored, ignorePermissionErrors: true, disableGlobbing: true });
  watcher.on("error", (error) => console.error(`Changes to files may be missed: ${error.message}`));
  watcher.on("all", (_event, path) => {
    const [top = ""] = relativeName(root, path).split("/");
    // The output of a build is no part of the project.
    if (top && existsSync(join(root, top, LEDGER))) return;
    changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const paths = [...changed];
      changed.clear();
      onChange(paths);
    }, SETTLE_MS);
  });
  return {
    add: (files) => void watcher.add(files.filter((file) => relativeName(root, file).startsWith("../"))),
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}
