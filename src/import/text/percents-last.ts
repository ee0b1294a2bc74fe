import { trimEnd } from '../draft';
import { headOf } from './markers';
import type { Retouch } from './retouch';

const AT_END = /[\s([](\d{1,3}(?:\.\d{1,4})?) ?%[)\]]?$/;

/** Moves percents to the front, if every line below the heading is like `Goblins 50%` or `Goblins (50%)`. */
export const movePercentsFirst: Retouch = (text) => {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const matches = lines.map((line) => AT_END.exec(line.slice(-14)));
  const found = matches.filter(Boolean).length;
  const isHeading = (at: number): boolean => !lines[at - 1] || (!lines[at - 2] && !matches[at - 1]);
  const below = lines.slice(matches.findIndex(Boolean));
  const strays = lines.filter((line, at) => line && !matches[at] && !isHeading(at)).length;
  const isKeyed = lines.filter((line, at) => matches[at] && headOf(line)).length * 2 > found;
  if (found < 2 || strays > 0 || isKeyed || found * 2 <= below.filter(Boolean).length) return undefined;
  const moved = lines.map((line, at) => {
    const match = matches[at];
    if (!match) return line.replace(/^\S{1,30} (?:%|chance)$/i, (header) => header.split(' ')[0] ?? '');
    return `${match[1]}% ${trimEnd(line.slice(0, -match[0].length), ' \t.:,-–—').replace(/^\s*[-*+•] /, '')}`;
  });
  return {
    question: 'Each line ends with a percent.',
    labels: ['Those are its odds', 'Even odds'],
    text: moved.join('\n'),
  };
};
