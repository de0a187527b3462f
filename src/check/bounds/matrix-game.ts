const NOISE = 1e-9;
/** Bland's rule cannot cycle in exact arithmetic; this guards against rounding. */
const MAX_PIVOTS = 400;

/**
 * The mix of columns, with shares that add up to 1, that makes the highest row as low as it can be, and how high that
 * is. It is the simplex method, on the usual linear program for a game of two players.
 */
export function lowestMix(rows: readonly (readonly number[])[]): { shares: number[]; highest: number } {
  const width = rows[0]!.length;
  const shift = 1 - rows.reduce((least, row) => Math.min(least, ...row), 0);
  const goal = [...rows[0]!.map(() => -1), ...rows.map(() => 0), 0];
  const table = rows.map((row, index) => [
    ...row.map((cell) => cell + shift),
    ...rows.map((_, other) => +(other === index)),
    1,
  ]);
  const basis = rows.map((_, index) => width + index);
  for (let pivots = 0; pivots < MAX_PIVOTS; pivots++) {
    const column = goal.findIndex((cost) => cost < -NOISE);
    const ratios = table.map((row) => (row[column]! > NOISE ? row.at(-1)! / row[column]! : Infinity));
    const least = Math.min(...ratios);
    if (least === Infinity) break;
    const chosen = ratios.indexOf(least);
    const pivot = table[chosen]!.map((cell) => cell / table[chosen]![column]!);
    for (const row of [...table, goal]) {
      const factor = row[column]!;
      for (const [index, cell] of pivot.entries()) row[index]! -= factor * cell;
    }
    table[chosen] = pivot;
    basis[chosen] = column;
  }
  const amounts = rows[0]!.map((_, column) => Math.max(0, table[basis.indexOf(column)]?.at(-1) ?? 0));
  const total = amounts.reduce((sum, amount) => sum + amount);
  return { shares: amounts.map((amount) => amount / total), highest: 1 / total - shift };
}
