/** The index of the first item that passes a test, or the length. All items after that one must pass too. */
export function firstPassing<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Adds items to the list that is kept under a key, which is started if need be. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, ...items: Item[]): void {
  const list = lists.get(key);
  if (list) list.push(...items);
  else lists.set(key, items);
}
