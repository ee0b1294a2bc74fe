/** The longest text that a referee can type, in characters. */
export const MOST_TEXT = { name: 200, note: 10_000 } as const;

/** Returns the text trimmed, or throws a RangeError if it is too long. */
export function checkedText(what: keyof typeof MOST_TEXT, typed: string): string {
  const [text, most] = [typed.trim(), MOST_TEXT[what]];
  if (text.length <= most) return text;
  const [limit, length] = [most, text.length].map((count) => count.toLocaleString('en'));
  throw new RangeError(`A ${what} is at most ${limit} characters, and this one has ${length}.`);
}

export function nameFrom(typed: string): string {
  // Zero-width characters count as blank too.
  if (!/[^\s\p{Cf}]/u.test(typed)) throw new RangeError('A name cannot be blank.');
  return checkedText('name', typed);
}
