import * as z from 'zod/mini';
import { lengthOfRest } from '../../engine/ledger';
import type { InputsOf } from '../../engine/rollers';
import {
  capital,
  counted,
  defineRoll,
  joined,
  logRoll,
  rolledEntitySchema,
  rollOf,
  selectionOf,
  throwDice,
  type Entry,
  type Fact,
  type Line,
  type MoveContext,
} from '../core';
import { DAYS_IN_TOWN, isInTown } from '../ledger';
import { isHeard, newsToPassOn, retellingsOf, type News } from '../news';
import { hexOutOfCity, neighboursOf } from './neighbours';

/** Someone who calls on the party, and whom it may then meet. */
export const visitorSchema = rolledEntitySchema('visitor', { person: z.string() });

/** A stay brings at most this many pieces of the factions' news (S240). */
const MOST_NEWS = 4;

interface Talk {
  news: Pick<News, 'entry' | 'text'>[];
}

type Stay = InputsOf<'rollTownNews'> & Talk;

export const TOWN_NEWS = defineRoll<'rollTownNews', Stay, Talk>({
  roller: 'rollTownNews',
  inputs: (_, stay) => stay,
  effects({ gossip, visitor }, { days, neighbours, news }) {
    const talk: Line[] = [
      ...news.map(({ text }, index) => ({ path: `_news/${index}`, label: 'News', text, player: text })),
      ...gossip.map(({ path, text }) => ({ path, label: 'Gossip', text, player: text, rulings: ['S240'] })),
    ];
    const call: Line = {
      path: 'visitor',
      label: 'Visitor',
      text: visitor?.text ?? 'Nobody calls.',
      rulings: ['S240'],
    };
    const caller = visitor && neighbours[visitor.neighbour];
    const headline = `The talk of ${counted(days, 'day')} in town`;
    const [place, callers] = ['In town', caller && `a visit from ${caller.name}`];
    return {
      display: {
        panel: 'city',
        place,
        headline,
        brief:
          joined([talk.length > 0 && `${counted(talk.length, 'piece')} of news`, callers], ' and ') ||
          'No news',
        ...(talk.length > 0 && { players: { place, headline, starts: 'unseen' as const } }),
        // A visitor comes first, where the errand is seen together with the button that lets them in.
        lines: visitor ? [call, ...talk] : [...talk, { ...call, minor: true as const }],
      },
      facts: news.map((told): Fact => ({ is: 'newsTold', ...told })),
      holds: caller ? [{ is: 'visitor', path: 'visitor', origin: 'visitor', person: caller.id }] : [],
    };
  },
});

/** Says what a rest healed and cost, since the news takes its place in the result. */
const upshotOf = ({ display }: Entry): string =>
  joined(
    display.lines
      .filter(({ path }) => path === 'healing' || path === '_bills')
      .flatMap(({ label, text, detail }) => [
        `${label}: ${text}.`,
        detail && `${capital(detail).replace(/\.$/, '')}.`,
      ]),
    ' ',
  );

/** Logs what days of rest in a town bring, if they bring anything. It takes the result only from the rest itself. */
export function bringTownNews(context: MoveContext, _clock: Fact<'clock'>, rest: Entry): void {
  if (rest.move !== DAYS_IN_TOWN.name || !isInTown(context)) return;
  const { days } = lengthOfRest(rollOf<'restDays'>(context, rest.id).inputs);
  if (days === 0) return;
  context.applyEntry(rest);
  const village = hexOutOfCity(context);
  const { world } = context;
  const isTold = (item: News): boolean => isHeard(world, item) || retellingsOf(world, item).length > 0;
  const chosen = newsToPassOn(world, isTold).slice(0, MOST_NEWS);
  const news = world.news.items
    .filter((item) => chosen.includes(item))
    .map(({ entry, text }) => ({ entry, text }));
  const stay: Stay = { days, isVillage: !!village, neighbours: neighboursOf(context, village), news };
  const roll = throwDice(context, TOWN_NEWS, stay, `${context.input.seed} town news`);
  if (news.length === 0 && roll.result.gossip.length === 0 && !roll.result.visitor) return;
  const { selected } = context.outcome;
  const entry = logRoll(context, TOWN_NEWS, roll, { from: { entry: rest.id, path: '' } });
  if (selected && selectionOf('entry', selected)?.id !== rest.id) return context.select(selected);
  context.select({ kind: 'entry', id: entry.id });
  const upshot = upshotOf(rest);
  if (upshot) context.alsoTell(`${rest.display.headline}. ${upshot}`);
}
