import { DAY, dayOf } from '../../engine/common';
import { peoplesOf } from '../../engine/library';
import { isKnownToPlayers, type Fact, type Move, type View, type World } from '../core';
import { partyBelow } from '../party';
import { isAtLarge, personIn, personPage } from '../people';
import { newsKey, type News, type Retelling } from './state';

/** People stop passing on news that is older than this (S241). */
const FRESH_FOR = 28 * DAY;

export const retellingsOf = ({ news }: World, item: News): Retelling[] =>
  news.retellings.get(newsKey(item)) ?? [];

/** Tests whether the players have been told a piece of news, or shown the row of the goal that made it. */
export const isHeard = (world: World, item: News): boolean =>
  (item.stage === 'outcome' && isKnownToPlayers(world, item.entry)) ||
  retellingsOf(world, item).some(({ entry }) => isKnownToPlayers(world, entry));

/** Lists the news that people are talking of, newest first. */
const freshNews = ({ news, clock }: World): News[] =>
  news.items.filter(({ time }) => time <= clock.time && clock.time - time <= FRESH_FOR).reverse();

const STAGES = ['outcome', 'sign', undefined];

/**
 * Lists the fresh news that is not yet told: outcomes, then signs, then the rest, with the newest of each first.
 * A sign is left out once its goal has an outcome or a later week's sign is told, so no story runs backwards (S241).
 */
export function newsToPassOn(world: World, isTold = (item: News) => isHeard(world, item)): News[] {
  const fresh = freshNews(world);
  const isOvertaken = ({ stage, faction, entry }: News, index: number): boolean =>
    stage === 'sign' &&
    fresh
      .slice(0, index)
      .filter((later) => later.faction === faction && later.entry !== entry)
      .some((later) => later.stage === 'outcome' || (later.stage === 'sign' && isTold(later)));
  const untold = fresh.filter((item, index) => !isTold(item) && !isOvertaken(item, index));
  // Every faction gets a word in before any gets a second.
  const rank = (item: News): number =>
    untold.filter(({ faction, stage }) => faction === item.faction && stage === item.stage).indexOf(item);
  return untold.toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) || rank(a) - rank(b));
}

/** News goes round among people, but does not reach a monster, a prisoner or anyone below ground. */
function hearsNews(view: View, id = ''): boolean {
  const [page, rolled] = [personPage(view, id), personIn(view, id)];
  const isMonster = rolled && !rolled.guise && !peoplesOf(view.library).has(rolled.people);
  return !partyBelow(view.world) && !isMonster && isAtLarge(view.world, page?.record ?? { id });
}

/** Returns the news that a speaker would tell, unless they have told some today (S241). */
export function newsFrom(view: View, teller: string, id?: string): News | undefined {
  const { world } = view;
  const [news] = newsToPassOn(world);
  const isTheirsToday = (told: Retelling): boolean =>
    told.teller === teller && dayOf(told.time) === dayOf(world.clock.time);
  const hasTold = freshNews(world).some((item) => retellingsOf(world, item).some(isTheirsToday));
  return news && !hasTold && hearsNews(view, id) ? news : undefined;
}

/** Has the party hear a piece of news. `facts` are added to the entry. */
export const tellNews =
  ({ entry, text }: News, teller?: string, facts: Fact[] = []): Move =>
  (context) => {
    const place = teller ? `News from ${teller}` : 'News';
    context.present(
      context.log({
        move: 'tellNews',
        display: {
          panel: 'city',
          place,
          headline: text,
          players: { place, headline: text, starts: 'seen' },
          lines: [],
        },
        facts: [{ is: 'newsTold', entry, text, teller }, ...facts],
        from: { entry, path: '' },
      }),
    );
  };
