import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { Random } from "../src/math/random.ts";
import { mutate } from "./mutate.ts";
import type { Target } from "./target.ts";

export const targetNames = readdirSync(new URL("targets/", import.meta.url)).map((file) =>
  basename(file, ".ts"),
);

export interface Outcome {
  accepted: number;
  refused: number;
  slowest: { ms: number; input: Uint8Array };
  /** The first input that gave anything but a result or an InputError. */
  crash?: { input: Uint8Array; error: unknown };
}

/** Runs one target on its seeds, then on mutations of them until `count` or `seconds` is spent. */
export async function campaign(
  name: string,
  { seed = 1, count = Infinity, seconds = Infinity },
): Promise<Outcome> {
  const target: Target = await import(`./targets/${name}.ts`);
  const seeds = (await target.seeds()).map((input) => Buffer.from(input));
  for (const input of seeds) await target.run(input);
  const random = new Random(seed);
  const outcome: Outcome = { accepted: 0, refused: 0, slowest: { ms: 0, input: new Uint8Array() } };
  const end = performance.now() + seconds * 1000;
  while (outcome.accepted + outcome.refused < count && performance.now() < end) {
    const input = mutate(random.pick(seeds), target.words ?? [], random);
    const start = performance.now();
    try {
      await target.run(input);
      outcome.accepted++;
    } catch (error) {
      // By name, since a target may reach the class through src/ or dist/.
      if ((error as Error | undefined)?.name !== "InputError") return { ...outcome, crash: { input, error } };
      outcome.refused++;
    }
    const ms = performance.now() - start;
    if (ms > outcome.slowest.ms) outcome.slowest = { ms, input };
  }
  return outcome;
}
