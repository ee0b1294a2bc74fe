import { useState, type ReactElement } from 'react';
import { sum } from '../../engine/treasure';
import { deleteCampaign, deleteSession } from '../../game/campaign';
import {
  counted,
  dateAndTime,
  factsIn,
  hasRow,
  isLive,
  listed,
  miles,
  waitsIn,
  type Entry,
  type View,
} from '../../game/core';
import { haulWords } from '../../game/goods';
import { summaryOf } from '../../game/ledger';
import { useHistory, useSelector, useStore, useView } from '../../store/context';
import { isReachingDisk } from '../../store/state';
import { Confirm } from '../../ui/confirm';
import { Check } from '../../ui/fields';

interface Props {
  id: string;
  name: string;
  onClose: () => void;
}

function contents(view: View, entries: readonly Entry[]): string {
  const rows = entries.filter((entry) => hasRow(view, entry));
  const waiting = rows.filter((entry) => waitsIn(view, entry)).length;
  const among = waiting
    ? `, among them ${counted(waiting, 'hoard, map or key', 'hoards, maps or keys')} not yet found`
    : '';
  return `It holds ${counted(rows.length, 'entry', 'entries')}${among}.`;
}

/** Describes in words how these entries changed the world, which deleting them would undo. */
function effects(view: View, entries: readonly Entry[]): string {
  const { world } = view;
  const { taken, slain, miles: made } = summaryOf(world, entries);
  const live = entries.filter(isLive);
  const [first] = live.flatMap((entry) => factsIn(entry, 'clock'));
  const dead = sum(slain.map(({ count }) => count));
  return listed([
    taken.length && `the finds (${haulWords(taken.map(({ goods }) => goods))})`,
    dead && counted(dead, 'kill'),
    made && miles(made),
    first &&
      live.some(({ id }) => id === world.clock.movedBy) &&
      `the time since ${dateAndTime(view, first.from)}`,
  ]);
}

export function DeleteSession({ id, name, onClose }: Props): ReactElement {
  const store = useStore();
  const view = useView();
  const entries = useHistory((records) => records.session(id));
  const [keepsWorld, setKeepsWorld] = useState(true);
  const goes = entries && effects(view, entries);
  return (
    <Confirm
      title={`Delete “${name}”?`}
      text={`${entries ? contents(view, entries) : ''} ${goes ? `With it would go ${goes}.` : ''} Other sessions keep their finds. It can be brought back.`}
      action="Delete the session"
      onAgree={() => store.play(deleteSession(id, keepsWorld))}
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
  const store = useStore();
  const isOnDisk = useSelector(isReachingDisk);
  const entries = useHistory((records) => records.history(id));
  const view = useHistory(
    (records, state) => entries && { ...state.view, world: records.projection(id).world },
  );
  return (
    <Confirm
      title={`Delete “${name}”?`}
      text={`${entries && view ? contents(view, entries) : ''} This cannot be undone. ${isOnDisk ? 'A dated copy is kept first.' : 'Only a backup can bring it back.'}`}
      action="Delete the campaign"
      onAgree={() => store.playAfterCopy(deleteCampaign(id), 'deletion')}
      onClose={onClose}
    />
  );
}
