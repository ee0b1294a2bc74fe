import { grouped, wholeNumber } from '../../engine/common';
import { join } from '../../engine/dice';
import {
  layOut,
  MOST_ROOMS,
  numberOf,
  numbersOn,
  ownPath,
  type DressedRoom,
  type LevelRollInputs,
  type Plan,
  type Square,
} from '../../engine/dungeon';
import type { Hex } from '../../engine/region';
import {
  defineRoll,
  factsIn,
  heldIn,
  type DisplayContext,
  type Entry,
  type Held,
  type MoveContext,
  type NewRolledEntity,
  type View,
} from '../core';
import { bandOf } from '../creatures';
import { freeIn, hexNow, hexSomeDaysOff, isLand, marshMapOf, pinId } from '../region';
import { hoardEntities, pileOf } from '../treasure';
import { editedRoomLine } from './edited-room';
import { followNewLevel } from './follow-pages';
import { keepFormerContents, withFormerContents } from './former-contents';
import { groupPath, groupsIn } from './key-text';
import { editOf, levelIn, placeName, rolledPlan, sitesOf, type Level } from './level';
import { levelDisplay, roomPath, type Brought } from './level-text';
import { withLooksOfPages, withoutLinesOfBeatenMonsters } from './monster-doing';
import { withItems, type Placings, type WithItems } from './placing';
import { planOfSpots, type PictureRef } from './plan-schema';
import { copyRoomsForOldMoves } from './room-copy';
import { aloudOnEntering, ownWords } from './room-text';
import { playedAreas, roomsIn } from './rooms';
import { withMendedLinks } from './story-text';

/** Returns the rolled entities for a room's creatures and treasure. */
export function stockEntities(displayContext: DisplayContext, room: WithItems): NewRolledEntity[] {
  const { path, monster, treasure, own, items = [] } = room;
  const hoard = join(path, 'treasure');
  return [
    ...groupsIn(room).map((group) => ({
      ...bandOf(group, groupPath(room, group)),
      doing: group.doing,
      named: group === monster ? monster.named?.name : undefined,
    })),
    ...[treasure, own?.treasure].flatMap((one) => (one ? hoardEntities(displayContext, one, hoard) : [])),
    ...items.map((item) => pileOf(item, hoard)),
  ];
}

function trapEntities({ trap }: DressedRoom, room: number): NewRolledEntity[] {
  if (!trap) return [];
  const { path, text, isOwn } = trap;
  const [origin, what] = isOwn ? [join(ownPath(room), 'trap'), ownWords(text).text] : [path, text];
  return [{ is: 'trap', path, origin, what }];
}

interface LevelExtras extends Brought {
  /** The level is added to this existing dungeon. */
  dungeon?: string;
  /** A new dungeon is pinned to this hex of the marsh map. */
  hex?: Hex;
  picture?: PictureRef & { spots: Square[] };
  placed?: Placings;
}

export type LevelRequest = Omit<LevelRollInputs, 'switches' | 'placed'> & LevelExtras;

/** Returns a level's map. On a picture each room is only a spot, and with no map the spots stand in a row. */
function mapOf(
  { plan, rooms }: { plan: Plan; rooms: DressedRoom[] },
  inputs: LevelRollInputs & LevelExtras,
): Pick<Held<'level'>, 'plan' | 'picture' | 'isMapless'> {
  const numbers = rooms.map(numberOf);
  if (inputs.picture) {
    const { spots, ...picture } = inputs.picture;
    return { plan: planOfSpots(spots, numbers), picture };
  }
  if (!inputs.mapless) return { plan };
  const row = numbers.map((_, index) => ({ x: 3 * index, y: 0 }));
  return { plan: planOfSpots(row, numbers), isMapless: true };
}

/** Tests whether the party has been on a level, or the referee has edited it. */
export function isTouched(view: View, level: Level): boolean {
  const [{ world }, { entry, site, plan }] = [view, level];
  const isRewritten = roomsIn(entry).some((_, index) => editOf(view, 'room', site, index + 1));
  const isNoted = [...world.marks.notes].some(([key, note]) => note && key.startsWith(site));
  return playedAreas(world, entry, plan).size > 0 || isRewritten || isNoted || plan !== rolledPlan(level);
}

/** Lists the titles of the rooms on levels of format 2, which did not count the rows that they drew. */
function uncountedTitles({ world }: View): string[] | undefined {
  const titles = [...world.dungeon.levels.values()]
    .filter(({ entry }) => factsIn(entry, 'sawRows').length === 0)
    .flatMap(({ entry }) => heldIn(entry, 'room').flatMap(({ title }) => title ?? []));
  return titles.length > 0 ? [...new Set(titles)] : undefined;
}

export const LEVEL = defineRoll<'rollLevel', LevelRequest, LevelExtras>({
  roller: 'rollLevel',
  // The plan is an input, so that no revision can draw it again.
  inputs(context, { entrance, ...request }) {
    const { settings, input } = context;
    const hex = request.dungeon ? undefined : (request.hex ?? hexForDungeon(context));
    const rooms = wholeNumber('The number of rooms', request.rooms, 1, MOST_ROOMS);
    const plan =
      request.picture || request.mapless
        ? undefined
        : (request.plan ?? layOut(`${input.seed} plan`, rooms, entrance));
    const seenTitles = uncountedTitles(context);
    return { ...request, seenTitles, hex, plan, mapless: !plan || undefined, switches: settings.switches };
  },
  effects(level, inputs, displayContext) {
    const { name, kind, rooms } = level;
    const { dungeon, creatures, unstocked, numbers } = inputs;
    const map = { ...mapOf(level, inputs), awaitsKey: (unstocked && !numbers) || undefined };
    const held = withItems(rooms, inputs.placed).flatMap((room) => {
      const { path, title, written, furniture, lone, flooded } = room;
      const aloud = written?.text ? aloudOnEntering(written.text) : room.aloud;
      const doorLinks = room.links?.flatMap(({ path, door, kind }) =>
        door === undefined ? [] : { path, door, isKey: kind === 'key' || undefined },
      );
      const holds: NewRolledEntity[] = [
        { is: 'room', path, origin: path, title, aloud, doorLinks, furniture, lone, flooded },
        ...trapEntities(room, numberOf(room)),
        ...stockEntities(displayContext, room),
      ];
      return holds.map((entity) => ({ ...entity, room: numberOf(room) }));
    });
    return {
      display: levelDisplay(level, inputs, displayContext),
      stage: 'dungeon',
      facts: [
        { is: 'level', dungeon, depth: inputs.level, name },
        ...(inputs.hex
          ? [{ is: 'pinned' as const, pin: { hex: inputs.hex, kind: 'dungeon' as const, name } }]
          : []),
      ],
      holds: [{ is: 'level', path: '', origin: '_level', kind, creatures, ...map }, ...held],
    };
  },
  currentDisplay(entry, view) {
    const { display } = entry;
    const level = levelIn(view, entry);
    if (!level) return display;
    const hasNewPlan = level.plan !== rolledPlan(level);
    const numbers = new Map(numbersOn(level.plan).map((room) => [roomPath(room), room]));
    const former = grouped(heldIn(entry, 'formerContents'), ({ room }) => room);
    const linked = withMendedLinks(
      entry,
      rolledPlan(level),
      level.plan,
      withLooksOfPages(view, entry, display.lines),
    );
    const lines = withoutLinesOfBeatenMonsters(view.world, entry, linked).map((line) => {
      const room = numbers.get(line.path);
      return room
        ? withFormerContents(
            view.world,
            editedRoomLine(view, level, hasNewPlan, line, room),
            former.get(room),
          )
        : line;
    });
    return { ...display, place: placeName(view, level.site)?.full ?? display.place, lines };
  },
  afterRoll: followNewLevel,
  syncRecords(context, now, before) {
    keepFormerContents(context, now, before);
    copyRoomsForOldMoves(context, now, before);
  },
  reasonToKeep(entry: Entry, view: View) {
    const level = levelIn(view, entry);
    if (!level) return undefined;
    const { site, dungeon, name } = level;
    const edit = editOf(view, 'dungeon', dungeon);
    const isFirst = site === dungeon;
    const isKept =
      edit?.pinned ||
      edit?.isEdited ||
      (isFirst && view.entity(pinId(site))) ||
      isTouched(view, level) ||
      (isFirst && (edit?.name || sitesOf(view.world, dungeon).length > 1));
    return isKept ? `${name} stays among the dungeons, where it can be forgotten.` : undefined;
  },
});

/** Chooses a new dungeon's hex: the party's own if that is empty land, or else one some days away. */
function hexForDungeon(context: MoveContext): Hex | undefined {
  const [here, map] = [hexNow(context), marshMapOf(context)];
  return here && map && isLand(map.region, here) && freeIn(context, map)(here)
    ? here
    : hexSomeDaysOff(context);
}
