import { findDisplay, findPlaces, monsterFoundDisplay } from '../../display/finds';
import { counted } from '../../display/words';
import type { Move, MoveContext } from '../desk';
import { placeNow } from '../dungeon/level';
import { factsIn, type Fact } from '../facts';
import { heldIn, type Pile } from '../holdings';
import { partId, partOf } from '../ledger/parts';
import type { Entry } from '../records/schemas';
import type { MoveDefinition } from '../rolling';
import { current, remainsOf, type World } from '../world';
import { rolledEntityOf } from './follow-up';
import { markEntry } from './sundries';

/** What an entry took and the party has not put back, with any number corrected since. */
export const takenIn = (world: World, entry: Entry): Pile[] =>
  factsIn(entry, 'took').flatMap(({ pile }) => {
    const id = [pile.id, partId(pile.id, entry.id)].find((key) => world.taken.get(key)?.entry === entry.id);
    const taking = world.taken.get(id ?? '');
    return id && taking ? [{ ...pile, id, goods: taking.goods }] : [];
  });

export const isUnfound = (world: World, { id }: Pile): boolean => !world.taken.has(id) && !world.left.has(id);

export const FIND: MoveDefinition = {
  currentDisplay(entry, view) {
    const { world } = view;
    const { players = entry.display, panel } = entry.display;
    const room = factsIn(entry, 'took')[0]?.pile.room;
    const place = placeNow(view, entry.from?.entry ?? '', room) ?? entry.display.place;
    return findDisplay(
      { panel, place, playersPlace: players.place },
      takenIn(world, entry),
      world.identified,
    );
  },
};

/** `counts` has how many are taken of those piles that are not taken whole. One with none is left behind. */
export function take(
  context: MoveContext,
  source: Entry,
  piles: Pile[],
  counts = new Map<string, number>(),
): void {
  const [first] = piles;
  if (!first) return;
  const taken = piles.filter(({ id }) => counts.get(id) !== 0);
  const shown = taken.map((pile) => ({
    id: pile.id,
    goods: partOf(remainsOf(context.world, pile), counts.get(pile.id) ?? Infinity),
  }));
  context.log({
    id: context.onceId('find', ...piles.map(({ id }) => id)),
    move: 'find',
    display: findDisplay(findPlaces(source.display, first.room), shown, context.world.identified),
    facts: [
      ...taken.map((pile): Fact => ({ is: 'took', pile, count: counts.get(pile.id) })),
      ...piles.flatMap(({ id }): Fact[] => (counts.get(id) === 0 ? [{ is: 'left', pile: id }] : [])),
    ],
    from: { entry: source.id, path: first.hoard },
  });
}

/** Takes all of a hoard that is still there to find. When nothing is, its find opens. */
export const markFound =
  (entry: string, hoard = ''): Move =>
  (context) => {
    const { world } = context;
    const source = context.entry(entry);
    const piles = heldIn(source, 'pile').filter((pile) => pile.hoard === hoard);
    const unfound = piles.filter((pile) => isUnfound(world, pile));
    const [find] = piles.flatMap(({ id }) =>
      [id, ...(world.parts.get(id) ?? [])].flatMap((key) => world.taken.get(key)?.entry ?? []),
    );
    if (unfound.length > 0) take(context, source, unfound);
    else if (find) context.show(find);
  };

/** It was never taken, so this mends the find, in the find's own session. */
export const leaveBehind =
  (pile: string): Move =>
  (context) => {
    const taking = context.world.taken.get(pile);
    if (taking)
      markEntry(context, context.entry(taking.entry), `leaving ${taking.goods.name}`, { is: 'left', pile });
  };

/** Goes back for what was left, which is a find of the session in play. */
export const fetchPile =
  (entry: string, id: string): Move =>
  (context) => {
    const pile = rolledEntityOf(context, entry, id);
    if (pile.is === 'pile' && !context.world.taken.has(id)) take(context, context.entry(entry), [pile]);
  };

export const identify =
  (pile: string, known: boolean): Move =>
  (context) => {
    const name = context.world.taken.get(pile)?.goods.name ?? '';
    context.record('identify', known ? 'Identifying' : 'Forgetting', name, { is: 'identified', pile, known });
  };

/** A room's monster is met, with no dice for the door. */
export const markMet =
  (entry: string, id: string): Move =>
  (context) => {
    const first = context.world.met.get(id);
    if (first) return context.show(first);
    const held = rolledEntityOf(context, entry, id);
    if (held.is !== 'band') return;
    const { one, many, seeming = held, hitPoints, room, path } = current(context.world, held);
    context.log({
      id: context.onceId('meet', id),
      move: 'meet',
      display: monsterFoundDisplay(
        findPlaces(context.entry(entry).display, room),
        counted(hitPoints.length, one, many),
        counted(hitPoints.length, seeming.one, seeming.many),
      ),
      facts: [{ is: 'met', band: id }],
      from: { entry, path },
    });
  };
