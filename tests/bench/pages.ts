import { PAGE_KINDS } from '../../src/game/binder';

// The pages that a referee has written: of every kind, each of 1,300 characters with six links.

const SYLLABLES = 'bar cor dun eth fen gal hob isk jor kel mor nal orm pel'.split(' ');
const SYLLABLE = `(?:${SYLLABLES.join('|')})`;

/** Matches every name that `pageName` gives. */
export const PAGE_NAMES = new RegExp(`\\b${SYLLABLE}{2} ${SYLLABLE}\\b`, 'gi');

/** Each number below 2,744 has a name of its own, such as "Corbar Dun". */
export function pageName(n) {
  const [a, b, c] = [1, 14, 196].map((step) => SYLLABLES[Math.floor(n / step) % 14]);
  return `${a}${b} ${c}`.replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** The text of page `n`, in a binder of so many pages. */
export function pageText(n, pages) {
  const link = (other) => `[[${pageName(other % pages)}]]`;
  const kind = PAGE_KINDS[n % PAGE_KINDS.length];
  const at = kind === 'place' ? `Ward ${(n % 20) + 1}` : `"${link(n - (n % PAGE_KINDS.length) + 2)}"`;
  const paragraphs = [
    `> Rain drips from the eaves of ${pageName(n)}, and somebody has barred the shutters from outside.`,
    ...[1, 7, 31, 211, 997].map(
      (step) =>
        `The ferrymen say that ${link(n + step)} paid ${n + step} gp for the *old* toll book, and has not been seen at market since. Nobody who asks about it is served at the inn, and the reeve has begun to keep a list of their names.`,
    ),
    ['person', 'creature'].includes(kind) && 'AC 6, HD 3 (14hp), Att 1 × spear (1d6), MV 120’ (40’), ML 8',
    n % 5 === 0 && `Rumour: Lamp ${n} burns all night in the toll house.`,
  ];
  return `---\nkind: ${kind}\nat: ${at}\ntags:\n  - fens\n---\n${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
