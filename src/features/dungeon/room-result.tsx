import { useState, type ReactNode } from 'react';
import { isWithin, join } from '../../engine/dice';
import { areaOfRoom, ownPath } from '../../engine/dungeon';
import { capital, currentDisplay, heldIn, joined, type Entry, type Line, type View } from '../../game/core';
import {
  contentsOf,
  dressingPath,
  editOf,
  exitWords,
  holdersOf,
  levelOf,
  levelPlace,
  roomAsFound,
  roomPath,
  survivorsWords,
  whereIn,
  type Level,
  type ShownRoom,
} from '../../game/dungeon';
import { bandsToFight } from '../../game/fight';
import { isRumourPath } from '../../game/rumours';
import { useSelector, useStore } from '../../store/context';
import type { Actions } from '../frame';
import { EntryActions, Heading, Lines, OldCopy, ResultActions } from '../result';
import { roomActions } from './room-actions';
import { RoomEditor } from './room-editor';
import { StoryLink } from './story-link';

function headlineOf(view: View, { entry, site }: Level, room?: number): string {
  const contents = contentsOf(entry, room);
  const where = whereIn({ room, title: editOf(view, 'room', site, room)?.name || contents.room?.title });
  const who = survivorsWords(view.world, holdersOf(view.world, contents));
  return who ? `${who} in ${where}` : capital(where);
}

/** Gives a label to the lines of a room's monster and treasure, which have none in the whole key. */
function labelled(line: Line, isPerson: boolean): Line {
  if (line.label) return line;
  if (line.path.endsWith('/treasure'))
    return { ...line, label: 'Treasure', text: line.text.replace('Treasure: ', '') };
  return { ...line, label: isPerson ? 'Who' : 'Monster' };
}

/** Joins the room's description and its monster's look into one passage, which has the room's dice. */
function inOneBox(lines: Line[]): Line[] {
  const text = joined(
    lines.map((line) => line.text),
    ' ',
  );
  const rulings = [...new Set(lines.flatMap((line) => line.rulings ?? []))];
  return lines.slice(0, 1).map((line) => ({ ...line, text, aloud: true, ...(line.rulings && { rulings }) }));
}

/** The referee's own passages keep their order, and only those that are quoted are in a box. */
function lookOf(lines: Line[], room: number): Line[] {
  const text = lines.filter(({ path }) => isWithin(path, dressingPath(room)));
  const [first, ...more] = text;
  if (!first || first.dice || (first.aloud && !first.markdown && more.length === 0)) return inOneBox(lines);
  return [...text, ...inOneBox(lines.slice(text.length))];
}

/**
 * Returns an area's lines as they stand when it is shown alone: the room's own line, what it looks like, its
 * rumours, its monster with what that guards, and the rest. The room's title is left out if the headline already has it.
 */
function roomLines(
  view: View,
  level: Level,
  area: number,
  headline: string,
): Record<'room' | 'look' | 'rumours' | 'stock' | 'contents', Line[]> {
  const { room = 0 } = level.plan.areas[area] ?? {};
  const line = currentDisplay(view, level.entry).lines.find(({ path }) => path === roomPath(room));
  if (!line) {
    const exits = { path: '_exits', label: 'Exits', text: '', detail: exitWords(level.plan, area) };
    return { room: [], look: [], rumours: [], stock: [], contents: [exits] };
  }
  const { lines = [], text, ...rest } = line;
  const isLook = ({ path, aloud }: Line): boolean => aloud ?? isWithin(path, dressingPath(room));
  const isOf = ({ path }: Line, part: string): boolean => isWithin(path, join(roomPath(room), part));
  const isOfMonster = (part: Line): boolean => isOf(part, 'monster') || isWithin(part.path, ownPath(room));
  const people = contentsOf(level.entry, room).bands.flatMap(({ isNamed, path }) => (isNamed ? path : []));
  const rumours = lines.filter(({ path }) => isRumourPath(path));
  const others = lines
    .filter((part) => !isLook(part) && !rumours.includes(part))
    .map((part) => labelled(part, people.includes(part.path)));
  const hasMonster = others.some(isOfMonster);
  const stock = others.filter((part) => hasMonster && (isOfMonster(part) || isOf(part, 'treasure')));
  return {
    rumours,
    stock,
    room: [{ ...rest, text: headline.toLowerCase().includes(text.toLowerCase()) ? '' : text }],
    look: lookOf(lines.filter(isLook), room),
    contents: others.filter((part) => !stock.includes(part)),
  };
}

/** Leaves out the room's trap if the move has told of it already, as it does when the trap springs. */
const withoutToldTrap = (lines: Line[], told: Line[]): Line[] =>
  lines
    .filter(({ label, text }) => label !== 'Trap' || !told.some((line) => line.text === text))
    .map((line) => (line.lines ? { ...line, lines: withoutToldTrap(line.lines, told) } : line));

/** Leaves out the line of the level's named one if the move has them as its speaker. */
const withoutToldLeader = (lines: Line[], entry: Entry): Line[] =>
  lines.filter(
    ({ label, text }) =>
      label !== 'Leader' ||
      !heldIn(entry, 'person').some(({ name, want }) => text.includes(name) && text.includes(want)),
  );

/** Is true for lines that go after the room: minor ones, the way there, and reminders of rest and weather. */
const canWait = ({ path, minor, lines, fleeting }: Line): boolean =>
  path === '_way' || fleeting === true || (minor === true && !lines);

interface Props extends ShownRoom {
  /** This is the dungeon key that the room is read from, or the entry of the move that ended in the room. */
  entry: Entry;
}

/** Shows one room, with its note, its monster and its treasure, and what the party can do there. */
export function RoomResult({ entry, site, room }: Props): ReactNode {
  const store = useStore();
  const state = useSelector((all) => all);
  const { view } = state;
  const [level, display, asFound] = [
    levelOf(view, site),
    currentDisplay(view, entry),
    roomAsFound(view, entry),
  ];
  const [isEditing, setEditing] = useState(false);
  const [visit] = heldIn(entry, 'visit');
  const area = visit?.area ?? (level ? areaOfRoom(level.plan, room ?? 0) : -1);
  const read = level &&
    !visit && { place: levelPlace(level.name, level.depth, room), headline: headlineOf(view, level, room) };
  const { place, headline } = read || display;
  const own = visit ? display.lines : [];
  const lines = level && !asFound ? roomLines(view, level, area, headline) : undefined;
  const actions: Actions = [
    ...(level ? roomActions(state, level, area, entry, !!asFound) : []),
    lines &&
      room && {
        label: 'Change the room',
        group: 'change',
        isOn: isEditing,
        run: () => setEditing(!isEditing),
      },
    level && {
      label: 'Whole key',
      title: 'Read every room of the level',
      group: 'change',
      prominence: visit ? undefined : 'low',
      run: () => store.show(site),
    },
  ];
  // A wandering monster is read out before the room in which it comes.
  const hasWanderingMonster = !!visit && bandsToFight(entry).length > 0;
  // The speaker of the room's own monster follows its figures, which are then in sight in a low window.
  const speaker = own.filter(({ path }) => !hasWanderingMonster && isWithin(path, 'speaker'));
  const told = (
    <Lines entry={entry} lines={own.filter((line) => !canWait(line) && !speaker.includes(line))} />
  );
  return (
    <>
      <Heading
        entry={visit && entry}
        place={place}
        headline={headline}
        afterPlace={level && <StoryLink level={level} />}
      />
      <div className="one-room relative min-h-0 overflow-y-auto pr-1 pl-4">
        {isEditing && level && room && <RoomEditor level={level} room={room} />}
        {hasWanderingMonster && told}
        {level && lines && lines.look.some(({ text }) => text) && (
          <Lines entry={level.entry} lines={lines.look} />
        )}
        {/* A rumour may change surprise or the reaction, so it comes before them. */}
        {level && lines && lines.rumours.length > 0 && <Lines entry={level.entry} lines={lines.rumours} />}
        {!hasWanderingMonster && told}
        {asFound && (
          <OldCopy
            entry={{
              ...asFound,
              display: { ...asFound.display, lines: withoutToldTrap(asFound.display.lines, own) },
            }}
            text="This is the room as the party found it. It has been changed since."
            onNow={level && (() => store.show(site, roomPath(room ?? 1)))}
          />
        )}
        {level && lines && <Lines entry={level.entry} lines={withoutToldLeader(lines.stock, entry)} />}
        <Lines entry={entry} lines={speaker.filter((line) => !canWait(line))} />
        {level && lines && (
          <Lines entry={level.entry} lines={[...withoutToldTrap(lines.contents, own), ...lines.room]} />
        )}
        <Lines entry={entry} lines={own.filter(canWait)} />
      </div>
      {visit ? (
        <EntryActions entry={entry} display={display} actions={actions} />
      ) : (
        <ResultActions actions={actions} />
      )}
    </>
  );
}
