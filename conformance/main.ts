// Checks the built package against public test files, which are not part of this repository.
import { readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Suite } from "./suite.ts";

const known = readdirSync(new URL("suites/", import.meta.url)).map((file) => basename(file, ".ts"));
const [folder, ...chosen] = process.argv.slice(2);
const corpus = resolve(process.env.INIT_CWD ?? "", folder ?? "");
if (!folder || !statSync(corpus, { throwIfNoEntry: false }) || chosen.some((name) => !known.includes(name))) {
  console.error(`usage: npm run conformance -- CORPUS_FOLDER [${known.join(" | ")}]`);
  process.exit(2);
}

let passed = 0;
let failed = 0;
function fail(name: string, error: unknown): void {
  failed++;
  console.log(`FAIL ${name}: ${error instanceof Error ? error.message : error}`);
}

for (const suite of chosen.length > 0 ? chosen : known) {
  const before = { passed, failed };
  try {
    const { cases }: { cases: Suite } = await import(`./suites/${suite}.ts`);
    for (const check of await cases(corpus)) {
      try {
        await check.run();
        passed++;
      } catch (error) {
        fail(`${suite}/${check.name}`, error);
      }
    }
    if (passed + failed === before.passed + before.failed) throw new Error("it found nothing to check");
  } catch (error) {
    fail(suite, error);
  }
  console.log(`${suite}: ${passed - before.passed} of ${passed + failed - before.passed - before.failed}`);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
