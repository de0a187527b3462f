/**
 * The same vector, by way of memory that nothing else uses. V8 works out a loop's constant vectors afresh in every
 * turn, unless they come from a load.
 */
export function once(value: v128): v128 {
  v128.store(16, value);
  return v128.load(16);
}
