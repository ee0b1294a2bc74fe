/** Caches the last result of `make`, and calls it again only when an argument is not the same as it was. */
export function memo<Parts extends unknown[], Result>(
  make: (...parts: Parts) => Result,
  isSame: (a: unknown, b: unknown) => boolean = Object.is,
): (...parts: Parts) => Result {
  let last: { parts: Parts; result: Result } | undefined;
  return (...parts) => {
    if (!last?.parts.every((part, index) => isSame(part, parts[index])))
      last = { parts, result: make(...parts) };
    return last.result;
  };
}
