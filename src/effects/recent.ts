const MOST_KEPT = 16;
const kept = new Map<string, unknown>();

/**
 * What `make` gives, kept for as long as it is among the few most lately used. The key must name all that it
 * depends on. So an effect can be made afresh for each frame, and still works out its tables only once.
 */
export function recent<Value>(key: string, make: () => Value): Value {
  const value = (kept.get(key) as Value | undefined) ?? make();
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return value;
}
