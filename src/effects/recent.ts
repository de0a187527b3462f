const MOST_KEPT = 16;

type Key = number | boolean | undefined;

interface Slot<Value> {
  readonly name: string;
  readonly keys: readonly Key[];
  value: Value | undefined;
}

/** The most lately used comes first. */
const kept: Slot<unknown>[] = [];

/**
 * A place for a value, kept for as long as it is among the few most lately used. The name and keys must say all that
 * it depends on. So an effect can be made afresh for each frame, and still works out its tables only once.
 */
export function recent<Value>(name: string, a?: Key, b?: Key, c?: Key, d?: Key, e?: Key): Slot<Value> {
  let at = 0;
  for (; at < kept.length; at++) {
    const { name: known, keys } = kept[at]!;
    if (known === name && keys[0] === a && keys[1] === b && keys[2] === c && keys[3] === d && keys[4] === e)
      break;
  }
  const slot = kept[at] ?? { name, keys: [a, b, c, d, e], value: undefined };
  for (at = Math.min(at, MOST_KEPT - 1); at > 0; at--) kept[at] = kept[at - 1]!;
  kept[0] = slot;
  return slot as Slot<Value>;
}
