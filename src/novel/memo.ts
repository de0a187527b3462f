// Each frame is drawn from the state alone. These keep what that works out, so that the next frame makes nothing.

/** `make`, called once for each pair of arguments. What it gives lives as long as they both do. */
export function memoized<Owner extends object, Key extends object, Value>(
  make: (owner: Owner, key: Key) => Value,
): (owner: Owner, key: Key) => Value {
  const owners = new WeakMap<Owner, WeakMap<Key, Value>>();
  return (owner, key) => {
    if (!owners.has(owner)) owners.set(owner, new WeakMap());
    const values = owners.get(owner)!;
    if (!values.has(key)) values.set(key, make(owner, key));
    return values.get(key)!;
  };
}

/** `make`, called again only when its arguments differ from those of the owner's last call. */
export function latest<Owner extends object, First, Value, Second = void>(
  make: (owner: Owner, first: First, second: Second) => Value,
): (owner: Owner, first: First, second: Second) => Value {
  const calls = new WeakMap<Owner, { first: First; second: Second; value: Value }>();
  return (owner, first, second) => {
    const last = calls.get(owner);
    if (!last || last.first !== first || last.second !== second)
      calls.set(owner, { first, second, value: make(owner, first, second) });
    return calls.get(owner)!.value;
  };
}
