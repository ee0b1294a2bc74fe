import { useState, type ReactElement } from 'react';
import { haulWords } from '../../display/goods';
import { counted, dayAndTime, listed, miles } from '../../display/words';
import { sum } from '../../engine/treasure';
import { factsIn } from '../../game/facts';
import { deleteCampaign, deleteSession } from '../../game/moves/sessions';
import { isLive, type Entry } from '../../game/records/schemas';
import { summaryOf } from '../../game/summary';
import { hasRow, waitsIn } from '../../game/telling';
import type { World } from '../../game/world';
import { Confirm } from '../../ui/confirm';
import { Check } from '../../ui/fields';
import { play, useHistory, useWorld } from '../store';

interface Props {
  id: string;
  name: string;
  onClose: () => void;
}

function contents(world: World, entries: readonly Entry[]): string {
  const rows = entries.filter((entry) => hasRow(world, entry));
  const waiting = rows.filter((entry) => waitsIn(world, entry)).length;
  const among = waiting
    ? `, among them ${counted(waiting, 'hoard, map or key', 'hoards, maps or keys')} not yet found`
    : '';
  return `It holds ${counted(rows.length, 'entry', 'entries')}${among}.`;
}

/** What the world owes to these entries. */
function effects(world: World, entries: readonly Entry[]): string {
  const { taken, slain, miles: made } = summaryOf(world, entries);
  const live = entries.filter(isLive);
  const [first] = live.flatMap((entry) => factsIn(entry, 'clock'));
  const dead = sum(slain.map(({ count }) => count));
  return listed([
    taken.length && `the finds (${haulWords(taken.map(({ goods }) => goods))})`,
    dead && counted(dead, 'kill'),
    made && miles(made),
    first && live.some(({ id }) => id === world.clockBy) && `the time since ${dayAndTime(first.from)}`,
  ]);
}

export function DeleteSession({ id, name, onClose }: Props): ReactElement {
  const world = useWorld();
  const entries = useHistory((records) => records.session(id));
  const [keepsWorld, setKeepsWorld] = useState(true);
  const goes = entries && effects(world, entries);
  return (
    <Confirm
      title={`Delete “${name}”?`}
      text={`${entries ? contents(world, entries) : ''} ${goes ? `With it would go ${goes}.` : ''} Other sessions keep their finds. It can be brought back.`}
      action="Delete the session"
      onAgree={() => play(deleteSession(id, keepsWorld))}
      onClose={onClose}
    >
      <Check
        label="Leave the world as it is: the clock, the party’s place, wounds and what was taken"
        checked={keepsWorld}
        onChange={setKeepsWorld}
      />
    </Confirm>
  );
}

export function DeleteCampaign({ id, name, onClose }: Props): ReactElement {
  const entries = useHistory((records) => records.history(id));
  const world = useHistory((records) => entries && records.projection(id).world);
  return (
    <Confirm
      title={`Delete “${name}”?`}
      text={`${entries && world ? contents(world, entries) : ''} This cannot be undone, except from a backup.`}
      action="Delete the campaign"
      onAgree={() => play(deleteCampaign(id))}
      onClose={onClose}
    />
  );
}
