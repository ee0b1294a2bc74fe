import type { ReactElement } from 'react';
import { heldIn, selectionOf, type Entry } from '../../game/core';
import { canAct, creaturesOf, isPresent } from '../../game/creatures';
import { fightInRoom, lastDoorIn, roomShown } from '../../game/dungeon';
import { bandsToFight, beginFight, fleeFrom } from '../../game/fight';
import { useStore } from '../../store/context';
import type { State } from '../../store/state';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { showFight, type Action } from '../frame';
import { shownEntry } from '../result';

export function fight(store: Store, entry?: string, band?: string): Promise<void> {
  showFight(store);
  return store.play(beginFight(entry, band));
}

/** Renders the Fight button for one group on a line, such as one room's or one map's. */
export function FightButton({ entry, band }: { entry: string; band: string }): ReactElement {
  const store = useStore();
  return (
    <Button look="small" className="mr-1" data-fight={band} onClick={() => fight(store, entry, band)}>
      Fight
    </Button>
  );
}

/**
 * Handles the shortcut that fights the creatures shown. In a dungeon key it picks the focused room, or else
 * the one selected or entered last, or else the first.
 */
export function fightWhatIsShown(store: Store): Promise<void> {
  const entry = store.peekHistory(shownEntry).value;
  const state = store.getState();
  const selectedPath = selectionOf('entry', state.selected)?.path;
  const bands = entry ? heldIn(entry, 'band') : [];
  if (bands.some(({ room, beyond }) => !room && !beyond)) return fight(store, entry?.id);
  const shown = entry && roomShown(entry, selectedPath);
  if (shown) return store.play(fightInRoom(shown.site, shown.room));
  if (!entry || bands.length === 0) return fight(store);
  const focused = document.activeElement?.closest('.room')?.querySelector<HTMLElement>('[data-fight]')
    ?.dataset.fight;
  const path = selectedPath ?? lastDoorIn(state.world, entry);
  const band = bands.find(({ id }) => id === focused) ?? bands.find((one) => one.path === path) ?? bands[0];
  return fight(store, entry.id, band?.id);
}

/**
 * Offers Fight and Flee for an entry's creatures, or for one `band` of a key. They are the main actions while
 * any can act. Fight keeps a button while the helpless are left, and after that both are under More.
 */
export function fightOrFlee({ world }: State, entry: Entry, band?: string): [Action, Action] | [] {
  const bands = bandsToFight(entry, band);
  if (bands.length === 0 || world.fight.current?.source === entry.id) return [];
  const creatures = bands.flatMap((one) => creaturesOf(world, one));
  const isThreat = creatures.some(canAct);
  return [
    {
      label: 'Fight',
      keys: ['F'],
      prominence: isThreat ? 'main' : creatures.some(isPresent) ? 'low' : undefined,
      run: (store) => fight(store, entry.id, band),
    },
    {
      label: 'Flee',
      prominence: isThreat ? 'high' : undefined,
      run: (store) => store.play(fleeFrom(entry.id, band)),
    },
  ];
}
