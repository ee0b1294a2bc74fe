import { LIMITS, wholeNumber } from '../common';
import type { Dice } from '../dice';
import { deal, rollText, type Hand, type Library } from '../library';
import type { Table } from '../packs';
import {
  readDressing,
  readFeature,
  showsAboveWater,
  splitSecret,
  suits,
  type Dressing,
  type Feature,
} from './dressing';
import { layOut } from './lay-out';
import { withDoings } from './monster-doing';
import type { Plan, Square } from './plan';
import type { RoomLink } from './room-links';
import { MOST_ROOMS, rollContents, type Placed, type Room, type StockInputs } from './stock';
import { withStory } from './story';

export interface LevelRollInputs extends StockInputs {
  rooms: number;
  /** A plan to use instead of rolling one. Its numbered areas then override `rooms`. */
  plan?: Plan;
  /** The referee has a picture of their own, so the plan is left empty. */
  mapless?: boolean;
  /** The square for the stairs up, so that they line up with the stairs down from the level above. */
  entrance?: Square;
  kind?: string;
  name?: string;
  /** The titles of rooms that the campaign has had already, besides those that its dice have counted. */
  seenTitles?: string[];
  /** The paths of the groups that have been wiped out, which have no more part in the story. */
  slain?: string[];
  /** What the referee has placed in particular rooms, by room number. */
  placed?: Record<number, Placed>;
}

export interface DressedRoom extends Room, Dressing {
  trap?: Feature;
  trick?: Feature;
  /**
   * What is seen on entering, with the sign of any trap or trick. It is absent if the room's row
   * has no “Secret:”, because its one sentence may then give something away.
   */
  aloud?: string;
  /** The referee's answer to what `aloud` describes, and then any trap or trick, and then `links` and `payoff`. */
  secret?: string;
  /** A room has one link at most, unless the referee has picked it for another. */
  links?: RoomLink[];
  /** What the level's story comes to. Only the goal room has it. */
  payoff?: string;
}

export interface Level {
  name: string;
  kind: string;
  /** Three sentences: what the place was, what went wrong, and who is there now. */
  story?: string;
  plan: Plan;
  rooms: DressedRoom[];
}

function roomsIn({ areas }: Plan): number {
  const numbers = areas.flatMap(({ room }) => room ?? []).sort((a, b) => a - b);
  if (numbers.some((number, index) => number !== index + 1))
    throw new RangeError('A plan’s rooms must be numbered from 1, with no number missing or used twice.');
  return numbers.length;
}

function planFor(dice: Dice, { plan, mapless, entrance }: LevelRollInputs, rooms: number): Plan {
  if (plan) return structuredClone(plan);
  if (mapless) return { areas: [], doors: [], stairs: [] };
  return layOut(String(dice.roll('plan', 'The plan', `1d${LIMITS.sides}`)), rooms, entrance);
}

/** Rolls a whole level: its name, its plan, and the contents and description of each room. */
export function rollLevel(library: Library, dice: Dice, inputs: LevelRollInputs): Level {
  const rules = library.rules('dressing');
  const length = wholeNumber(
    'The number of rooms',
    inputs.plan ? roomsIn(inputs.plan) : inputs.rooms,
    1,
    MOST_ROOMS,
  );
  const kind = inputs.kind ?? rollText(library, dice, 'kind', 'dungeon-kind');
  // A kind of dungeon that the referee added may have no tables of its own, so it uses the general ones.
  const prefix = kind.toLowerCase().replace(/['’]/g, '').replaceAll(' ', '-');
  const own = (part: string): Table =>
    library.tables.get(`${prefix}-${part}`) ?? library.table(`dungeon-${part}`);
  const existingTables = (...ids: string[]): Table[] => ids.flatMap((id) => library.tables.get(id) ?? []);
  const name = inputs.name ?? rollText(library, dice, 'name', own('names').id);
  const plan = planFor(dice, inputs, length);

  const stocked = Array.from({ length }, (_, index) => {
    const room = index + 1;
    const at = dice.at('room').at(room);
    const stock = rollContents(library, at, { ...inputs, placed: inputs.placed?.[room] });
    const has = (what: 'trap' | 'trick', label: string): boolean => at.check(what, label, rules[what]) > 0;
    const feature = stock.monster
      ? undefined
      : has('trap', 'Trap')
        ? 'trap'
        : has('trick', 'Trick')
          ? 'trick'
          : undefined;
    return { room, at, stock, feature };
  });

  const common = library.table('dungeon-rooms');
  const [moreOwn, moreCommon] = [
    existingTables(`${prefix}-more-rooms`),
    existingTables('dungeon-more-rooms'),
  ];
  const goals = [own('goals'), ...existingTables('dungeon-goals', 'dungeon-more-goals')];
  const seenTitles = new Set(inputs.seenTitles);
  const stale = (seenTitles.size > 0 ? [common, own('rooms'), own('goals')] : [])
    .flatMap(({ rows }) => rows)
    .filter(({ text }) => seenTitles.has(readDressing(rules, text).title));
  const lines = deal(
    library,
    stocked.map(({ room, at, stock }): Hand => {
      const area = plan.areas.find((area) => area.room === room);
      const dice = at.at('dressing');
      const tables: Hand['tables'] = dice.check('own', 'A room peculiar to the place', rules.ownRoom)
        ? [own('rooms'), ...moreOwn, common, ...moreCommon]
        : [common, ...moreCommon, own('rooms'), ...moreOwn];
      if (area?.goal) tables.unshift(...goals);
      // Most hiding places for treasure need a dry floor.
      const fits: Hand['fits'] = ({ text }) =>
        (!area || suits(rules, area, text)) && !(stock.hidden && readDressing(rules, text).flooded);
      return { room, dice, tables, fits };
    }),
    new Set(stale),
  );
  const features = deal(
    library,
    stocked.flatMap(({ room, at, feature }): Hand[] => {
      if (!feature) return [];
      const { flooded } = readDressing(rules, lines.get(room) ?? '');
      const fits: Hand['fits'] = ({ text }) => !flooded || showsAboveWater(text);
      return [{ room, dice: at.at(feature), tables: [library.table(`dungeon-${feature}s`)], fits }];
    }),
  );

  const rooms = stocked.map(({ room, at, stock, feature }): DressedRoom => {
    const dressing = readDressing(rules, lines.get(room) ?? '');
    const device = feature ? readFeature(features.get(room) ?? '', at.at(feature).path) : undefined;
    const { secret } = splitSecret(dressing.dressing);
    const aloud = [dressing.detail, device?.sign].join(' ').trim();
    return {
      ...stock,
      ...dressing,
      ...(feature && { [feature]: device }),
      ...(secret && { aloud, secret: [secret, device?.text].join(' ').trim() }),
    };
  });
  const level = { name, kind, plan, rooms: withDoings(library, dice, rooms) };
  const isDeeper = inputs.level > 1 && inputs.kind !== undefined && inputs.name !== undefined;
  return withStory(library, dice, level, { prefix, isDeeper }, inputs.slain);
}
