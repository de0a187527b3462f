import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** Where benchmarks keep what they make. */
export const WORK = fileURLToPath(new URL("generated", import.meta.url));

/** Runs a C program, and gives the number that it prints. */
export type CProgram = (...parameters: (string | number)[]) => number;

/** Compiles a C file at -O2, or says why it is left out and gives undefined. */
export function compileC(source: URL, flags: readonly string[] = []): CProgram | undefined {
  mkdirSync(WORK, { recursive: true });
  const file = fileURLToPath(source);
  const program = `${WORK}/${basename(file, ".c")}`;
  const { status, stderr } = spawnSync("cc", ["-O2", file, "-o", program, ...flags], { encoding: "utf8" });
  if (status === 0) return (...parameters) => Number(execFileSync(program, parameters.map(String)));
  console.log(
    `${basename(file)} is left out: ${stderr?.match(/.*error.*/)?.[0] ?? "there is no C compiler named cc"}`,
  );
  return undefined;
}
