import type { ReactElement, ReactNode } from 'react';
import { isStones } from '../../display/goods';
import type { Pile } from '../../game/holdings';
import { followOnMap } from '../../game/marsh/journeys';
import { fetchPile, identify, isUnfound, leaveBehind, markFound } from '../../game/moves/finds';
import { followMap } from '../../game/moves/treasure';
import type { Entry } from '../../game/records/schemas';
import { isFollowed } from '../../game/telling';
import { remainsOf } from '../../game/world';
import { Button } from '../../ui/button';
import { getState, play, useStore, useWorld } from '../store';
import { Hauling, TakePart } from './hauling';
import { heldAt } from './shown';

/** `hoard` is the path of its line, or empty where the whole entry is one. */
export function FindButton({ entry, hoard }: { entry: Entry; hoard: string }): ReactNode {
  const piles = heldAt(entry, hoard).filter(
    (held): held is Pile => held.is === 'pile' && held.hoard === hoard,
  );
  const isFound = useStore(({ world }) => !piles.some((pile) => isUnfound(world, pile)));
  return (
    piles.length > 0 && (
      <>
        <Button
          data-once
          look={hoard ? 'small' : isFound ? undefined : 'main'}
          className="mr-1"
          title={
            isFound ? 'Open the find' : 'The party has found it: log it, and put it in the players’ copy'
          }
          aria-pressed={isFound}
          onClick={() => play(markFound(entry.id, hoard))}
        >
          {isFound ? 'Found' : 'Mark found'}
        </Button>
        <Hauling entry={entry} hoard={hoard} />
      </>
    )
  );
}

/** With a marsh map, following it is a journey. */
const follow = (entry: string, pile: string): Promise<void> =>
  play(getState().world.hex ? followOnMap(entry, pile) : followMap(entry, pile));

/** Identifying and leaving behind come once a pile has been found. */
export function PileControls({ entry, pile }: { entry: string; pile: Pile }): ReactElement {
  const world = useWorld();
  const { id, goods } = pile;
  const [toKnow, known] = isStones(goods.what)
    ? ['Appraise', 'Appraised']
    : goods.told
      ? ['Identify', 'Identified']
      : [];
  const [isTaken, isKnown] = [world.taken.has(id), world.identified.has(id)];
  const button = { look: 'small', className: 'mr-1', 'data-once': true } as const;
  return (
    <>
      {goods.what === 'map' && (
        <Button {...button} onClick={() => follow(entry, id)}>
          {isFollowed(world, pile) ? 'Open its hoard' : 'Follow the map'}
        </Button>
      )}
      {isTaken && toKnow && (
        <Button {...button} aria-pressed={isKnown} onClick={() => play(identify(id, !isKnown))}>
          {isKnown ? known : toKnow}
        </Button>
      )}
      {world.left.has(id) && (
        <span className="caption text-accent mr-1.5">
          {world.parts.has(id) && remainsOf(world, pile).name} left behind{' '}
        </span>
      )}
      {!isUnfound(world, pile) && (
        <Button {...button} onClick={() => play(isTaken ? leaveBehind(id) : fetchPile(entry, id))}>
          {isTaken ? 'Leave behind' : 'Take it'}
        </Button>
      )}
      <TakePart entry={entry} pile={pile} />
    </>
  );
}
