import type { Creature } from '../engine/packs';

const HIT_DICE = String.raw`var|\d+(?:[-+/]\d+)?`;
const NUMBER = String.raw`\d*d\d+(?:[-+x]\d+)?|\d+(?:-\d+)?`;
/** Matches a creature's figures, loosely enough for `10HD, 1-4NA/MM`, `4HD/NA1/MM2` and `5HD/1-2NAMM2`. */
const FIGURES = new RegExp(
  `^(?:(${HIT_DICE}) ?HD|HD ?(${HIT_DICE})|creature)?[ ,;/]*` +
    `(?:(?:NA ?)?(${NUMBER})(?: ?NA(?![a-z])| ?NA(?:NA)?)?)?[ ,;/]*([a-z][^/]*)?$`,
  'i',
);
const BRACKETS = /\[([^[\]]{1,80})\]/g;
const LAIR = /^ ?\[(\d{1,3}) ?%\]/;
const PLACES = /^ ?([BOI](?:\/[BOI]){1,2}|[BOI]{1,3}(?=\*{0,3}$))\*{0,3}(?!\S)/;
const ONLY_PLACES = / ([BOI]\/[BOI]\/[BOI])\*{0,3}$/;

const meantAsFigures = (inside: string): boolean =>
  /(?:\d|var) ?(?:HD|NA)|\b(?:HD|NA) ?\d/i.test(inside) || /^creature(?:\/|$)/.test(inside);

function parseFigures(inside: string): Creature | undefined {
  const tidy = inside.trim().replace(/ ?[-‐‑‒–—−] ?/g, '-');
  const match = meantAsFigures(inside) && FIGURES.exec(tidy);
  if (!match) return undefined;
  const [hd, number, book] = [match[1] ?? match[2], match[3], match[4]];
  if (book && meantAsFigures(book)) return undefined;
  return { ...(hd && { hd: hd.toLowerCase() }), ...(number && { number }), ...(book && { book }) };
}

/** Splits `text` into the place codes at its start, such as `I/B`, and the rest. */
export function placesIn(text: string): { places?: string; rest: string } {
  const match = PLACES.exec(text);
  return { places: match?.[1]?.replaceAll('/', ''), rest: text.slice(match?.[0].length ?? 0) };
}

/** Returns the end offset of each pair of brackets that is meant as figures, even if it cannot be read. */
export const figureEnds = (text: string): number[] =>
  [...text.matchAll(BRACKETS)]
    .filter(([, inside = '']) => meantAsFigures(inside))
    .map((match) => match.index + match[0].length);

/** Splits `Saan [VarHD/10-40NA/MM][85%] B/I/O` at its last figures. */
export function splitFigures(text: string): { name: string; creature: Creature; rest: string } | undefined {
  const end = figureEnds(text).at(-1);
  if (end === undefined) {
    const match = ONLY_PLACES.exec(text);
    const places = match?.[1]?.replaceAll('/', '');
    return match ? { name: text.slice(0, match.index), creature: { places }, rest: '' } : undefined;
  }
  const start = text.lastIndexOf('[', end - 1);
  const creature = parseFigures(text.slice(start + 1, end - 1));
  if (!creature) return undefined;
  const lair = LAIR.exec(text.slice(end));
  const possible = lair && Number(lair[1]) <= 100 ? lair : undefined;
  const { places, rest } = placesIn(text.slice(end + (possible?.[0].length ?? 0)));
  if (possible) creature.lair = Number(possible[1]);
  if (places) creature.places = places;
  return { name: text.slice(0, start).trimEnd(), creature, rest: rest.trim() };
}

export function writeFigures({ hd, number, book, lair, places }: Creature): string {
  const counts = [hd && `${hd === 'var' ? 'Var' : hd}HD`, number && `${number}NA`].filter(Boolean);
  const inside = [...(counts.length > 0 ? counts : ['creature']), ...(book ? [book] : [])].join('/');
  return `[${inside}]${lair === undefined ? '' : `[${lair}%]`}${places ? ` ${[...places].join('/')}` : ''}`;
}
