// `npm run bench` runs every suite in suites/; `npm run bench -- NAME [ARGUMENTS]` runs one.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const suites = readdirSync(new URL("suites/", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const wanted = process.argv[2];

if (wanted === undefined) {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  // A process for each suite, so that none inherits another's heap or compiled code.
  for (const suite of suites) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1]!, suite], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
} else if (suites.includes(wanted)) {
  const suite: { run(): Promise<void> } = await import(`./suites/${wanted}.ts`);
  await suite.run();
} else {
  console.error(`There is no suite "${wanted}". The suites are: ${suites.join(", ")}.`);
  process.exitCode = 2;
}
