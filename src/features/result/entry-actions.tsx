import type { ReactElement } from 'react';
import { deleteEntry, markSeen, type Display, type Entry } from '../../game/core';
import { isSeen } from '../../game/players';
import { useSelector } from '../../store/context';
import { ActionBar, ActionButton, showPlayers, useFeatures, type Action, type Actions } from '../frame';

/** Renders the row of actions at the foot of the result. */
export const ResultActions = (props: { actions: Actions; besideMore?: Action }): ReactElement => (
  <ActionBar {...props} className="mt-auto px-4 py-1.5" />
);

interface Props {
  entry: Entry;
  display: Display;
  /** These come after the features' own actions for the entry. */
  actions?: Actions;
}

/** Offers what every feature can do with an entry, and then what can be done to the entry itself. */
export function EntryActions({ entry, display, actions = [] }: Props): ReactElement {
  const state = useSelector((all) => all);
  const { id } = entry;
  const own: Actions = [
    isSeen(state.world, id, display) && {
      label: 'Hide from players',
      title: 'Take it out of the players’ window and their printed copy',
      group: 'output',
      run: (store) => store.play(markSeen(id, false)),
    },
    !entry.hidden && {
      label: 'Delete',
      group: 'delete',
      run: (store) => store.play(deleteEntry(id)).then(() => document.getElementById('result')?.focus()),
    },
  ];
  const offered = useFeatures().flatMap(({ entryActions }) => entryActions?.(state, entry) ?? []);
  return (
    <ResultActions
      actions={[...offered, ...actions, ...own]}
      besideMore={display.players && showPlayers(state, { kind: 'entry', id })}
    />
  );
}

/** Renders an action on a line. It is left out of a room that is shown alone, which has it at its foot. */
export const LineAction = ({ action }: { action: Action }): ReactElement => (
  <span className="mr-1 in-[.one-room]:hidden">
    <ActionButton action={action} look="small" />
  </span>
);
