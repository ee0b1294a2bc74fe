import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { Band, RolledEntity } from '../../game/holdings';
import { openDoor } from '../../game/moves/dungeon';
import { markMet } from '../../game/moves/finds';
import { annotate } from '../../game/moves/sundries';
import { followUpKey } from '../../game/world';
import { Button } from '../../ui/button';
import { TextSetting } from '../../ui/fields';
import { play, useStore } from '../store';
import { Creature } from './creature';
import { FightButton } from './fight-button';
import { HitPoints } from './hit-points';
import { FindButton, PileControls } from './piles';
import { heldAt, type LineProps } from './shown';

function RoomNote({ entry, line: { path, label, note = '' } }: LineProps): ReactElement {
  const [isEditing, setEditing] = useState(false);
  if (isEditing) {
    return (
      <span onBlur={() => setEditing(false)} onKeyDown={({ key }) => key === 'Enter' && setEditing(false)}>
        <TextSetting
          autoFocus
          label={`Note on ${label}`}
          className="w-full"
          value={note}
          onCommit={(text) => play(annotate(entry.id, path, text))}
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
  const isOpen = useStore(({ world }) => world.followUps.has(followUpKey('door', band.id)));
  const isMet = useStore(({ world }) => world.met.has(band.id));
  return (
    <>
      <Button
        look="small"
        className="mr-1"
        aria-pressed={isOpen}
        onClick={() => play(openDoor(entry, band.id))}
      >
        Open the door
      </Button>
      {!isOpen && (
        <Button
          data-once
          look="small"
          className="mr-1"
          aria-pressed={isMet}
          onClick={() => play(markMet(entry, band.id))}
        >
          {isMet ? 'Found' : 'Mark found'}
        </Button>
      )}
    </>
  );
}

function controlsOf({ entry, line }: LineProps, entity: RolledEntity): ReactNode {
  const isOwn = entity.path === line.path;
  switch (entity.is) {
    case 'band':
      return (
        <>
          {isOwn && entity.hitPoints.length > 0 && (
            <HitPoints entry={entry.id} band={entity} bare={!line.text} />
          )}
          {entity.creature?.path === line.path && (
            <Creature entry={entry.id} band={entity} creature={entity.creature} />
          )}
          {entity.beyond && <FightButton entry={entry.id} band={entity.id} />}
          {entity.room && !entity.beyond && (
            // A room that is shown alone has these at its foot.
            <span className="in-[.one-room]:hidden">
              <FightButton entry={entry.id} band={entity.id} />
              <Door entry={entry.id} band={entity} />
            </span>
          )}
        </>
      );
    case 'pile':
      return isOwn && <PileControls entry={entry.id} pile={entity} />;
    case 'room':
      return <RoomNote entry={entry} line={line} />;
    default:
      return undefined;
  }
}

/** What can be done with the things that a line shows. */
export const LineControls = ({ entry, line }: LineProps): ReactElement => (
  <>
    {heldAt(entry, line.path).map((entity, index) => (
      <Fragment key={index}>{controlsOf({ entry, line }, entity)}</Fragment>
    ))}
    {line.path && <FindButton entry={entry} hoard={line.path} />}
  </>
);
