import { grouped } from '../../engine/common';
import { sum } from '../../engine/treasure';
import { oncePer, summaryOf, type Page } from '../binder';
import {
  capital,
  counted,
  gp,
  heldIn,
  isFollowedUp,
  isWaiting,
  joined,
  listed,
  type EntryId,
  type Fact,
  type Move,
  type PlayableEntry,
  type RolledEntity,
  type View,
} from '../core';
import { survivorCount } from '../creatures';
import { isLeftBehind, levelOf, placeName } from '../dungeon';
import { proposalsOf } from '../factions';
import { coinWords, haulWords } from '../goods';
import { ledgerOf, lotsOf, purseOf } from '../ledger';
import { remainsOf } from '../treasure';
import { personPages } from '../people';
import { tellsOfDebt } from './debt-words';
import { nameAsItStands, nameOfPage, pagesNamedIn, subjectsOfRumour, type Name } from './names-in';
import { namesOfStash } from './stash-names';

// Loose ends come from the world, so each is listed until it is settled, however old it is.

export interface LooseEnd {
  label: 'Map' | 'Left' | 'Stash' | 'Rumour' | 'Debt' | 'Goal' | 'Find';
  text: string;
  /** The referee opens this entry and line to follow it up. */
  at?: { id: EntryId; path?: string };
  /** These are the people and places that it names. */
  names?: Name[];
  /** It is followed up in the ledger. */
  isInLedger?: true;
  /** It is closed by hand with this fact. If the fact's text would now be different, it is open again. */
  closing: Fact<'closed'>;
}

const closingOf = (of: string, text = ''): Fact<'closed'> => ({ is: 'closed', of, text });

function unfollowedMaps({ world }: View): LooseEnd[] {
  const maps = ledgerOf(world).lots.filter(
    ({ id, goods }) => goods.what === 'map' && !isFollowedUp(world, 'map', id),
  );
  const isStillIn = (source: EntryId, pile: string): boolean =>
    world.playable.entries.get(source)?.holds.some(({ id }) => id === pile) === true;
  return maps.map(({ id, goods, entry, from }) => ({
    label: 'Map',
    text: `${capital(goods.name)}, not followed`,
    // A map is followed from its hoard. If that has been deleted or rerolled, only the find is left to show.
    at: from && isStillIn(from.entry, id) ? { id: from.entry, path: from.path } : { id: entry },
    closing: closingOf(`${id} map`),
  }));
}

function leftBehind(view: View): LooseEnd[] {
  const { world } = view;
  return [...world.playable.entries.values()].flatMap((entry) => {
    const level = world.dungeon.explored.has(entry.id) ? levelOf(view, entry.id) : undefined;
    const piles = heldIn(entry, 'pile').filter((pile) =>
      level ? isLeftBehind(world, level, pile) : world.treasure.left.has(pile.id),
    );
    return [...grouped(piles, ({ room }) => room)].map(([room, own]): LooseEnd => {
      const haul = haulWords(own.map((pile) => remainsOf(world, pile)));
      return {
        label: 'Left',
        text: `${haul}, at ${placeName(view, entry.id, room)?.full ?? entry.place}`,
        at: { id: entry.id, path: own[0]?.path },
        closing: closingOf(`${entry.id} left ${room ?? 0}`, haul),
      };
    });
  });
}

function stashes(view: View): LooseEnd[] {
  const [{ world }, lots] = [view, lotsOf(view)];
  const places = new Set([...world.ledger.stashes.keys(), ...lots.flatMap(({ stash }) => stash ?? [])]);
  return [...places].flatMap((place): LooseEnd[] => {
    const coins = world.ledger.stashes.get(place);
    const there = listed([
      coins && coinWords(coins),
      ...lots.filter(({ stash }) => stash === place).map(({ goods }) => goods.name),
    ]);
    if (!there) return [];
    const [names, closing] = [namesOfStash(view, place), closingOf(`stash ${place}`, there)];
    return [{ label: 'Stash', text: `${there}, at ${place}`, names, isInLedger: true, closing }];
  });
}

/** Returns the loose end of the rumour in this entry, closed or not, unless play has settled it. */
export function looseEndOfRumour(view: View, id: EntryId): LooseEnd | undefined {
  const { rumours, treasure, creatures } = view.world;
  const { text, lead = '' } = rumours.heard.get(id) ?? {};
  if (text === undefined || treasure.taken.has(lead) || creatures.met.has(lead)) return undefined;
  return {
    label: 'Rumour',
    text,
    at: { id },
    names: subjectsOfRumour(view, id),
    closing: closingOf(id, text),
  };
}

const openRumours = (view: View): LooseEnd[] =>
  [...view.world.rumours.heard.keys()].flatMap((id) => looseEndOfRumour(view, id) ?? []);

/** Returns the paragraph of a person's page that tells of an open debt, so that other edits do not open it again. */
const debtOn = oncePer(({ body }: Page): string | undefined =>
  tellsOfDebt(body)
    ? body
        .trim()
        .split(/\n\s*\n/)
        .findLast(tellsOfDebt)
    : undefined,
);

function debts(view: View): LooseEnd[] {
  const lack = `The purse is ${gp(-purseOf(view))} short`;
  const short: LooseEnd[] =
    purseOf(view) < 0
      ? [{ label: 'Debt', text: lack, isInLedger: true, closing: closingOf('purse', lack) }]
      : [];
  const owed = personPages(view).flatMap((page): LooseEnd[] => {
    const text = debtOn(page);
    if (!text) return [];
    // A debt that was closed as a whole note stays closed while the note is unchanged.
    const isClosedWhole = view.world.campaign.closed.get(page.id) === page.text;
    const others = pagesNamedIn(view, text).filter(({ id }) => id !== page.id);
    return [
      {
        label: 'Debt',
        text: `${page.name}: ${summaryOf(text)}`,
        names: [page, ...others].map((one) => nameAsItStands(view, one)),
        closing: closingOf(page.id, isClosedWhole ? page.text : text),
      },
    ];
  });
  return [...short, ...owed];
}

const reachedGoals = (view: View): LooseEnd[] =>
  proposalsOf(view).map(({ faction: { page, goal }, reachedIn }) => ({
    label: 'Goal',
    text: `${page.name} has reached its goal, and you have yet to say what comes of it`,
    at: reachedIn === undefined ? undefined : { id: reachedIn },
    names: [nameOfPage(page)],
    closing: closingOf(`${reachedIn ?? page.id} goal`, goal?.wants),
  }));

// Closing a loose end only takes it off its list. What it is about stays as it is.

export const isClosed = ({ world }: View, { closing }: LooseEnd): boolean =>
  world.campaign.closed.get(closing.of) === closing.text;

export const closeLooseEnd =
  ({ closing }: LooseEnd): Move =>
  (context) =>
    void context.logHidden('closing', 'Loose ends', 'closing a loose end', closing);

export const reopenLooseEnd =
  ({ closing: { of } }: LooseEnd): Move =>
  (context) =>
    void context.logHidden('closing', 'Loose ends', 'reopening a loose end', { is: 'reopened', of });

/** Returns every loose end, closed or not, kind by kind, and oldest first within each kind. */
export const allLooseEnds = (view: View): LooseEnd[] =>
  [reachedGoals, unfollowedMaps, leftBehind, stashes, openRumours, debts].flatMap((find) => find(view));

/** A treasure map that the party already carries is a loose end instead. */
const isUnreached = (view: View, entity: RolledEntity): boolean =>
  isWaiting(view, entity) && !view.world.treasure.taken.has(entity.id);

const unreached = (view: View): PlayableEntry[] =>
  [...view.world.playable.entries.values()].filter(
    ({ hidden, holds }) => !hidden && holds.some((entity) => isUnreached(view, entity)),
  );

/** Says what is left of a key or a hoard. Until the party has come to some of it, that is the entry's own summary. */
function remainderOf(view: View, entry: PlayableEntry): string {
  const { world } = view;
  const [bands, piles] = [heldIn(entry, 'band'), heldIn(entry, 'pile')];
  const isBegun =
    bands.some(({ id }) => world.creatures.met.has(id)) || piles.some((pile) => !isUnreached(view, pile));
  if (!isBegun) return entry.summary;
  const monsters = sum(bands.map((band) => (isUnreached(view, band) ? survivorCount(world, band) : 0)));
  const goods = piles.flatMap((pile) => (isUnreached(view, pile) ? pile.goods : []));
  const left = joined([monsters && counted(monsters, 'monster'), haulWords(goods)]);
  return left ? `${left} left` : entry.summary;
}

const findOf = (view: View, entry: PlayableEntry): LooseEnd => ({
  label: 'Find',
  text: `${placeName(view, entry.id)?.full ?? entry.place}: ${remainderOf(view, entry)}`,
  at: { id: entry.id },
  closing: closingOf(`${entry.id} find`, entry.summary),
});

/** Returns the hoards and keys that the party has yet to reach, closed or not, oldest first. */
export const allFinds = (view: View): LooseEnd[] => unreached(view).map((entry) => findOf(view, entry));
