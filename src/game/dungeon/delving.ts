import { grouped } from '../../engine/common';
import type { Delving, DelvingInputs, WalkStep } from '../../engine/dungeon';
import type { Library } from '../../engine/library';
import { defineRoll, type Fact, type NewRolledEntity } from '../core';
import type { Band } from '../creatures';
import { addedBelow, meeting, metAgain, reactionEntity, speakerEntities } from '../encounter';
import type { Below } from '../party';
import { acquaintanceBelow } from '../people';
import { circumstances, timePassed } from '../weather';
import { metAtDoor } from './company';
import { delveDisplay, type DelveReport } from './delve-text';
import type { Other } from './key-text';
import { levelPlace } from './level-text';
import type { Sight } from './state';
import { VISIT } from './visit';

/** Identifies a room or a corridor, with the names that an entry's text needs. */
export interface Spot {
  site: string;
  area: number;
  name: string;
  level: number;
  room?: number;
  title?: string;
}

export interface Waypoint extends WalkStep, Spot {
  sight?: Sight;
  band?: Band;
  others?: Other[];
  survivors?: number;
  /** This names the room's surviving monsters, if the party has met them before. */
  still?: string;
  trap?: { id: string; what: string };
}

export interface DoorInWords {
  site: string;
  door: number;
  words: string;
  /** The room that has its key, and whether the party had been in that room. */
  key?: { room: number; isVisited: boolean };
}

/** A dungeon move stores this with the roller's inputs, so it can be revised without the level. */
interface DelveExtras {
  from: Spot;
  below?: Below;
  steps?: Waypoint[];
  /** The door that bars the way after the last step, or that is being forced. */
  door?: DoorInWords;
  /** The last step is the way out. */
  leaves?: boolean;
  /** The dungeon lies under this ward, in which the party comes out. */
  ward?: number;
  /** This describes what a listener could hear, or each of the secret doors in `secrets`. */
  news?: string[];
  light?: string;
}

export type DelveRequest = Omit<DelveExtras, 'light'> &
  Pick<DelvingInputs, 'doing' | 'secrets' | 'creatures'>;

type Inputs = Omit<DelvingInputs, 'steps'> & DelveExtras;

/** Tests whether the party is due to rest, which it does for one turn in six (S62). */
export const isRestDue = (library: Library, { rested }: Below, time: number): boolean =>
  time - rested >= (library.rules('delve').restEvery - 1) * library.rules('dungeon').turnMinutes;

/** Counts the whole turns that have passed since the party went in. */
export const turnsBelow = (library: Library, { since }: Below, time: number): number =>
  Math.max(0, Math.floor((time - since) / library.rules('dungeon').turnMinutes));

interface Ending {
  taken: Waypoint[];
  last?: Waypoint;
  spot: Spot;
  below?: Below;
  door?: DoorInWords;
}

function endingOf(delving: Delving, inputs: Inputs): Ending {
  const { doing, steps = [], from, time } = inputs;
  const taken = steps.slice(0, delving.reached);
  const last = taken.at(-1);
  const spot = last ?? from;
  const isTroubled = delving.encounter || last?.isHeld || delving.traps.at(-1)?.sprang;
  const isThere = taken.length === steps.length && !isTroubled;
  const { since = time, rested = time } = inputs.below ?? {};
  const hasRested = doing === 'rest' && !delving.encounter;
  const below = {
    site: spot.site,
    area: spot.area,
    since,
    rested: hasRested ? delving.time : rested,
    feet: delving.feet,
  };
  // A wandering monster may stop the party before it has entered the dungeon.
  const isOut = (isThere && inputs.leaves) || (!inputs.below && !last);
  return { taken, last, spot, below: isOut ? undefined : below, door: isThere ? inputs.door : undefined };
}

function factsOf(delving: Delving, inputs: Inputs, { taken, last, spot, below, door }: Ending): Fact[] {
  const { turns, found = [], succeeds, traps } = delving;
  const facts: Fact[] = turns.length > 0 ? timePassed(inputs, delving) : [];
  if (inputs.doing === 'walk' || inputs.doing === 'rest') facts.push({ is: 'below', below });
  if (inputs.ward && !below) facts.push({ is: 'inWard', ward: inputs.ward, isThere: true });
  for (const [site, steps] of grouped(taken, (step) => step.site))
    facts.push({
      is: 'explored',
      site,
      areas: steps.map(({ area }) => area),
      sights: steps.flatMap(({ sight }) => sight ?? []),
    });
  const doors = inputs.doing === 'force' && succeeds && door ? [door.door] : found;
  if (doors.length > 0) facts.push({ is: 'opened', site: spot.site, doors });
  if (last?.trap && traps.at(-1)?.sprang) facts.push({ is: 'safe', trap: last.trap.id, isSafe: true });
  if (last?.band && delving.meeting)
    facts.push(...metAtDoor([last.band, ...(last.others ?? [])]), ...metAgain(delving.meeting));
  return facts;
}

function reportOf(library: Library, delving: Delving, inputs: Inputs, ending: Ending): DelveReport {
  const { taken, last, spot, below, door } = ending;
  const { secrets = [], news = [], light } = inputs;
  const { found } = delving;
  const room = below && spot.room;
  return {
    place: levelPlace(spot.name, spot.level, room),
    room,
    title: spot.title,
    sight: last?.sight,
    still: last?.still,
    others: last?.others,
    trap: last?.trap?.what,
    door: door?.words,
    key: door?.key,
    news: found ? found.map((one) => news[secrets.indexOf(one)] ?? '') : news,
    through: taken
      .slice(0, below ? -1 : undefined)
      .flatMap(({ room, level }) => (room ? { room, level } : [])),
    level: spot.level,
    isOut: !below,
    light,
    isRestDue: below && delving.turns.length > 0 && isRestDue(library, below, delving.time),
  };
}

export const DELVE = defineRoll<'delve', DelveRequest, DelveExtras>({
  roller: 'delve',
  inputs: (context, request) => ({
    ...request,
    ...circumstances(context),
    ...acquaintanceBelow(
      context,
      request.from.site,
      request.steps?.map(({ monster }) => monster?.page),
    ),
    added: addedBelow(
      context,
      [request.from, ...(request.steps ?? [])].map(({ level }) => level),
      context.world.dungeon.levels.get(request.from.site)?.dungeon,
    ),
    level: request.from.level,
    stop: context.game.nextStop(context),

    feet: request.below?.feet,
    darkAt: context.world.dungeon.light?.until,
    light: context.world.dungeon.light?.what,
  }),
  effects(delving, inputs, displayContext) {
    const ending = endingOf(delving, inputs);
    const { last, spot, below, door } = ending;
    const { encounter, wentDark, traps } = delving;
    const at = { ...inputs, level: spot.level };
    const { facts, holds } = meeting(encounter, at, factsOf(delving, inputs, ending));
    if (delving.meeting && last?.monster)
      holds.push(
        ...speakerEntities(delving.meeting, last.monster),
        reactionEntity('', delving.meeting, last.monster, at),
      );
    const { site, area, room, title } = spot;
    const met = delving.meeting && last?.band;
    const visit: NewRolledEntity = {
      is: 'visit',
      path: '',
      origin: '_visit',
      site,
      area,
      room,
      title,
      met,
      survivors: met && last?.survivors,
      others: met && last?.others,
      door: door?.door,
    };
    const isCalm = !encounter && !wentDark && !door && !last?.isHeld && !traps.at(-1)?.sprang;
    const isIdle = inputs.doing === 'turn' || inputs.doing === 'rest';
    const isOnward = inputs.doing === 'walk' && inputs.below?.site === site && below;
    return {
      display: delveDisplay(
        delving,
        inputs,
        reportOf(displayContext.library, delving, inputs, ending),
        displayContext,
      ),
      time: delving.time,
      facts,
      holds: below ? [...holds, visit] : holds,
      stage: inputs.doing === 'walk' ? 'dungeon' : undefined,
      aside: (isCalm && isIdle) || undefined,
      quiet: (isCalm && (isIdle || !!isOnward)) || undefined,
    };
  },
  ...VISIT,
});
