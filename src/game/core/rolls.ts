import { switchesOf, type Switched } from '../../engine/common';
import type { Library } from '../../engine/library';
import { recorderFor, runRoller, type Roll } from '../../engine/roll';
import type { InputsOf, ResultOf, RollerName } from '../../engine/rollers';
import { followTime } from './brought';
import type { Display, Tab } from './display';
import type { DisplayContext } from './display-context';
import type { World } from './extensions';
import type { Fact } from './facts';
import { withIds } from './identity';
import type { Move, MoveContext, NewEntry } from './move-context';
import { markLines } from './provenance';
import type { NewRolledEntity } from './rolled-entities';
import type { Entry } from './schemas';
import { seenRowFacts } from './seen-rows';
import type { View } from './view';

/** Describes what a roll produces: its display, its facts and its rolled entities. */
export interface RollEffects extends Pick<Entry, 'aside' | 'quiet'> {
  display: Display;
  facts?: Fact[];
  holds?: NewRolledEntity[];
  /** This is the game time shown in the log. It defaults to the clock's time when the roll was made. */
  time?: number;
  /** A roll that makes a place or moves the party opens this tab. An empty string closes it. */
  stage?: Tab | '';
}

/** Defines how a move's entries behave after they are logged. It is looked up by an entry's `move`. */
export interface MoveDefinition {
  /** The name that its entries store as their `move`. */
  name: string;
  /** Tests whether its entry still deserves a row in the log. Without this, it always does. */
  hasRow?: (world: World, entry: Entry) => boolean;
  /** Returns the entry's up-to-date display, for a move whose text depends on the world. */
  currentDisplay?: (entry: Entry, view: View) => Display;
  /** Updates dependent records, such as campaign entities, when the entry is logged, revised or undone. */
  syncRecords?: (context: MoveContext, now: Entry | undefined, before: Entry | undefined) => void;
  /** Returns a message if something must survive the entry's deletion. The entry is then only hidden. */
  reasonToKeep?: (entry: Entry, view: View) => string | undefined;
  /** Runs when the entry has been brought back after it was deleted. */
  afterReturn?: (context: MoveContext, entry: Entry) => void;
  /** The printed log groups the entry with others of its kind. */
  isIncidental?: true;
  /** Undo skips the entry after a reload. */
  isFixed?: true;
  /** The entry's bands were rolled in another entry, and only that entry can correct them. */
  borrowsEntities?: true;
}

/**
 * Defines a move that rolls, and is run again when its entry is revised. `More` is extra data that is stored
 * with the roller's inputs.
 */
export interface RollDefinition<
  Name extends RollerName = RollerName,
  Request = never,
  More = unknown,
> extends MoveDefinition {
  roller: Name;

  /**
   * Builds the roller's inputs from the world and from what the button asked for, which is the `request`. The
   * inputs must include the request's fields, because "Roll a new entry" passes stored inputs as the request.
   */
  inputs: (context: MoveContext, request: Request) => InputsOf<Name> & More;
  effects: (
    result: ResultOf<Name>,
    inputs: InputsOf<Name> & More,
    displayContext: DisplayContext,
  ) => RollEffects;
  /** Runs once, after the roll has been logged, and never on a revision. */
  afterRoll?: (context: MoveContext, entry: Entry, inputs: InputsOf<Name> & More) => void;
  /** Updates the inputs from the current world, when a revision changes facts that block revision. */
  refresh?: (inputs: InputsOf<Name>, world: World) => InputsOf<Name>;
  /** Returns other inputs if a revision produced a result that another entry already has. */
  resolveConflict?: (roll: Roll<Name>, entry: string, world: World) => InputsOf<Name> | undefined;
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
  const displayContext = { library, switches: switchesOf(inputs as Switched), throws };
  const effects = definition.effects(result, inputs, displayContext);
  markLines(effects.display.lines, displayContext);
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
): Roll<Name> =>
  runRoller(
    context.library,
    roller,
    inputs,
    recorderFor(seed, context.input.given, context.world.seenRows.byTable),
  );

/** Holds extra fields for a roll's entry. `adopt` lets entities that were rolled earlier keep their ids. */
export interface Extras extends Partial<Pick<NewEntry, 'id' | 'from' | 'facts' | 'hidden' | 'partOf'>> {
  adopt?: (entity: NewRolledEntity) => NewRolledEntity;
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
    facts: [...more, ...facts, ...seenRowFacts(context.library, roll)],
    holds: withIds(id, holds.map(adopt)),
  });
  context.outcome.stage = stage;
  context.put('rolls', { ...roll, id });
  definition.syncRecords?.(context, entry, undefined);
  context.present(entry);
  definition.afterRoll?.(context, entry, roll.inputs as InputsOf<Name> & More);
  followTime(context, entry);
  return entry;
}

/** Builds a move that throws a definition's dice and logs the result as one entry. */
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
