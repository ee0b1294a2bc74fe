import { dayOf } from '../../engine/common';
import { sum } from '../../engine/treasure';
import { asLogged, factsIn, isLive, joined, listed, lowerFirst, miles, type Entry, type View } from '../core';
import { magicNames, treasureWords } from '../goods';
import { playersView, type PlayersView } from './log';

/** Describes a fight without its rounds or experience, since the recap is read aloud. */
function fightWords({ foes, outcome }: PlayersView['fights'][number], index: number): string {
  const { fell, heads, down, dead = [], escaped } = outcome;
  const ending = escaped ? ', and fled' : heads > 0 && sum(Object.values(fell)) >= heads ? ', and won' : '';
  const losses = [dead.length && `${listed(dead)} died`, down.length && `${listed(down)} went down`];
  return `${joined([`${index > 0 ? 'Later they' : 'They'} fought ${foes}${ending}`, ...losses], '; ')}.`;
}

/** Drafts a session's recap from what the players know, since it is in their copy too. */
export function draftRecap(view: View, all: readonly Entry[]): string {
  const entries = all.filter(isLive).map(asLogged);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return '';
  const { goods, miles: made, people, fights, deaths, wards, hasDelved } = playersView(view, entries);
  const went = listed([
    wards.length && `spent time in ${listed(wards.map((ward) => `Ward ${ward}`))}`,
    made && `travelled ${miles(made)}`,
    hasDelved && 'went below ground',
  ]);
  const end = Math.max(last.time, entries.flatMap((entry) => factsIn(entry, 'clock')).at(-1)?.time ?? 0);
  const when =
    dayOf(first.time) >= dayOf(end)
      ? `On Day ${dayOf(first.time)}`
      : `From Day ${dayOf(first.time)} to Day ${dayOf(end)}`;
  return joined(
    [
      went && `${when}, the party ${went}.`,
      people.length > 0 && `They spoke with ${listed(people.map(({ name }) => name))}.`,
      ...fights.map(fightWords),
      deaths.length > 0 && `${listed(deaths)} died.`,
      treasureWords(goods) && `They took ${lowerFirst(treasureWords(goods)).replace(/\.?$/, '.')}`,
      magicNames(goods).length && `They came away with ${listed(magicNames(goods))}.`,
    ],
    ' ',
  );
}
