import { magicIn, plainName } from '../../engine/goods';
import type { Library } from '../../engine/library';
import type { PrintedLine } from '../../game/campaign';
import { capital } from '../../game/core';
import type { Totals } from '../frame';
import type { Item } from './form';

export const MAGIC_HEADING = 'What the magic does (stand-ins)';

const everyLine = (lines: PrintedLine[]): PrintedLine[] =>
  lines.flatMap((line) => [line, ...everyLine(line.lines)]);

/**
 * Lists what each item on the referee's pages does, once, with a scroll's spells and a sword's powers. The spells
 * that casters know would fill a session's pages, so they are listed only for an entry that is printed alone.
 */
export function magicOnPaper(library: Library, items: Item[], isAlone = false): Totals {
  const lines = everyLine(items.flatMap((item) => item.lines));
  const printed = new Set(lines.map(({ text }) => text));
  const effects = lines.flatMap(({ text, detail = '' }) =>
    [text, ...detail.split(' · ')]
      .filter((words) => isAlone || !/^(knows|casts) /.test(words))
      .flatMap((words) => magicIn(library, words, detail))
      .map(({ effect }) => effect),
  );
  return [...new Set(effects)]
    .filter(({ text }) => !printed.has(text))
    .map((effect): Totals[number] => [capital(plainName(effect)), effect.text])
    .toSorted(([one], [other]) => one.localeCompare(other));
}
