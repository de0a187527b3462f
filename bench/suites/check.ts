import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileStory } from "utsushi/story";
import { analyseRoutes } from "../../src/check/index.ts";
import { counterStory, flagStory, hubStory, type LargeStory } from "../check-stories.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const STORIES: Record<string, () => LargeStory> = {
  "40 flags, tested in one expression": () => flagStory("one expression"),
  "40 flags, compared in distant pairs": () => flagStory("distant pairs"),
  "8 hubs of 5 [once] topics": () => hubStory(8, 5),
  "100,000 lines, 1,000 choices, 5 counters with thresholds": () =>
    counterStory({ steps: "ones", midway: "thresholds", finale: "thresholds" }),
  "the same, with steps of −2 to 4, and the highest counter wins": () =>
    counterStory({ steps: "varied", midway: "comparisons", finale: "highest" }),
};

/** Times the whole command, and accepts only a complete and right answer. */
export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "utsushi-bench-"));
  const rows: Row[] = [];
  try {
    for (const [name, write] of Object.entries(STORIES)) {
      const { text, endings } = write();
      writeFileSync(join(folder, "main.story"), text);
      const check = () => {
        const found: { complete: boolean; endings: { name: string; reachable: boolean | null }[] } =
          JSON.parse(execFileSync(process.execPath, [CLI, "check", folder, "--json"], { encoding: "utf8" }));
        if (!found.complete || found.endings.some((one) => one.reachable !== endings[one.name])) {
          throw new Error(`${name}: the verdicts are wrong`);
        }
      };
      const compiled = compileStory([{ file: "main.story", text }], { transitions: [] });
      const search = await time(() => analyseRoutes(compiled));
      rows.push({
        name,
        ours: await time(check),
        note: `complete; the search alone, warm: ${Math.round(search)} ms`,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  report("utsushi check, from the command's start to its exit", rows);
}
