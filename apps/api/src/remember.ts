/** Keeps the results of `compute` for as long as this isolate lives, and forgets the oldest beyond `size`. */
export function remembered<Value>(size: number): (key: string, compute: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, compute) => {
    if (!values.has(key)) values.set(key, compute());
    if (values.size > size) values.delete(values.keys().next().value!);
    return values.get(key)!;
  };
}
