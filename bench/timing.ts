import { Bench } from "tinybench";

/**
 * The milliseconds that one call takes: the median of many, after a warm-up. A median shrugs off the pauses of a
 * busy machine. `budgetMs` is roughly how long to keep calling.
 */
export async function time(work: () => unknown, budgetMs = 400): Promise<number> {
  const bench = new Bench({
    time: budgetMs,
    iterations: 5,
    warmupTime: budgetMs / 2,
    warmupIterations: 1,
    throws: true,
  });
  bench.add("work", work);
  const [task] = await bench.run();
  if (task?.result.state !== "completed") throw new Error("the benchmark did not complete");
  return task.result.latency.p50;
}
