import { switchesOf } from '../common';
import {
  findWritten,
  rollDungeonGroup,
  rollGroup,
  type Chosen,
  type Group,
  type WrittenCreature,
} from '../creatures';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { wordsOf } from '../people';
import { totalled, emptyHoard, type Hoard } from '../treasure';
import type { RoomMonster } from './monster-doing';
import type { LevelInputs } from './room-treasure';

// This file holds what the referee can put in a room.

/**
 * An item in one of a room's lists keeps its `key` when other items are removed. The default key is its
 * position in the list, counted from 1.
 */
export interface Keyed {
  key?: number;
}

/**
 * One kind of creature in a room: a written one, or a table's row. `count` is a number or dice. Without it a
 * written creature is alone, or as many as its hit points, and a table's is as many as the level gives.
 */
export type PlacedCreature = (WrittenCreature | Chosen) & Keyed;

/** A gem or a piece of jewellery, such as `{ value: 30, appearance: 'a silver comb' }`. The value is in gp. */
export interface Valuable {
  value: number;
  appearance?: string;
}

export interface ExactTreasure {
  cp?: number;
  sp?: number;
  gp?: number;
  gems?: Valuable[];
  jewellery?: Valuable[];
  /** Anything else, in the referee's words. */
  other?: string[];
}

/** What the referee has put in a room. The dice decide whatever it leaves unsaid, unless the room is unstocked. */
export interface Placed {
  /** Nothing is rolled into the room. This overrides the level's own `unstocked`, either way. */
  unstocked?: boolean;
  /** The party has emptied the room, so a monster and treasure are rolled for it even if it is unstocked. */
  isRestocked?: boolean;
  title?: string;
  /**
   * The room's whole text, in Markdown with `[[links]]`, in place of its rolled description and secret. Lines that
   * start with `>` are read aloud, and the players are shown the first such passage on entering. The rest is secret.
   */
  text?: string;
  secret?: string;
  /** This takes the place of any rolled trap or trick. An empty text means that there is none. */
  trap?: string;
  /** These are there besides any rolled monster. All of a room's creatures are met and fought together. */
  creatures?: PlacedCreature[];
  /** This takes the place of the rolled treasure, so `{}` means that there is none. */
  treasure?: ExactTreasure;
  /** This takes the place of the rolled monster, and has its part in the story. `false` means that there is none. */
  monster?: Chosen | false;
  /** The code of the treasure type to roll for the room. */
  hoard?: string;
}

/** A room's own creatures and treasure, as they came out. */
export interface Own {
  /** This lies outside the room's path, so that rerolling the room leaves them alone. */
  path: string;
  creatures: RoomMonster[];
  treasure?: Hoard;
}

export const ownPath = (room: number): string => `own/${room}`;

export const withKeys = <Some extends Keyed>(list: Some[] = []): (Some & Required<Keyed>)[] =>
  list.map((one, index) => ({ ...one, key: one.key ?? index + 1 }));

function rollCreature(library: Library, at: Dice, level: number, creature: PlacedCreature): Group {
  if ('table' in creature) return { ...rollDungeonGroup(library, at, level, creature), from: at.path };
  const count = creature.count ?? String(creature.hitPoints?.length || 1);
  return rollGroup(library, findWritten(at, { ...creature, count }));
}

function exactHoard(library: Library, path: string, inputs: LevelInputs, exact: ExactTreasure): Hoard {
  const hoard = emptyHoard();
  for (const what of ['cp', 'sp', 'gp'] as const) {
    hoard[what] = exact[what] ?? 0;
    if (hoard[what] > 0) hoard.parts.push({ what, path: `${path}/${what}` });
  }
  for (const what of ['gems', 'jewellery'] as const) {
    const all = exact[what] ?? [];
    hoard[what] = all.map(({ value }) => value);
    for (const { value, appearance } of all)
      if (appearance) (hoard.best ??= []).push({ what, value, appearance });
    if (all.length > 0) hoard.parts.push({ what, path: `${path}/${what}` });
  }
  // A find's path comes from its words, so that it stays the same find when another is taken out.
  const names = (exact.other ?? []).map((text) => wordsOf(text).join('-'));
  hoard.other = (exact.other ?? []).map((text, index) => {
    const twins = names.slice(0, index).filter((name) => name === names[index]).length;
    return { path: `${path}/other/${names[index]}-${twins + 1}`, text };
  });
  return totalled(library, hoard, switchesOf(inputs));
}

/** Rolls the numbers and hit points of a room's own creatures, and totals its exact treasure. */
export function rollOwn(
  library: Library,
  dice: Dice,
  inputs: LevelInputs,
  room: number,
  placed: Placed,
): Own | undefined {
  const at = dice.at('own').at(room);
  const creatures = withKeys(placed.creatures).map((creature) =>
    rollCreature(library, at.at(creature.key), inputs.level, creature),
  );
  const hoard = exactHoard(library, at.at('treasure').path, inputs, placed.treasure ?? {});
  const hasTreasure = hoard.parts.length + hoard.other.length > 0;
  if (creatures.length === 0 && !hasTreasure) return undefined;
  return { path: at.path, creatures, ...(hasTreasure && { treasure: hoard }) };
}
