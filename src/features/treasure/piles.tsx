import type { ReactElement, ReactNode } from 'react';
import { heldIn, type Entry, type World } from '../../game/core';
import { isStones } from '../../game/goods';
import { leaveBehind } from '../../game/ledger';
import { followOnMap } from '../../game/marsh';
import {
  fetchPile,
  identify,
  isFollowed,
  isUnfound,
  markFound,
  remainsOf,
  type Pile,
} from '../../game/treasure';
import { useStore, useWorld } from '../../store/context';
import { Button } from '../../ui/button';
import type { Action } from '../frame';
import { LineAction } from '../result';

/** Offers Mark found. `hoard` is the path of the hoard's line, or empty for the whole entry. */
export function markFoundAction(world: World, entry: Entry, hoard: string): Action | false {
  const piles = heldIn(entry, 'pile').filter((pile) => pile.hoard === hoard);
  const isFound = !piles.some((pile) => isUnfound(world, pile));
  return (
    piles.length > 0 && {
      label: isFound ? 'Found' : 'Mark found',
      title: isFound ? 'Open the find' : 'The party has found it: log it, and put it in the players’ copy',
      prominence: isFound ? 'low' : 'main',
      isOn: isFound,
      run: (store) => store.play(markFound(entry.id, hoard)),
    }
  );
}

/** Renders Mark found on a hoard's line. A room that is shown alone has it at its foot instead. */
export function FindButton({ entry, hoard }: { entry: Entry; hoard: string }): ReactNode {
  const action = markFoundAction(useWorld(), entry, hoard);
  return action && <LineAction action={action} />;
}

/** Renders a pile's controls. Identifying it and leaving it behind are offered once it has been found. */
export function PileControls({ entry, pile }: { entry: string; pile: Pile }): ReactElement {
  const store = useStore();
  const world = useWorld();
  const { id, goods } = pile;
  const [toKnow, known] = isStones(goods.what)
    ? ['Appraise', 'Appraised']
    : goods.told
      ? ['Identify', 'Identified']
      : [];
  const [isTaken, isKnown] = [world.treasure.taken.has(id), world.treasure.identified.has(id)];
  const button = { look: 'small', className: 'mr-1 in-[.one-room]:on-hover' } as const;
  return (
    <>
      {goods.what === 'map' && (
        <Button {...button} onClick={() => store.play(followOnMap(entry, id))}>
          {isFollowed(world, pile) ? 'Open its hoard' : 'Follow the map'}
        </Button>
      )}
      {isTaken && toKnow && (
        <Button {...button} aria-pressed={isKnown} onClick={() => store.play(identify(id, !isKnown))}>
          {isKnown ? known : toKnow}
        </Button>
      )}
      {world.treasure.left.has(id) && (
        <span className="caption text-accent mr-1.5">
          {world.treasure.parts.has(id) && remainsOf(world, pile).name} left behind{' '}
        </span>
      )}
      {!isUnfound(world, pile) && (
        <Button {...button} onClick={() => store.play(isTaken ? leaveBehind(id) : fetchPile(entry, id))}>
          {isTaken ? 'Leave behind' : 'Take it'}
        </Button>
      )}
    </>
  );
}
