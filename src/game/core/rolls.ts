import { switchesOf, type Switched } from '../../engine/common';
import type { Library } from '../../engine/library';
import { recorderFor, runRoller, type Roll } from '../../engine/roll';
import type { InputsOf, ResultOf, RollerName } from '../../engine/rollers';
import type { Display, Panel } from './display';
import type { World } from './extensions';
import type { Fact } from './facts';
import { withIds } from './identity';
import type { Move, MoveContext, NewEntry } from './move-context';
import { markLines } from './provenance';
import type { Unnamed } from './rolled-entities';
import type { Entry } from './schemas';
import type { Setting } from './setting';
import type { View } from './view';

/** What comes of a roll. */
export interface RollEffects extends Pick<Entry, 'aside' | 'quiet'> {
  display: Display;
  facts?: Fact[];
  holds?: Unnamed[];
  /** Its hour in the log, where that is not the clock's when it was rolled. */
  time?: number;
  /** It makes a place or moves the party, and brings that panel's stage. */
  stage?: Panel | '';
}

/** The part of a move's definition that outlasts the click. It is found by the name in the entry. */
export interface MoveDefinition {
  /** The name that its entries store as their `move`. */
  name: string;
  /** Tests whether its entry still deserves a row in the log. Without this, it always does. */
  hasRow?: (world: World, entry: Entry) => boolean;
  /** Its words as they stand now, where they follow the world. */
  currentDisplay?: (entry: Entry, view: View) => Display;
  /** Makes and removes the things that a version of its entry holds. */
  settle?: (context: MoveContext, now: Entry | undefined, before: Entry | undefined) => void;
  /** Words for what stays when its entry is deleted, if anything must. The entry then only leaves the log. */
  outlives?: (entry: Entry, view: View) => string | undefined;
  /** A printed log folds it in with its like. */
  isIncidental?: true;
  /** Undo does not reach back to it after a reload. */
  isFixed?: true;
  /** Its bands were rolled in another entry, which alone can correct them. */
  borrowsEntities?: true;
}

/** A move that rolls. Revising its entry runs the same definition again. `More` is what it keeps beside the roller's inputs. */
export interface RollDefinition<
  Name extends RollerName = RollerName,
  Request = never,
  More = unknown,
> extends MoveDefinition {
  roller: Name;

  /** A request is a part of the inputs, so that an old roll's inputs can ask for a new one. */
  inputs: (context: MoveContext, request: Request) => InputsOf<Name> & More;
  effects: (result: ResultOf<Name>, inputs: InputsOf<Name> & More, setting: Setting) => RollEffects;
  /** Runs once, after the roll has been logged, and never on a revision. */
  afterRoll?: (context: MoveContext, entry: Entry, inputs: InputsOf<Name> & More) => void;
  /** What has been set since, and must be taken in when a revision changes where the roll ends. */
  refresh?: (inputs: InputsOf<Name>, world: World) => InputsOf<Name>;
  /** Other inputs, where a revision has come to something that a later entry already has. */
  giveWay?: (roll: Roll<Name>, entry: string, world: World) => InputsOf<Name> | undefined;
}

/** Defines a move that rolls. Its name is its roller's, unless it is given another. */
export const defineRoll = <Name extends RollerName, Request = void, More = unknown>(
  definition: Omit<RollDefinition<Name, Request, NoInfer<More>>, 'name'> & { name?: string },
): RollDefinition<Name, Request, More> => ({ name: definition.roller, ...definition });

export function effectsOf<Name extends RollerName>(
  library: Library,
  definition: RollDefinition<Name>,
  { result, inputs, throws }: Roll<Name>,
): RollEffects {
  const setting = { library, switches: switchesOf(inputs as Switched), throws };
  const effects = definition.effects(result, inputs, setting);
  markLines(effects.display.lines, setting);
  return effects;
}

export function rollOf<Name extends RollerName = RollerName>(context: MoveContext, id: string): Roll<Name> {
  const roll = context.get('rolls', id);
  if (!roll)
    throw new Error('This entry’s dice cannot be read, so it cannot be changed. The result itself stands.');
  return roll as unknown as Roll<Name>;
}

/** A move's second roll needs a `seed` of its own, or it would throw the first one's dice again. */
export const throwDice = <Name extends RollerName>(
  context: MoveContext,
  { roller }: { roller: Name },
  inputs: InputsOf<Name>,
  seed = context.input.seed,
): Roll<Name> => runRoller(context.library, roller, inputs, recorderFor(seed, context.input.given));

/** What a follow-up adds to its entry. `adopt` names those holdings that were rolled before it. */
export interface Extras extends Partial<Pick<NewEntry, 'id' | 'from' | 'facts' | 'hidden' | 'partOf'>> {
  adopt?: (entity: Unnamed) => Unnamed;
}

/** Writes a roll's entry and its dice, and shows it. */
export function logRoll<Name extends RollerName, More>(
  context: MoveContext,
  definition: RollDefinition<Name, never, More>,
  roll: Roll<Name>,
  { id = context.newId(), facts: more = [], adopt = (entity) => entity, ...rest }: Extras = {},
): Entry {
  const {
    facts = [],
    holds = [],
    stage,
    ...effects
  } = effectsOf(context.library, definition as RollDefinition<Name>, roll);
  const entry = context.log({
    ...effects,
    ...rest,
    id,
    move: definition.name,
    facts: [...more, ...facts],
    holds: withIds(id, holds.map(adopt)),
  });
  context.outcome.stage = stage;
  context.put('rolls', { ...roll, id });
  definition.settle?.(context, entry, undefined);
  context.present(entry);
  definition.afterRoll?.(context, entry, roll.inputs as InputsOf<Name> & More);
  return entry;
}

/** One click, one entry. */
export const roll =
  <Name extends RollerName, Request, More>(
    definition: RollDefinition<Name, Request, More>,
    request: Request,
    extras?: Extras,
  ): Move =>
  (context) =>
    void logRoll(
      context,
      definition,
      throwDice(context, definition, definition.inputs(context, request)),
      extras,
    );
