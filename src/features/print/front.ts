import { isLive, joined, type Entry, type View } from '../../game/core';
import { isReckoning } from '../../game/ledger';
import { peopleMet, personAbout, personWords } from '../../game/people';
import type { PlayersView } from '../../game/players';
import type { Printout } from './form';

// This file builds the first page of a played session's printout.

const OF_PLAY = ['took', 'fightBegan', 'explored', 'awarded'];

/** Is true if the party explored, fought, took or was awarded anything in these entries. */
export const isPlayed = (entries: readonly Entry[]): boolean =>
  entries.some((entry) => isLive(entry) && entry.facts.some(({ is }) => OF_PLAY.includes(is)));

/** Returns the sections of the referee's first page. The players' page is built from what they know. */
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
