import { grouped } from '../../engine/common';
import { weatherAt } from '../../engine/weather';
import { moonAt, type Moon } from '../calendar';
import { isFiring } from '../calendar';
import {
  capital,
  dateAndTime,
  heldIn,
  isKnownToPlayers,
  joined,
  listed,
  type Entry,
  type View,
  type World,
} from '../core';
import { wardName } from '../city';
import { countedAs, conditionCounts, survivorWords } from '../creatures';
import { contentsOf, holdersOf, levelOf } from '../dungeon';
import { foesOf, isToldToPlayers, prisonerName, prisonersOf } from '../fight';
import { coinWords, goodsSeen, magicWords, valuablesWords, withShortLook } from '../goods';
import { ledgerOf, lotsOf, type Lot } from '../ledger';
import { isNote } from '../log';
import { healthWords, partyBelow, rosterOf, stateWords } from '../party';
import { marshMapOf, whereIsParty } from '../region';
import {
  atThisHour,
  isDeserted,
  lookAt,
  isOpenlyAt,
  rolledVillage,
  villageName,
  villagePins,
} from '../villages';
import { handoutIn, type Handout } from './handouts';
import { seenLevel, type SeenLevel } from './level-map';
import { playersRow, seemingNames } from './log';
import { seenMarsh, type SeenMarsh } from './marsh-map';
import { seenPicture, type SeenPicture } from './picture-map';
import { surroundingsOf } from './surroundings';

/** All that the players' window is given. It is built up from what they know, never by hiding the rest. */
export interface PlayersWindowView {
  when: string;
  moon: Moon;
  weather: string;
  level?: SeenLevel;
  picture?: SeenPicture;
  marsh?: SeenMarsh;
  /** While a handout is shown, it takes the place of all but the party. */
  handout?: Handout;
  /** Describes what is in front of the party. `look` has a room's size and ways out. */
  facing?: { caption: string; headline: string; lines: string[]; look?: string[] };
  party: { name: string; health: string; isDown: boolean }[];
  carried: string[];
}

type Facing = PlayersWindowView['facing'];

/** What the referee has put in the window by hand: an entry, or the id of a lot in the ledger. */
export type Shown = { entry: Entry } | { lot: string };

/**
 * Returns a key that changes when the clock moves or a fight begins or ends. Anything that the referee shows
 * in the window stays there until then.
 */
export const momentOf = ({ clock, fight }: World): string =>
  `${clock.time} ${fight.current?.id} ${fight.ended.size}`;

/** The window cannot scroll, so any more sorts of foe than this share its last line. */
const MOST_SORTS = 20;

function fightFacing({ world }: View): Facing {
  const fight = world.fight.current;
  if (!fight) return undefined;
  const foes = foesOf(world, fight).map((foe) => {
    const { one, many, isNamed } = seemingNames(foe.side.band);
    return {
      one,
      many,
      isNamed,
      condition: foe.condition ?? foe.conditions.map(({ kind }) => kind).findLast(isToldToPlayers),
    };
  });
  // Those who look alike share a line, since a line of its own would give a leader away.
  const sorts = grouped(foes, ({ one }) => one);
  const others = sorts.size > MOST_SORTS ? [...sorts.keys()].slice(MOST_SORTS - 1) : [];
  const lines = [...grouped(foes, ({ one }) => (others.includes(one) ? 'other' : one))].map(([one, alike]) =>
    joined(
      [
        countedAs(alike.length, sorts.get(one)?.[0] ?? { one, many: 'others' }),
        joined(conditionCounts(alike)),
      ],
      ': ',
    ),
  );
  return { caption: 'A fight', headline: `Round ${fight.round}`, lines };
}

function shownFacing(view: View, shown: Shown): Facing {
  const { world, campaign } = view;
  if ('lot' in shown) {
    const lot = lotsOf(view).find(({ id }) => id === shown.lot);
    return (
      lot && {
        caption: 'They have',
        headline: capital(goodsSeen(lot.goods, world.treasure.identified.has(lot.id)).name),
        lines: [],
      }
    );
  }
  const row = shown.entry.campaign === campaign.id ? playersRow(view, shown.entry) : undefined;
  const [visit] = heldIn(shown.entry, 'visit');
  return (
    row && {
      caption: isNote(shown.entry) || isFiring(shown.entry) ? '' : row.place,
      headline: row.headline,
      lines: row.lines.map(({ label, text }) =>
        capital(joined([label, atThisHour(view, shown.entry, text)], ': ')),
      ),
      look: visit && surroundingsOf(view, visit.site, visit.area)?.look,
    }
  );
}

function villageFacing(view: View): Facing {
  if (view.world.villages.entries.size === 0) return undefined;
  const pin = villagePins(view).find((one) => isOpenlyAt(view, one));
  const village = pin && rolledVillage(view, pin.id);
  if (!village || !isKnownToPlayers(view.world, village.entry)) return undefined;
  const look = lookAt(village, view.world.clock.time);
  return {
    caption: `A ${pin.kind}`,
    headline: villageName(pin),
    lines: look && !isDeserted(view, pin) ? [look] : [],
  };
}

function placeFacing(view: View): Facing {
  const { world } = view;
  const location = whereIsParty(view);
  if (location.kind === 'ward')
    return { caption: 'The city', headline: wardName(view, location.ward), lines: [] };
  if (location.kind !== 'below') return villageFacing(view);
  const { site, area } = location.below;
  const [level, around] = [levelOf(view, site), surroundingsOf(view, site, area)];
  if (!level || !around) return undefined;
  const { room, headline, look } = around;
  const bands = holdersOf(world, contentsOf(level.entry, room)).filter(({ id }) =>
    world.creatures.met.has(id),
  );
  return {
    caption: joined(['Below ground', room && `room ${room}`]),
    headline,
    lines: bands.map((band) => survivorWords(world, band, seemingNames(band))),
    look,
  };
}

/** The window cannot scroll, so it describes only so many stones and items, from the latest finds. */
const MOST_DESCRIBED = { stones: 3, items: 6 };

function carriedWords(view: View): string[] {
  const { world } = view;
  const { purse } = ledgerOf(world);
  const carried = lotsOf(view).filter(({ stash }) => !stash);
  const { identified } = world.treasure;
  const described = carried
    .filter(({ id, goods }) => goods.appearance && !identified.has(id))
    .slice(-MOST_DESCRIBED.items);
  const isPlain = (lot: Lot): boolean => !described.includes(lot) && !identified.has(lot.id);
  const goods = carried.map((lot) =>
    goodsSeen(
      isPlain(lot) ? { ...lot.goods, appearance: undefined } : withShortLook(lot.goods),
      identified.has(lot.id),
    ),
  );
  const named = carried.flatMap((lot) => lot.goods.best?.[0]?.appearance ?? []).slice(-MOST_DESCRIBED.stones);
  const stones = joined([valuablesWords(goods), named.length && `including ${listed(named)}`]);
  const others = [
    ...grouped(
      goods.filter(({ what }) => what === 'other'),
      ({ name }) => name,
    ),
  ].map(([name, { length }]) => (length > 1 ? `${name} (×${length})` : name));
  return [coinWords(purse), stones, magicWords(goods), others.join('; ')].filter(Boolean).map(capital);
}

/** More prisoners than this are counted, and not named. */
const MOST_NAMED = 3;

function partySeen(view: View): PlayersWindowView['party'] {
  const members = rosterOf(view).lines.map((line) => ({
    name: line.name,
    isDown: line.members.every(({ isDown }) => isDown),
    health: joined([healthWords(line), ...stateWords(line, isToldToPlayers)]),
  }));
  const prisoners = prisonersOf(view.world).map((prisoner) => prisonerName(view, prisoner));
  const name = prisoners.length > MOST_NAMED ? `${prisoners.length}` : joined(prisoners);
  return [
    ...members,
    ...(name ? [{ name, isDown: false, health: prisoners.length > 1 ? 'prisoners' : 'prisoner' }] : []),
  ];
}

export function playersWindowView(view: View, shown?: Shown): PlayersWindowView {
  const { world, library } = view;
  const [below, map] = [partyBelow(world), marshMapOf(view)];
  const facing = shown && shownFacing(view, shown);
  return {
    when: dateAndTime(view, world.clock.time),
    moon: moonAt(world.clock.time),
    weather: weatherAt(library, world.weather.row).text,
    level: below && seenLevel(view, below.site),
    picture: below && seenPicture(view, below.site),
    marsh: map && !below ? seenMarsh(view, map) : undefined,
    handout: facing && 'entry' in shown ? handoutIn(shown.entry) : undefined,
    facing: facing ?? fightFacing(view) ?? placeFacing(view),
    party: partySeen(view),
    carried: carriedWords(view),
  };
}
