import { Fragment, type ReactNode } from 'react';
import { magicIn } from '../../engine/goods';
import { allLines } from '../../game/core';
import type { Side } from '../../game/fight';
import { useHistory, useLibrary } from '../../store/context';
import { Term } from '../../ui/term';
import { Glossed } from '../frame';

/** Lists the spells and magic items that a band was rolled with, each of which opens its effect. */
export function BandMagic({ side: { from, band } }: { side: Side }): ReactNode {
  const library = useLibrary();
  const source = useHistory((records) => (from ? records.get('entries', from) : undefined));
  const own = allLines(source?.display.lines).filter(
    ({ path }) => path === band.path || path === band.origin,
  );
  const carried = own.flatMap(({ lines = [] }) => lines.filter(({ label }) => label === 'Has'));
  // A band from an earlier release does not hold its spells, so they are read from its line.
  const named = [...(band.spells ? [] : own), ...carried].flatMap(({ text, detail = '' }) =>
    [text, detail].flatMap((words) =>
      magicIn(library, words, detail).map(
        ({ start, end, effect }) => [words.slice(start, end), effect.text] as const,
      ),
    ),
  );
  return (
    (band.spells || named.length > 0) && (
      <span className="text-faint text-sm">
        <Glossed>{band.spells}</Glossed>
        {band.spells && named.length > 0 && ' · '}
        {[...new Map(named)].map(([name, effect], index) => (
          <Fragment key={name}>
            {index > 0 && ', '}
            <Term explanation={effect}>{name}</Term>
          </Fragment>
        ))}
      </span>
    )
  );
}
