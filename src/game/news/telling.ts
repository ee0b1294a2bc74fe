import { DAY, dayOf } from '../../engine/common';
import { isKnownToPlayers, type Fact, type Move, type World } from '../core';
import { partyBelow } from '../party';
import { newsKey, type News, type Retelling } from './state';

/** People stop passing on news that is older than this (S241). */
const FRESH_FOR = 28 * DAY;

export const retellingsOf = ({ news }: World, item: News): Retelling[] =>
  news.retellings.get(newsKey(item)) ?? [];

/** Tests whether the players have been told or shown a piece of news. */
export const isHeard = (world: World, item: News): boolean =>
  retellingsOf(world, item).some(({ entry }) => isKnownToPlayers(world, entry));

/** Lists the news that people are talking of at `now`, newest first. */
export const freshNews = ({ news, clock }: World, now = clock.time): News[] =>
  news.items.filter(({ time }) => time <= now && now - time <= FRESH_FOR).reverse();

/** Returns the news that a speaker would tell, unless they have told some today (S241). */
export function newsFrom(world: World, teller: string): News | undefined {
  if (partyBelow(world)) return undefined;
  const fresh = freshNews(world);
  const isTheirsToday = (told: Retelling): boolean =>
    told.teller === teller && dayOf(told.time) === dayOf(world.clock.time);
  if (fresh.some((item) => retellingsOf(world, item).some(isTheirsToday))) return undefined;
  return fresh.find((item) => !isHeard(world, item));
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
