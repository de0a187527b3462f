import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { Replay } from "../src/game/replay.ts";
import { BROWSERS } from "../test/browser/drivers.ts";
import { serveFolder } from "../test/browser/harness.ts";
import {
  hashesInNode,
  PAGE_HASHES,
  STRETCH,
  seededReplay,
  writeReplayPage,
} from "../test/browser/replay-page.ts";
import { exampleFolders } from "./example-folders.ts";

const SEEDED_TICKS = 3000;

/** An example's recorded replays, or seeded input if it has none. */
async function replaysOf(folder: string): Promise<[name: string, replay: Replay][]> {
  const files = await readdir(folder);
  const recorded = files.filter((file) => file.endsWith(".replay.json")).map((file) => join(folder, file));
  if (recorded.length === 0) return [[`${folder} (seeded input)`, await seededReplay(folder, SEEDED_TICKS)]];
  return Promise.all(recorded.map(async (file) => [file, JSON.parse(await readFile(file, "utf8"))]));
}

const folders = exampleFolders();
/** The lessons go by one name. */
const nameOf = (folder: string): string => folder.split(sep)[1]!;
const examples = [...new Set(folders.map(nameOf))];
const words = process.argv.slice(2);
const choices = [...Object.keys(BROWSERS), ...examples];
if (words.some((word) => !choices.includes(word))) {
  console.error(`Choose from: ${choices.join(", ")}`);
  process.exit(2);
}
const chosen = <Name extends string>(names: Name[]): Name[] =>
  names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;

function report(name: string, fault: unknown): void {
  console.log(`  FAIL  ${name}: ${fault instanceof Error ? fault.message : fault}`);
  process.exitCode = 1;
}

const out = await mkdtemp(join(tmpdir(), "utsushi-browsers-"));
const site = await serveFolder(out);
const runs: { name: string; url: string; hashes: string[] }[] = [];
console.log(`node ${process.versions.node}`);
for (const folder of folders.filter((one) => chosen(examples).includes(nameOf(one)))) {
  try {
    for (const [name, replay] of await replaysOf(folder)) {
      const hashes = await hashesInNode(folder, replay);
      await writeReplayPage(folder, replay, join(out, `${runs.length}`));
      runs.push({ name, url: `${site.url}${runs.length}/`, hashes });
      console.log(`  ${hashes.at(-1)}  ${name}, ${replay.ticks} ticks`);
    }
  } catch (error) {
    report(folder, error);
  }
}

for (const browser of chosen(Object.keys(BROWSERS) as (keyof typeof BROWSERS)[])) {
  const driver = await BROWSERS[browser]().catch((error) => report(browser, error));
  if (!driver) continue;
  console.log(`${browser} ${driver.version}`);
  for (const { name, url, hashes } of runs) {
    try {
      const seen = (await driver.evaluateAt(url, PAGE_HASHES)) as string[];
      const parted = hashes.findIndex((hash, index) => hash !== seen[index]);
      if (parted < 0) console.log(`  ${seen.at(-1)}  ${name}`);
      else report(name, `it parts from Node between ticks ${parted * STRETCH} and ${(parted + 1) * STRETCH}`);
    } catch (error) {
      report(name, error);
    }
  }
  await driver.close();
}
await Promise.all([site.close(), rm(out, { recursive: true })]);
