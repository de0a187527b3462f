// Feeds damaged input to the parsers. Each must give a result or an InputError, and soon.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { campaign, targetNames } from "./campaign.ts";

const TOO_SLOW_MS = 5000;

const command = new Command("npm run fuzz --")
  .argument("[targets...]", `any of ${targetNames.join(", ")}`, targetNames)
  .option("--seconds <n>", "time for each target (default: 10)", Number)
  .option("--count <n>", "inputs for each target", Number)
  .option("--seed <n>", "the same seed gives the same inputs", Number, 1)
  .parse();
const { seed, count, seconds = count ? undefined : 10 } = command.opts<Record<string, number | undefined>>();

for (const name of command.processedArgs[0] as string[]) {
  if (!targetNames.includes(name))
    command.error(`no target "${name}"; there are ${targetNames}`, { exitCode: 2 });
  const { accepted, refused, slowest, crash } = await campaign(name, { seed, count, seconds });
  console.log(`${name}: ${accepted} accepted, ${refused} refused, slowest ${slowest.ms.toFixed(0)} ms`);
  const fault = crash ?? (slowest.ms > TOO_SLOW_MS ? { ...slowest, error: "too slow" } : undefined);
  if (!fault) continue;
  const file = join(mkdtempSync(join(tmpdir(), "utsushi-fuzz-")), name);
  writeFileSync(file, fault.input);
  console.log(`FAIL ${name}, on the input saved as ${file}:`, fault.error);
  process.exitCode = 1;
}
