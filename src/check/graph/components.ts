/**
 * The strongly connected components that can be reached from `roots` (Tarjan's method, without recursion). Each
 * comes before those that it leads to, and within one the nodes are in reverse postorder.
 */
export function componentsOf(
  roots: Iterable<number>,
  successors: (node: number) => readonly number[],
): number[][] {
  const components: number[][] = [];
  const entered = new Map<number, number>();
  const finished: number[] = [];
  let count = 0;
  for (const root of roots) {
    const path: { node: number; next: readonly number[]; left: number; low: number; base: number }[] = [];
    const enter = (node: number) => {
      const next = successors(node);
      entered.set(node, count);
      path.push({ node, next, left: next.length, low: count++, base: finished.length });
    };
    if (!entered.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      if (top.left > 0) {
        const next = top.next[--top.left]!;
        if (entered.has(next)) top.low = Math.min(top.low, entered.get(next)!);
        else enter(next);
        continue;
      }
      path.pop();
      finished.push(top.node);
      if (top.low < entered.get(top.node)!) path.at(-1)!.low = Math.min(path.at(-1)!.low, top.low);
      else {
        components.push(finished.splice(top.base).reverse());
        for (const node of components.at(-1)!) entered.set(node, Infinity);
      }
    }
  }
  return components.reverse();
}

/** The nodes that can be reached from `roots`, themselves included. */
export function closureOf(
  roots: Iterable<number>,
  successors: (node: number) => Iterable<number>,
): Set<number> {
  const reached = new Set(roots);
  for (const node of reached) for (const next of successors(node)) reached.add(next);
  return reached;
}
