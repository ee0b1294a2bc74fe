import { DEFAULT_PARTY, type Stopping } from '../common';
import type { Creatures, Group } from '../creatures';
import type { Dice } from '../dice';
import { comeUpon, type Encounter, type Meeting } from '../encounter';
import type { Library } from '../library';
import type { Passing } from '../weather';
import { nextTurn, type TurnInputs } from './explore';

/** One room or corridor on the party's way. */
export interface WalkStep {
  level: number;
  creatures?: Creatures;
  feet: number;
  /** True if the party has not been in this room before. */
  isNew?: boolean;
  hasTrap?: boolean;
  /** True if a monster is there, which ends the walk. */
  isHeld?: boolean;
  /** The monster that is there, if the party has not met it yet. */
  monster?: Group;
}

export interface DelvingInputs extends TurnInputs, Stopping {
  doing: 'walk' | 'turn' | 'rest' | 'search' | 'listen' | 'force';
  steps?: WalkStep[];
  /** The feet walked over known ground since the last turn was counted. */
  feet?: number;
  /** The game time at which the party's light goes out. */
  darkAt?: number;
  /** The secret doors that a search could find. */
  secrets?: number[];
}

export interface Delving extends Passing {
  /** The path of each turn that passed. */
  turns: string[];
  /** How many of the steps were taken. */
  reached: number;
  feet: number;
  encounter?: Encounter;
  /** The meeting with the monster in the last room reached. */
  meeting?: Meeting;
  /** Each trap that was passed. Only the last can have sprung. */
  traps: { path: string; sprang: boolean }[];
  wentDark?: boolean;
  found?: number[];
  /** Whether the attempt to listen or to force a door succeeded. */
  succeeds?: boolean;
}

function passTurn(library: Library, dice: Dice, inputs: TurnInputs & DelvingInputs, so: Delving): void {
  const at = dice.at('turn').at(so.turns.length + 1);
  const { shifts, ...turn } = nextTurn(library, at, { ...inputs, time: so.time, weather: so.weather });
  const { darkAt = Infinity } = inputs;
  if (so.time < darkAt && darkAt <= turn.time) so.wentDark = true;
  Object.assign(so, turn);
  so.turns.push(at.path);
  so.shifts.push(...shifts);
}

/**
 * Walks the steps and counts the turns (S60). It stops at a monster, a sprung trap or darkness, and at the end of the
 * turn in which `stop` falls.
 */
function walk(library: Library, dice: Dice, inputs: DelvingInputs, so: Delving): void {
  const rules = library.rules('delve');
  const feetInTurn = Math.max(1, inputs.party?.move ?? DEFAULT_PARTY.move) * rules.feetPerInch;
  const isStopped = (): boolean => so.time >= (inputs.stop ?? Infinity);
  for (const { level, creatures, feet, isNew, hasTrap, isHeld, monster } of inputs.steps ?? []) {
    if (!isNew) so.feet += feet;
    let turns = isNew ? rules.newRoomTurns : Math.floor(so.feet / feetInTurn);
    so.feet %= feetInTurn;
    for (; turns > 0 && !so.encounter && !isStopped(); turns--)
      passTurn(library, dice, { ...inputs, level, creatures }, so);
    // The turns that a stop cuts from a long passage are counted on the next walk.
    if (!so.encounter) so.feet += turns * feetInTurn;

    // A wandering monster stops the party outside an occupied room, so that two encounters never coincide.
    if (so.encounter && isHeld) return;
    const at = dice.at('step').at(++so.reached);
    const sprang = hasTrap === true && at.check('trap', 'The trap springs', rules.trapSprings) > 0;
    if (hasTrap) so.traps.push({ path: at.at('trap').path, sprang });
    if (monster) so.meeting = comeUpon(library, dice, monster, inputs);
    if (so.encounter || so.wentDark || sprang || isHeld || isStopped()) return;
  }
}

/** Resolves one action in a dungeon, with the turns and the wandering monster checks that it costs. */
export function delve(library: Library, dice: Dice, inputs: DelvingInputs): Delving {
  const rules = library.rules('delve');
  const { doing, time, weather, feet = 0, secrets = [] } = inputs;
  const so: Delving = { time, weather, shifts: [], turns: [], reached: 0, feet, traps: [] };
  if (doing === 'walk') walk(library, dice, inputs, so);
  else if (doing === 'listen') so.succeeds = dice.check('try', 'Hearing', rules.listen) > 0;
  else if (doing === 'force') so.succeeds = dice.check('try', 'Forcing the door', rules.force) > 0;
  else passTurn(library, dice, inputs, so);
  if (doing === 'search')
    so.found = secrets.filter((door) => dice.at('try').check(door, 'Secret door', rules.secretDoor));
  return so;
}
