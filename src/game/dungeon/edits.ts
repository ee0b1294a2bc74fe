import { roomPath } from '../../display/level';
import { counted } from '../../display/words';
import { isWithin } from '../../engine/dice';
import { areaOfRoom, type DoorKind, type LevelRollInputs, type Placed } from '../../engine/dungeon';
import { rerun } from '../../engine/revise';
import type { Roll } from '../../engine/roll';
import type { RollerName } from '../../engine/rollers';
import type { Move, MoveContext } from '../desk';
import { change } from '../moves/revise';
import type { CampaignEntity } from '../records/schemas';
import { viewOf } from '../rolling';
import { nameFrom, within } from '../text';
import { levelAt } from './extend';
import { editId, editOf, sitesOf, type EditKind, type Level } from './level';
import { contentsOf, holderOf, visitedAreas } from './rooms';
import { LEVEL } from './stocking';

// The referee's changes to a level.

function edit<Kind extends EditKind>(
  context: MoveContext,
  level: Level,
  is: Kind,
  number: number,
  fields: Partial<CampaignEntity<Kind>>,
): void {
  const of = is === 'dungeon' ? level.dungeon : level.site;
  const { campaign, created } = level.entry;
  const before = editOf(viewOf(context), is, of, number) ?? {
    is,
    id: editId(is, of, number),
    campaign,
    created,
    stamps: {},
  };
  context.put('things', { ...before, ...fields } as CampaignEntity);
}

export const renameDungeon =
  (site: string, typed: string): Move =>
  (context) => {
    const level = levelAt(context, site);
    edit(context, level, 'dungeon', 0, { name: nameFrom(typed) });
    context.did(`renaming ${level.name}`);
  };

export const pinDungeon =
  (site: string, pinned: boolean): Move =>
  (context) => {
    const level = levelAt(context, site);
    edit(context, level, 'dungeon', 0, { pinned });
    context.did(`${pinned ? 'pinning' : 'unpinning'} ${level.name}`);
  };

/** Its levels can be brought back like any deleted entry. What was done in them stays in the log. */
export const forgetDungeon =
  (site: string): Move =>
  (context) => {
    const { dungeon, name } = levelAt(context, site);
    for (const other of sitesOf(context.world, dungeon))
      context.put('entries', { ...context.entry(other.site), hidden: undefined, deleted: 'deleted' });
    context.did(`forgetting ${name}`);
    context.tell(`${name} is forgotten. Undo brings it back.`);
  };

/** Empty words bring the rolled ones back. */
export const rewriteRoom =
  (site: string, room: number, { name, note }: { name?: string; note?: string }): Move =>
  (context) => {
    edit(context, levelAt(context, site), 'room', room, {
      ...(name !== undefined && { name: within('name', name) }),
      ...(note !== undefined && { note: within('note', note) }),
    });
    context.did(`rewriting room ${room}`);
  };

export const changeDoor =
  (site: string, door: number, kind: DoorKind): Move =>
  (context) => {
    edit(context, levelAt(context, site), 'door', door, { kind });
    context.did('the change to a door');
  };

type Placings = NonNullable<LevelRollInputs['placed']>;

/** Throws the dice at `paths` afresh, with other things placed. */
const restocking = (site: string, paths: string[], place: (placed: Placings) => Placings): Move =>
  change(
    site,
    (roll, { library, input }) => {
      const inputs = roll.inputs as LevelRollInputs;
      const throws = roll.throws.filter((made) => !paths.some((path) => isWithin(made.path, path)));
      return rerun(
        library,
        { ...roll, throws },
        { ...inputs, placed: place(inputs.placed ?? {}) },
        input.seed,
      );
    },
    paths,
  );

/** The party has yet to see what is in these rooms now, unless it stands in one. */
function markFresh(context: MoveContext, { site, plan }: Level, rooms: number[]): void {
  const { below, explored } = context.world;
  const areas = rooms
    .map((room) => areaOfRoom(plan, room))
    .filter((area) => explored.get(site)?.has(area) && !(below?.site === site && below.area === area));
  if (areas.length === 0) return;
  context.record('below', 'Dungeon', 'marking rooms as restocked', { is: 'restocked', site, areas });
}

/** A part that is there but undefined goes back to the dice. */
export const placeInRoom =
  (site: string, room: number, chosen: Placed): Move =>
  (context) => {
    const paths = Object.keys(chosen).map(
      (part) => `${roomPath(room)}/${part === 'monster' ? 'monster/chosen' : part}`,
    );
    restocking(site, paths, (placed) => ({ ...placed, [room]: { ...placed[room], ...chosen } }))(context);
    if (context.changes.length === 0) return;
    edit(context, levelAt(context, site), 'dungeon', 0, { isEdited: true });
    if (chosen.hoard) markFresh(context, levelAt(context, site), [room]);
    context.show(site, roomPath(room));
  };

/** Rolls again, at the usual odds, each room that the party has been in and that holds nothing now. */
export const restock =
  (site: string): Move =>
  (context) => {
    const { world } = context;
    const level = levelAt(context, site);
    const { entry, plan, name } = level;
    const rooms = [...visitedAreas(world, entry, plan)].flatMap((area) => {
      const room = plan.areas[area]?.room;
      const contents = contentsOf(entry, room);
      const isHere = world.below?.site === site && world.below.area === area;
      const isBare = !holderOf(world, contents) && contents.piles.every(({ id }) => world.taken.has(id));
      return room && isBare && !isHere ? room : [];
    });
    if (rooms.length === 0)
      return context.tell('There is nothing to restock: the party has left no room empty.');
    const paths = rooms.flatMap((room) =>
      ['monster', 'treasure', 'hoard'].map((part) => `${roomPath(room)}/${part}`),
    );
    const others = (placed: Placings): Placings =>
      Object.fromEntries(Object.entries(placed).filter(([room]) => !rooms.includes(Number(room))));
    context.did(`restocking ${name}`);
    restocking(site, paths, others)(context);
    if (context.changes.length === 0) return;
    markFresh(context, level, rooms);
    context.tell(
      `${counted(rooms.length, 'emptied room is', 'emptied rooms are')} rolled again. Finds and kills stand.`,
    );
  };

/** Makes a level of a key that has none. Its rooms keep their dice, and so all that has been done in them. */
export const giveMap =
  (key: string): Move =>
  (context) => {
    change(key, (roll) => {
      const { inputs } = roll as Roll<'stockLevel'>;
      const mapped = { ...LEVEL.inputs(context, inputs), switches: inputs.switches };
      return rerun<RollerName>(context.library, { ...roll, roller: 'rollLevel' }, mapped, context.input.seed);
    })(context);
    if (context.changes.length > 0) context.outcome.stage = 'dungeon';
  };
