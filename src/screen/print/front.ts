import { personWords } from '../../display/people';
import { joined } from '../../display/words';
import type { Hex } from '../../engine/region';
import { NotLoaded } from '../../game/books';
import { levelIn } from '../../game/dungeon/level';
import { seenLevel, type SeenLevel } from '../../game/dungeon/seen';
import { factsIn } from '../../game/facts';
import { peopleMet } from '../../game/ledger/recap';
import { isReckoning } from '../../game/ledger/reckoning';
import { isLive, type Entry } from '../../game/records/schemas';
import type { World } from '../../game/world';
import type { State } from '../../store/state';
import type { Printout, Totals } from './form';

// The first page of a played evening.

const OF_PLAY = ['took', 'fightBegan', 'explored', 'awarded'];

/** Whether anything was entered, fought or taken. */
export const isPlayed = (entries: readonly Entry[]): boolean =>
  entries.some((entry) => isLive(entry) && entry.facts.some(({ is }) => OF_PLAY.includes(is)));

export const sitesWalked = (world: World, entries: readonly Entry[]): string[] =>
  [
    ...new Set(entries.filter(isLive).flatMap((entry) => factsIn(entry, 'explored').map(({ site }) => site))),
  ].filter((site) => world.levels.has(site));

/** A level that has not been read from storage yet is left out: printing cannot wait. */
export function levelsSeen({ records, view }: State, sites: string[]): SeenLevel[] {
  return sites.flatMap((site) => {
    try {
      const level = levelIn(view, records.get('entries', site));
      return (level && seenLevel(view.world, level)) ?? [];
    } catch (error) {
      if (error instanceof NotLoaded) return [];
      throw error;
    }
  });
}

/** The hexes of a lost party are left out, since the map is the players'. */
export function trailOf(entries: readonly Entry[]): Hex[] | undefined {
  const marches = entries.filter(isLive).flatMap((entry) => factsIn(entry, 'at'));
  const trail = marches.flatMap(({ hex, through, believed }) =>
    through && !believed ? [...through, hex] : [],
  );
  return trail.length > 1 ? trail : undefined;
}

export function frontSections(
  { view }: State,
  entries: readonly Entry[],
  forPlayers: boolean,
): Printout['sections'] {
  const awards: Totals = entries
    .filter(isReckoning)
    .flatMap(({ display }) =>
      display.lines.map(({ label = '', text, player = '' }): Totals[number] => [
        label,
        forPlayers ? player : text,
      ]),
    );
  const people: Totals = peopleMet(view, entries).map((person) => {
    const { name, guise, people: kind, establishment, ward, note } = person;
    const who = joined([
      forPlayers ? (guise ?? kind) : kind,
      establishment?.toLowerCase(),
      ward && `Ward ${ward}`,
    ]);
    return [name, forPlayers ? who : joined([`${who}.`, personWords(person), note], ' ')];
  });
  return [
    ['Experience and shares', awards],
    ['People met', people],
  ];
}
