import type { ReactElement, ReactNode } from 'react';
import type { Display } from '../../display/form';
import { openDialog } from '../dialogs';
import { Button } from '../../ui/button';
import { heldIn } from '../../game/holdings';
import { deleteEntry } from '../../game/moves/remove';
import { isNote, markSeen } from '../../game/moves/sundries';
import { buildingIn } from '../../game/people/building';
import { isSeen } from '../../game/players';
import type { Entry } from '../../game/records/schemas';
import { messageOf } from '../../store/state';
import { showSubject } from '../places/show';
import { getState, play, tell, useStore } from '../store';
import { entryMarkdown } from '../print/markdown';
import { fleeFrom } from '../../game/fight/begin';
import { bandsToFight } from '../../game/fight/bands';
import { FightButton } from './fight-button';
import { Situation } from './situation';
import { FindButton } from './piles';
import { ShowButton } from '../players/show-button';

async function copy(markdown: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(markdown);
    tell('The entry is on the clipboard.');
  } catch (error) {
    tell(`The entry could not be copied: ${messageOf(error)}`);
  }
}

export const OnPaper = ({ entry }: { entry: string }): ReactElement => (
  <Button
    look="small plain"
    title="Print this entry alone"
    onClick={() => openDialog({ name: 'preview', entry })}
  >
    On paper
  </Button>
);

interface Props {
  entry: Entry;
  display: Display;
  /** More to do next, and more to do with the entry. */
  children?: ReactNode;
  lesser?: ReactNode;
}

/** What to do next, and then what can be done with the entry itself. */
export function EntryActions({ entry, display, children, lesser }: Props): ReactElement {
  const { id } = entry;
  const isFought = useStore(({ world }) => world.fight?.source === id);
  const canFight = !isFought && bandsToFight(entry).length > 0;
  const shop = useStore(({ view }) => {
    const building = buildingIn(view, entry);
    return (building?.wares ?? building?.tavern) && building?.id;
  });
  const [reaction] = heldIn(entry, 'reaction');
  const seen = useStore(({ world }) => isSeen(world, id, display));
  return (
    <div className="row shrink-0 gap-1 px-4 py-1.5">
      {canFight && <FightButton entry={id} />}
      {canFight && (
        <Button data-once onClick={() => play(fleeFrom(id))}>
          Flee
        </Button>
      )}
      {shop && (
        <Button title="To buy, or hire" onClick={() => showSubject('building', shop)}>
          Go in
        </Button>
      )}
      {children}
      {reaction && <Situation entry={id} reaction={reaction} />}
      <FindButton entry={entry} hoard="" />
      <span className="row ml-auto gap-0">
        {lesser}
        {(display.players ?? isNote(entry)) && <ShowButton id={id} />}
        {display.players && (
          <Button
            look="small plain"
            data-once
            title="Whether it is in the players’ copy"
            aria-pressed={seen}
            onClick={() => play(markSeen(id, !seen))}
          >
            {seen ? 'Seen' : 'Mark seen'}
          </Button>
        )}
        <Button look="small plain" onClick={() => copy(entryMarkdown(getState(), entry))}>
          Copy
        </Button>
        <OnPaper entry={id} />
        {!entry.hidden && (
          <Button
            look="small plain"
            onClick={() => play(deleteEntry(id)).then(() => document.getElementById('result')?.focus())}
          >
            Delete
          </Button>
        )}
      </span>
    </div>
  );
}
