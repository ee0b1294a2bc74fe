import { grouped } from '../../engine/common';
import { oncePer, summaryOf, type Page } from '../binder';
import {
  capital,
  gp,
  heldIn,
  isFollowedUp,
  isWaiting,
  listed,
  type EntryId,
  type Fact,
  type Move,
  type PlayableEntry,
  type View,
} from '../core';
import { isLeftBehind, levelOf, placeName } from '../dungeon';
import { proposalsOf } from '../factions';
import { coinWords, haulWords } from '../goods';
import { ledgerOf, lotsOf, purseOf } from '../ledger';
import { remainsOf } from '../treasure';
import { personPages } from '../people';
import { tellsOfDebt } from './debt-words';

// Loose ends come from the world, so each is listed until it is settled, however old it is.

export interface LooseEnd {
  label: 'Map' | 'Left' | 'Stash' | 'Rumour' | 'Debt' | 'Goal';
  text: string;
  /** The referee opens this entry and line to follow it up. */
  at?: { id: EntryId; path?: string };
  /** A rumour or a debt is closed by hand with this fact. If its words change, it is open again. */
  closing?: Fact<'closed'>;
}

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
  }));
}

function leftBehind(view: View): LooseEnd[] {
  const { world } = view;
  return [...world.playable.entries.values()].flatMap((entry) => {
    const level = world.dungeon.explored.has(entry.id) ? levelOf(view, entry.id) : undefined;
    const piles = heldIn(entry, 'pile').filter((pile) =>
      level ? isLeftBehind(world, level, pile) : world.treasure.left.has(pile.id),
    );
    return [...grouped(piles, ({ room }) => room)].map(([room, own]): LooseEnd => ({
      label: 'Left',
      text: `${haulWords(own.map((pile) => remainsOf(world, pile)))}, at ${placeName(view, entry.id, room)?.full ?? entry.place}`,
      at: { id: entry.id, path: own[0]?.path },
    }));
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
    return there ? [{ label: 'Stash', text: `${there}, at ${place}` }] : [];
  });
}

const openRumours = ({ world }: View): LooseEnd[] =>
  [...world.rumours.heard]
    .filter(([, { lead = '' }]) => !world.treasure.taken.has(lead) && !world.creatures.met.has(lead))
    .map(([id, { text }]) => ({
      label: 'Rumour',
      text,
      at: { id },
      closing: { is: 'closed', of: id, text },
    }));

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
  const short: LooseEnd[] =
    purseOf(view) < 0 ? [{ label: 'Debt', text: `The purse is ${gp(-purseOf(view))} short` }] : [];
  const owed = personPages(view).flatMap((page): LooseEnd[] => {
    const text = debtOn(page);
    // A debt that was closed as a whole note stays closed while the note is unchanged.
    if (!text || view.world.campaign.closed.get(page.id) === page.text) return [];
    return [
      {
        label: 'Debt',
        text: `${page.name}: ${summaryOf(text)}`,
        closing: { is: 'closed', of: page.id, text },
      },
    ];
  });
  return [...short, ...owed];
}

const reachedGoals = (view: View): LooseEnd[] =>
  proposalsOf(view).map(({ faction: { page }, reachedIn }) => ({
    label: 'Goal',
    text: `${page.name} has reached its goal, and you have yet to say what comes of it`,
    at: reachedIn === undefined ? undefined : { id: reachedIn },
  }));

/** Returns every loose end, kind by kind, and oldest first within each kind. */
export const looseEnds = (view: View): LooseEnd[] =>
  [reachedGoals, unfollowedMaps, leftBehind, stashes, openRumours, debts]
    .flatMap((find) => find(view))
    .filter(({ closing }) => !closing || view.world.campaign.closed.get(closing.of) !== closing.text);

export const closeLooseEnd =
  ({ label, closing }: LooseEnd): Move =>
  (context) =>
    closing && context.logHidden('closing', 'Loose ends', `closing a ${label.toLowerCase()}`, closing);

/**
 * Returns the hoards and keys that the party has yet to reach, oldest first. A treasure map that it already
 * carries is a loose end instead.
 */
export const stillToBeFound = (view: View): PlayableEntry[] =>
  [...view.world.playable.entries.values()].filter(
    ({ hidden, holds }) =>
      !hidden && holds.some((entity) => isWaiting(view, entity) && !view.world.treasure.taken.has(entity.id)),
  );
