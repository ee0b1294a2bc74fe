import type { ReactElement } from 'react';
import { heldIn } from '../../game/holdings';
import { Button, KeyHint } from '../../ui/button';
import { getState, play } from '../store';
import { beginFight, fightInRoom } from '../../game/fight/begin';
import { lastDoorIn, shownEntry } from './shown';
import { roomShown } from '../dungeon/shown-room';

export const fight = (entry?: string, band?: string): Promise<void> => play(beginFight(entry, band));

/** With `band`, it is one room's or one map's. */
export function FightButton({ entry, band }: { entry: string; band?: string }): ReactElement {
  return (
    <Button
      look={band ? 'small' : 'main'}
      className="mr-1"
      data-fight={band}
      onClick={() => fight(entry, band)}
    >
      Fight
      {!band && <KeyHint of="F" />}
    </Button>
  );
}

/** For the key: what is shown, or in a key the room that has the focus, or was entered last, or comes first. */
export function fightWhatIsShown(): Promise<void> {
  const state = getState();
  const entry = shownEntry(state);
  const bands = entry ? heldIn(entry, 'band') : [];
  if (bands.some(({ room, beyond }) => !room && !beyond)) return fight(entry?.id);
  const shown = entry && roomShown(entry, state.selected?.path);
  if (shown) return play(fightInRoom(shown.site, shown.room));
  if (!entry || bands.length === 0) return fight();
  const focused = document.activeElement?.closest('.room')?.querySelector<HTMLElement>('[data-fight]')
    ?.dataset.fight;
  const path = state.selected?.path ?? lastDoorIn(state.world, entry);
  const band = bands.find(({ id }) => id === focused) ?? bands.find((one) => one.path === path) ?? bands[0];
  return fight(entry.id, band?.id);
}
