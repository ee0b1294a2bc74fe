import { magicNames, treasureWords } from '../../display/goods';
import { joined, listed, lowerFirst, miles } from '../../display/words';
import { dayOf } from '../../engine/common';
import { sum } from '../../engine/treasure';
import { factsIn } from '../facts';
import { foeWords } from '../fight/row';
import type { Ended } from '../fight/state';
import { personIn, type Person } from '../people/known';
import { playersView } from '../players';
import { isLive, type Entry } from '../records/schemas';
import type { View } from '../rolling';

/** Those who were talked to, or met again. */
export const peopleMet = (view: View, entries: readonly Entry[]): Person[] =>
  [
    ...new Set(
      entries.filter(isLive).flatMap((entry) => factsIn(entry, 'spoke').map(({ person }) => person)),
    ),
  ].flatMap((id) => personIn(view, id) ?? []);

/** With no rounds and no experience, since it is to be read aloud. */
function fightWords({ sides, fell, heads, down, dead = [], escaped }: Ended, index: number): string {
  const outcome = escaped ? ', and fled' : heads > 0 && sum(Object.values(fell)) >= heads ? ', and won' : '';
  const foes = foeWords(sides, (band) => band.seeming ?? band);
  const losses = [dead.length && `${listed(dead)} died`, down.length && `${listed(down)} went down`];
  return `${joined([`${index > 0 ? 'Later they' : 'They'} fought ${foes}${outcome}`, ...losses], '; ')}.`;
}

/** It is drawn from the players' view, since it is in their copy too. */
export function draftRecap(view: View, all: readonly Entry[]): string {
  const entries = all.filter(isLive);
  const { rows, goods, miles: made } = playersView(view, entries);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return '';
  const facts = <Kind extends 'inWard' | 'explored' | 'clock'>(
    kind: Kind,
  ): ReturnType<typeof factsIn<Kind>> => entries.flatMap((entry) => factsIn(entry, kind));
  const wards = [
    ...new Set(
      facts('inWard')
        .filter(({ isThere }) => isThere)
        .map(({ ward }) => `Ward ${ward}`),
    ),
  ];
  const went = listed([
    wards.length && `spent time in ${listed(wards)}`,
    made && `travelled ${miles(made)}`,
    facts('explored').length && 'went below ground',
  ]);
  const end = Math.max(last.time, facts('clock').at(-1)?.time ?? 0);
  const fights = rows.flatMap(({ id }) => view.world.fought.get(id) ?? []).map(fightWords);
  const people = peopleMet(view, entries).map(({ name }) => name);
  const when =
    dayOf(first.time) >= dayOf(end)
      ? `On Day ${dayOf(first.time)}`
      : `From Day ${dayOf(first.time)} to Day ${dayOf(end)}`;
  return [
    went && `${when}, the party ${went}.`,
    people.length > 0 && `They spoke with ${listed(people)}.`,
    ...fights,
    treasureWords(goods) && `They took ${lowerFirst(treasureWords(goods)).replace(/\.?$/, '.')}`,
    magicNames(goods).length && `They came away with ${listed(magicNames(goods))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
