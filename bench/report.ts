/** One line of a table: our time beside each peer's, all in milliseconds. */
export interface Row {
  readonly name: string;
  readonly ours: number;
  readonly peers?: Readonly<Record<string, number | undefined>>;
  /** How many times as fast as the fastest peer we must be, and aim to be. */
  readonly must?: number;
  readonly goal?: number;
  readonly note?: string;
}

function duration(ms: number | undefined): string {
  if (ms === undefined) return "";
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function verdict({ ours, peers = {}, must, goal }: Row): string[] {
  const ratio = Math.min(...Object.values(peers).map((ms) => ms ?? Infinity)) / ours;
  if (ratio === Infinity) return ["", ""];
  const met = goal !== undefined && ratio >= goal ? "goal met" : ratio >= (must ?? 0) ? "" : "SHORT";
  const target = must === undefined ? "" : `${must}× / ${goal}× ${met}`.trim();
  return [`${ratio.toFixed(ratio < 10 ? 2 : 0)}×`, target];
}

/** Prints rows of times as a table. */
export function report(title: string, rows: readonly Row[]): void {
  const peers = [...new Set(rows.flatMap((row) => Object.keys(row.peers ?? {})))];
  const header = ["", "Utsushi", ...peers, "Ratio", "Must / goal", "Note"];
  const body = rows.map((row) => [
    row.name,
    duration(row.ours),
    ...peers.map((peer) => duration(row.peers?.[peer])),
    ...verdict(row),
    row.note ?? "",
  ]);
  printTable(title, header, body);
}

/** Prints cells as a Markdown table, leaving out the columns that no row fills. */
export function printTable(
  title: string,
  header: readonly string[],
  body: readonly (readonly string[])[],
): void {
  const widths = header.map((name, column) =>
    Math.max(name.length, ...body.map((cells) => cells[column]!.length)),
  );
  const line = (cells: readonly string[]): string => {
    const shown = cells.flatMap((cell, column) =>
      body.some((row) => row[column]) ? cell.padEnd(widths[column]!) : [],
    );
    return `| ${shown.join(" | ")} |`;
  };
  console.log(`\n### ${title}\n`);
  console.log([header, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n"));
}
