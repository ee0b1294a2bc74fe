import { useState, type ReactElement, type ReactNode } from 'react';
import type { Display, Line } from '../../display/form';
import { exitWords, levelPlace, roomPath, whereIn } from '../../display/level';
import { capital, counted } from '../../display/words';
import { areaOfRoom } from '../../engine/dungeon';
import { editOf, type Level } from '../../game/dungeon/level';
import { contentsOf, holderOf } from '../../game/dungeon/rooms';
import { heldIn } from '../../game/holdings';
import type { Entry } from '../../game/records/schemas';
import type { View } from '../../game/rolling';
import { currentDisplay } from '../../game/telling';
import { Button } from '../../ui/button';
import { EntryActions, OnPaper } from '../result/entry-actions';
import { Heading } from '../result/heading';
import { Lines } from '../result/line';
import { select, useStore } from '../store';
import { RoomActions } from './room-actions';
import { RoomEditor } from './room-editor';
import type { ShownRoom } from './shown-room';
import { useLevel } from './use-level';

function headlineOf(view: View, { entry, site }: Level, room?: number): string {
  const contents = contentsOf(entry, room);
  const where = whereIn({ room, title: editOf(view, 'room', site, room)?.name || contents.room?.title });
  const band = holderOf(view.world, contents);
  return band ? `${counted(band.hitPoints.length, band.one, band.many)} in ${where}` : capital(where);
}

/** Its title is left out where the headline has said it. */
function roomLines(view: View, level: Level, area: number, headline: string): Line[] {
  const { room } = level.plan.areas[area] ?? {};
  if (!room) return [{ path: '_exits', label: 'Exits', text: '', detail: exitWords(level.plan, area) }];
  const line = currentDisplay(view, level.entry).lines.find(({ path }) => path === roomPath(room));
  if (!line) return [];
  return [headline.toLowerCase().includes(line.text.toLowerCase()) ? { ...line, text: '' } : line];
}

/** The room comes before chips, and before reminders of rest and weather. */
const canWait = ({ minor, lines, fleeting }: Line): boolean =>
  fleeting === true || (minor === true && !lines);

interface Props extends ShownRoom {
  /** The key that the room is read from, or the move that ended in it. */
  entry: Entry;
  display: Display;
}

/** One room, with its note, its monster and its treasure, and what the party can do there. */
export function RoomResult({ entry, display, site, room }: Props): ReactNode {
  const view = useStore((state) => state.view);
  const level = useLevel(site);
  const [isEditing, setEditing] = useState(false);
  const [visit] = heldIn(entry, 'visit');
  const area = visit?.area ?? (level ? areaOfRoom(level.plan, room ?? 0) : -1);
  const read = level &&
    !visit && { place: levelPlace(level.name, level.depth, room), headline: headlineOf(view, level, room) };
  const { place, headline } = read || display;
  const own = visit ? display.lines : [];
  const actions = level && <RoomActions level={level} area={area} entry={entry} />;
  const change: ReactElement | false = !!level && !!room && (
    <Button look="small plain" aria-pressed={isEditing} onClick={() => setEditing(!isEditing)}>
      Change the room
    </Button>
  );
  return (
    <>
      <Heading entry={visit && entry} place={place} headline={headline} />
      <div className="one-room relative min-h-0 overflow-y-auto px-4">
        {isEditing && level && room && <RoomEditor level={level} room={room} />}
        <Lines entry={entry} lines={own.filter((line) => !canWait(line))} />
        {level && <Lines entry={level.entry} lines={roomLines(view, level, area, headline)} />}
        <Lines entry={entry} lines={own.filter(canWait)} />
      </div>
      {visit ? (
        <EntryActions entry={entry} display={display} lesser={change}>
          {actions}
        </EntryActions>
      ) : (
        <div className="row shrink-0 gap-1 px-4 py-1.5">
          {actions}
          <span className="row ml-auto gap-0">
            {change}
            <Button look="small plain" onClick={() => select(site)}>
              Whole key
            </Button>
            <OnPaper entry={site} />
          </span>
        </div>
      )}
    </>
  );
}
