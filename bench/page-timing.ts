/** A page's clock is coarse, so calls are timed in batches of at least this long. */
const BATCH_MS = 20;

/** The median milliseconds of one call, in a browser. */
export function timeInPage(work: () => void, budgetMs: number): number {
  const times: number[] = [];
  for (let size = 1, end = performance.now() + budgetMs; performance.now() < end || times.length < 5; ) {
    const start = performance.now();
    for (let call = 0; call < size; call++) work();
    const elapsed = performance.now() - start;
    if (elapsed < BATCH_MS) size *= 2;
    else times.push(elapsed / size);
  }
  return times.sort((a, b) => a - b)[times.length >> 1]!;
}
