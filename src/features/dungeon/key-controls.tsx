import { useState, type ReactElement, type ReactNode } from 'react';

import { noteOnLine, isFollowedUp, type RolledEntity } from '../../game/core';
import type { Band } from '../../game/creatures';
import { contentsOf, markMet, openDoor, pageOfHeld } from '../../game/dungeon';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { ProseSetting } from '../../ui/fields';
import { Markdown, LinkedName } from '../binder';
import { FightButton } from '../fight';
import type { LineProps } from '../frame';

function RoomNote({ entry, line: { path, label, note = '' } }: LineProps): ReactElement {
  const store = useStore();
  const [isEditing, setEditing] = useState(false);
  if (isEditing) {
    return (
      <span onBlur={() => setEditing(false)} onKeyDown={({ key }) => key === 'Enter' && setEditing(false)}>
        <ProseSetting
          autoFocus
          label={`Note on ${label}`}
          className="w-full"
          value={note}
          onCommit={(text) => store.play(noteOnLine(entry.id, path, text))}
        />
      </span>
    );
  }
  return (
    <>
      <Button
        look="small plain"
        className="on-hover"
        aria-label={`Annotate ${label}`}
        onClick={() => setEditing(true)}
      >
        {note ? 'Change the note' : '+ note'}
      </Button>
      {note && (
        <p dir="auto" className="text-[0.9375rem] leading-snug italic">
          {note}
        </p>
      )}
    </>
  );
}

function Door({ entry, band }: { entry: string; band: Band }): ReactElement {
  const store = useStore();
  const isOpen = useSelector(({ world }) => isFollowedUp(world, 'door', band.id));
  const isMet = useSelector(({ world }) => world.creatures.met.has(band.id));
  return (
    <>
      <Button
        look="small"
        className="mr-1"
        aria-pressed={isOpen}
        onClick={() => store.play(openDoor(entry, band.id))}
      >
        Open the door
      </Button>
      {!isOpen && (
        <Button
          look="small"
          className="mr-1"
          title="The party has met them: log it, with no dice"
          aria-pressed={isMet}
          onClick={() => store.play(markMet(entry, band.id))}
        >
          {isMet ? 'Met' : 'Mark met'}
        </Button>
      )}
    </>
  );
}

/** Draws the referee's own words as Markdown, and links what a room has from the binder to its page. */
export function keyText({ line }: LineProps, entities: RolledEntity[]): ReactNode {
  if (line.markdown)
    return (
      <div className="own-words">
        <Markdown>{line.markdown}</Markdown>
      </div>
    );
  const held = entities.find(({ room, path }) => room && path === line.path);
  const page = (held?.is === 'band' || held?.is === 'pile') && pageOfHeld(held);
  return page && <LinkedName page={page}>{line.text}</LinkedName>;
}

/** Renders the controls on a dungeon key's line, for a room or for its monster. */
export function keyControls({ entry, line }: LineProps, entities: RolledEntity[]): ReactNode {
  return entities.map((entity, index) => {
    if (entity.is === 'room') return <RoomNote key={index} entry={entry} line={line} />;
    return (
      entity.is === 'band' &&
      entity.room &&
      // A room's creatures are met and fought together, so only the first of them has the buttons.
      entity.id === contentsOf(entry, entity.room).bands[0]?.id && (
        // These are hidden when a room is shown alone, because it then has the same buttons at its foot.
        <span key={index} className="in-[.one-room]:hidden">
          <FightButton entry={entry.id} band={entity.id} />
          <Door entry={entry.id} band={entity} />
        </span>
      )
    );
  });
}
