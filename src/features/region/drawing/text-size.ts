// A map is drawn before any font has loaded, and may be saved and opened where there are other fonts. So this
// file estimates how wide text is, and errs on the wide side.

/** Puts text on one line, without the control characters that a font would draw as boxes. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, ' ').trim();

/** Gives the widths of kinds of character, as fractions of the font size. The first match counts. */
const WIDTHS: [kind: RegExp, width: number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ ,.:;'’]/, 0.3],
  [/[fijlrtI()-]/, 0.42],
  [/[MW@%&]/, 1.05],
  [/[mwжмфшщыюæœω]/, 0.92],
  [/[A-Z]/, 0.76],
  [/[bdhnpqu]/, 0.63],
  [/[!-~]/, 0.56],
  [/\p{Ll}/u, 0.66],
  [/\p{Extended_Pictographic}/u, 1.4],
];
const OTHER_WIDTH = 1.1;

/** Returns how wide text is at a font size of 1. */
export const textWidth = (text: string): number =>
  [...text.normalize('NFD')].reduce(
    (all, character) => all + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? OTHER_WIDTH),
    0,
  );

/** Returns text that is no wider than `most`, with an ellipsis if it had to be cut. */
export function shortened(text: string, most: number): string {
  if (textWidth(text) <= most) return text;
  let kept = '';
  for (const character of text) {
    if (textWidth(`${kept}${character}…`) > most) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Breaks text between words into two lines that are as even as they can be, each no wider than `most`. */
export function inTwoLines(text: string, most: number): string[] {
  const words = text.split(' ');
  const half = Math.min(most, textWidth(text) / 2 + 1.5);
  const over = words.findIndex((_, index) => textWidth(words.slice(0, index + 1).join(' ')) > half);
  const cut = Math.max(1, over < 0 ? words.length - 1 : over);
  return [words.slice(0, cut), words.slice(cut)]
    .filter((line) => line.length > 0)
    .map((line) => shortened(line.join(' '), most));
}
