/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 300;
const REFRESH_MS = 80;
const BAR_CELLS = 24;
const CLEAR_LINE = "\r\x1b[K";

export interface Progress {
  update(done: number, total?: number): void;
  /** Takes the bar away. */
  finish(): void;
}

/** A bar on the terminal, if there is one. It needs no timer, so it moves during synchronous work too. */
export function showProgress(label: string, firstTotal: number): Progress {
  let due = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity;
  let shown = false;
  return {
    update(done, total = firstTotal) {
      if (performance.now() < due) return;
      due = performance.now() + REFRESH_MS;
      shown = true;
      const share = Math.min(1, done / Math.max(1, total));
      const bar = "█".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "░");
      process.stderr.write(`${CLEAR_LINE}${label} ${bar} ${Math.floor(share * 100)}%`);
    },
    finish() {
      if (shown) process.stderr.write(CLEAR_LINE);
    },
  };
}
