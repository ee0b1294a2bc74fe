import { isLive, joined, type Entry, type View } from '../../game/core';
import { isReckoning } from '../../game/ledger';
import { peopleMet, personAbout, personWords } from '../../game/people';
import type { PlayersView } from '../../game/players';
import type { Printout } from './form';

// The first page of a played evening.

const OF_PLAY = ['took', 'fightBegan', 'explored', 'awarded'];

/** Whether anything was entered, fought or taken. */
export const isPlayed = (entries: readonly Entry[]): boolean =>
  entries.some((entry) => isLive(entry) && entry.facts.some(({ is }) => OF_PLAY.includes(is)));

/** The sections of the referee's first page. The players' are made from what they know. */
export function frontSections(view: View, entries: readonly Entry[]): Printout['sections'] {
  const awards = entries.filter(isReckoning).flatMap(({ display }) => display.lines);
  return [
    ['Experience and shares', awards.map(({ label = '', text }) => [label, text])],
    [
      'People met',
      peopleMet(view, entries).map((person) => [
        person.name,
        joined([`${personAbout(person)}.`, personWords(person), person.note], ' '),
      ]),
    ],
  ];
}

export const playersFrontSections = ({ awards, people }: PlayersView): Printout['sections'] => [
  ['Experience and shares', awards.map(({ label = '', text }) => [label, text])],
  ['People met', people.map(({ name, about }) => [name, about])],
];
