import { isSameHex, type Hex } from '../../engine/region';
import { sum } from '../../engine/treasure';
import type { Neighbour } from '../../engine/town';
import { spotOf, type Page } from '../binder';
import { isOpen, signOf } from '../city';
import { isKnownToPlayers, liveEntity, type CampaignEntity, type View } from '../core';
import { placeCalled } from '../factions';
import {
  homeOf,
  isAtLarge,
  isInParty,
  isNameKnown,
  isResident,
  personPages,
  rolledPersonOf,
  standingsOfPerson,
} from '../people';
import { hexNow, marshMapOf, whereIsParty } from '../region';

/** The roll stores its neighbours, so only this many count, the most recently met. */
const MOST = 20;

/** Returns the party's hex if it is away from the city. */
export function hexOutOfCity(view: View): Hex | undefined {
  const hex = whereIsParty(view).kind === 'ward' ? undefined : hexNow(view);
  return hex && !isSameHex(hex, marshMapOf(view)?.region.city) ? hex : undefined;
}

/** Someone with no place of their own is taken to live where the party last talked to them. */
function livesIn(view: View, page: Page, village: Hex | undefined): boolean {
  const rolled = rolledPersonOf(page);
  const { ward, hex, dungeon } = isResident(page)
    ? spotOf(view, page)
    : {
        ward: rolled?.ward ?? view.world.people.meetings.get(page.id)?.findLast(({ isTalk }) => isTalk)?.ward,
        hex: rolled && homeOf(view, rolled).hex,
        dungeon: rolled?.met?.site,
      };
  return !dungeon && (village ? !ward && isSameHex(hex, village) : ward !== undefined);
}

/** A want that is about the party, or that runs on as "salt, and will pay twice its worth" does, fits only a meeting. */
const lastingWant = (want = ''): string | undefined =>
  /\bparty\b|,| and (?:will|would|\w+s) /.test(want) ? undefined : want;

/** Lists those whom the party knows in the city or, with `village`, in that hex. A keeper is known by their shop. */
export function neighboursOf(view: View, village: Hex | undefined): Neighbour[] {
  const { world } = view;
  const lastMet = ({ id, record }: Page): number =>
    world.people.meetings.get(id)?.at(-1)?.created ?? record.created;
  const shopOf = (page: Page): CampaignEntity<'building'> | undefined =>
    liveEntity(view, 'building', rolledPersonOf(page)?.building ?? '');
  const isKnown = (page: Page): boolean => {
    const found = shopOf(page)?.entry;
    return isNameKnown(world, page.id) || (found !== undefined && isKnownToPlayers(world, found));
  };
  return personPages(view)
    .filter((page) => isKnown(page) && livesIn(view, page, village))
    .filter((page) => isAtLarge(world, page.record) && !isInParty(view, page))
    .sort((a, b) => lastMet(b) - lastMet(a))
    .slice(0, MOST)
    .map((page): Neighbour => {
      const [rolled, own] = [rolledPersonOf(page), shopOf(page)];
      const shop = own && isOpen(view, own) ? own : undefined;
      const sign = own?.name || own?.sign;
      return {
        id: page.id,
        name: page.name,
        ...(sign && !isNameKnown(world, page.id) && { knownBy: placeCalled(sign) }),
        standing: sum(standingsOfPerson(view, page).map(({ value }) => value)),
        // The dice must not contradict a page, or give away what someone in disguise is after.
        ...(rolled && !rolled.guise && !page.body.trim()
          ? {
              want: lastingWant(rolled.want),
              shop: shop?.wares && placeCalled(signOf(shop)),
              keepsTavern: !!shop?.tavern,
            }
          : { isWritten: true }),
      };
    });
}
