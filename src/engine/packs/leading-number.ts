import type { RowData } from './schema';
import type { Token } from './template';

/** Matches words that show a number is not a count, as in "7 headed hydra" or "10 ft snake". */
const MEASURE = /^ +(?:head(?:ed|s)?|legged|eyed|hd|hit dice|level|lvl|foot|feet|ft)\b/i;

/** The dice or the number that a row begins with, if they count its creatures. */
export function readLeadingNumber(
  { creature, text }: RowData,
  [first, second]: Token[],
  link: string | undefined,
): string | undefined {
  // "{2d6} {my-beasts}" counts the beasts, but "{2d6} miles off: {my-beasts}" does not.
  if (link && !/^\S+ \{/.test(text)) return undefined;
  if (first?.kind === 'dice') {
    return second?.kind === 'text' && second.value.startsWith(' ') && !MEASURE.test(second.value)
      ? first.value
      : undefined;
  }
  if (first?.kind !== 'text' || creature?.number) return undefined;
  const [whole, low = '', high = low] = /^([1-9]\d{0,4})(?:[-–]([1-9]\d{0,4}))?(?= )/.exec(first.value) ?? [];
  const counts = whole && Number(low) <= Number(high) && !MEASURE.test(first.value.slice(whole.length));
  return counts ? whole.replace('–', '-') : undefined;
}
