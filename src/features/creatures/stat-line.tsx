import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Stats } from '../../engine/creatures';
import { isDamage } from '../../engine/packs';
import { capital } from '../../game/core';
import {
  correctFigures,
  figureWords,
  hitDiceOf,
  statsNow,
  type Band,
  type Corrections,
  type Figure,
} from '../../game/creatures';
import { useStore, useView } from '../../store/context';
import { InPlace } from '../../ui/in-place';
import { askFor, readNumber, type Bounds } from '../../ui/numbers';

interface Field {
  name: string;
  width: number;
  typed: (stats: Stats) => string;
  /** Parses the typed text into a correction, or returns an error message. */
  read: (text: string) => Corrections | string;
}

const number = (figure: 'ac' | 'move' | 'morale', name: string, bounds: Bounds): Field => ({
  name,
  width: 3,
  typed: (stats) => `${stats[figure]}`,
  read: (text) =>
    readNumber(text, bounds) === undefined ? askFor(bounds) : { [figure]: readNumber(text, bounds) },
});

const partsOf = (text: string, by: RegExp): string[] =>
  text
    .split(by)
    .map((part) => part.trim())
    .filter(Boolean);

const MOST_ATTACKS = 20;

const FIELDS: Record<Figure, Field> = {
  ac: number('ac', 'armour class', { least: -10, most: 10 }),
  move: number('move', 'move', { least: 0, most: 99, decimal: true }),
  morale: number('morale', 'morale', { least: 2, most: 12 }),
  attacks: {
    name: 'attacks',
    width: 16,
    typed: ({ attacks }) => attacks.join('/'),
    read(text) {
      const attacks = partsOf(text, /[/,]/);
      const isGood = attacks.length > 0 && attacks.length <= MOST_ATTACKS && attacks.every(isDamage);
      return isGood ? { attacks } : `Give the damage of up to ${MOST_ATTACKS} attacks, as in 1d4/1d4/2d6.`;
    },
  },
  powers: {
    name: 'powers',
    width: 24,
    typed: ({ powers = [] }) => powers.join(', '),
    read: (text) =>
      text.length > 200 ? 'Powers are at most 200 characters.' : { powers: partsOf(text, /,/) },
  },
};

/**
 * Shows a creature's stats. Clicking one edits it, and the correction is remembered for that creature of that
 * table. Clearing a number restores the table's value.
 */
export function StatLine({ band }: { band: Band }): ReactNode {
  const store = useStore();
  const stats = statsNow(useView(), band);
  if (!stats) return undefined;
  const { sort, one } = band;
  const words = figureWords(stats);
  const part = (figure: Figure): ReactElement | string => {
    const { name, width, typed, read } = FIELDS[figure];
    const keep = (text: string): string | undefined => {
      const change = text === '' && figure !== 'powers' ? { [figure]: undefined } : read(text);
      return typeof change === 'string' ? change : void store.play(correctFigures(sort ?? '', one, change));
    };
    return sort ? (
      <InPlace
        label={`${capital(one)}’s ${name}`}
        width={width}
        value={typed(stats)}
        onCommit={keep}
        className={words[figure] ? '' : 'on-hover text-faint'}
      >
        {words[figure] || '+'}
      </InPlace>
    ) : (
      words[figure]
    );
  };
  const parts = [
    part('ac'),
    hitDiceOf(band),
    part('move'),
    part('attacks'),
    words.powers && part('powers'),
    part('morale'),
  ];
  return (
    <span className="group font-sans text-[0.9375rem]">
      {parts.filter(Boolean).map((shown, index) => (
        <Fragment key={index}>
          {index > 0 && ' · '}
          {shown}
        </Fragment>
      ))}
      {stats.estimated && <span className="text-faint"> · ≈ estimated</span>}{' '}
      {!words.powers && part('powers')}{' '}
    </span>
  );
}
