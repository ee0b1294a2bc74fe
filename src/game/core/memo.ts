/** Caches the last result of `make`, and calls it again only when an argument's identity changes. */
export function memo<Parts extends unknown[], Result>(
  make: (...parts: Parts) => Result,
): (...parts: Parts) => Result {
  let last: { parts: Parts; result: Result } | undefined;
  return (...parts) => {
    if (!last?.parts.every((part, index) => part === parts[index])) last = { parts, result: make(...parts) };
    return last.result;
  };
}
