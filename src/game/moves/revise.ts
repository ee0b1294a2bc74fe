import { nameOf } from '../../display/form';
import { periodOf } from '../../engine/common';
import { isWithin, type Throw } from '../../engine/dice';
import type { MeetingInputs, Modifier } from '../../engine/encounter';
import type { TravelInputs } from '../../engine/marsh';
import { hasMoved, rerun, revise } from '../../engine/revise';
import type { Roll } from '../../engine/roll';
import { corrections } from '../corrections';
import type { Move, MoveContext } from '../desk';
import { factsIn, type Fact } from '../facts';
import { renamed } from '../identity';
import { canonical } from '../ids';
import { blockingKindsChanged, clearTheWay, movesInTheWay } from '../later';
import { unpinGone } from '../marsh/unpin';
import { followRerolls } from '../people/known';
import type { Entry } from '../records/schemas';
import { effectsOf, roll as rollAfresh, rollOf, type RollDefinition } from '../rolling';
import { dailyReroll } from '../second-chances';
import { rollDefinitionOf } from './rollings';

type Next = (roll: Roll, context: MoveContext, entry: Entry) => Roll;

/** Runs an entry's definition again on the roll that `next` makes. What was rolled at `rerolled` is then a new thing. */
export const change =
  (id: string, next: Next, rerolled: string[] = [], takeBack = false): Move =>
  (context) => {
    const { library, world } = context;
    const entry = context.entry(id);
    const before = rollOf(context, id);
    if (hasMoved(library, before)) {
      const move = rollAfresh(
        rollDefinitionOf(entry) as RollDefinition<Roll['roller'], unknown>,
        before.inputs,
      );
      const text = 'The tables or the rules have changed since this was rolled, so it stands as it is.';
      return context.tell(text, { label: 'Roll a new entry', move });
    }
    const was = effectsOf(library, rollDefinitionOf(entry), before).facts ?? [];
    let roll = next(before, context, entry);
    const move = roll.roller === before.roller ? entry.move : roll.roller;
    const definition = rollDefinitionOf({ move });
    const kinds = blockingKindsChanged(was, effectsOf(library, definition, roll).facts ?? []);
    const inputs =
      kinds.length > 0 ? definition.refresh?.(roll.inputs, world) : definition.giveWay?.(roll, id, world);
    if (inputs && canonical(inputs) !== canonical(roll.inputs))
      roll = rerun(library, roll, inputs, context.newId());
    // The offer throws the same dice, so that what it takes back is what it named.
    const retry = change(id, () => roll, rerolled, true);
    if (!clearTheWay(context, movesInTheWay(context.records, entry, kinds), takeBack, retry)) return;

    const {
      display,
      facts = [],
      holds: unnamed = [],
      time = entry.time,
      aside,
      quiet,
    } = effectsOf(library, definition, roll);
    const holds = renamed(entry.holds, unnamed, rerolled, context.newId());
    // What the click added stays, such as a door's being the first.
    const own = new Set(['corrected', ...[...was, ...facts].map(({ is }) => is)]);
    // One that came back as a mere record does not get its clock and its miles again from a new die.
    const isShed = ({ is }: Fact): boolean =>
      kinds.length === 0 && was.some((fact) => fact.is === is) && factsIn(entry, is).length === 0;
    const changed: Entry = {
      ...entry,
      move,
      display,
      time,
      holds,
      aside,
      quiet,
      facts: [
        ...entry.facts.filter(({ is }) => !own.has(is)),
        ...facts.filter((fact) => !isShed(fact)),
        ...corrections(world, entry, holds),
      ],
    };
    context.put('entries', changed);
    context.put('rolls', { ...roll, id });
    definition.settle?.(context, changed, entry);
    followRerolls(context, changed, entry);
    unpinGone(context, entry, holds);
    context.did(`the change to ${nameOf(entry.display)}`);
    const kept = new Set(holds.map((entity) => entity.id));
    if (
      entry.holds.some(({ id: pile }) => !kept.has(pile) && (world.taken.has(pile) || world.parts.has(pile)))
    )
      context.tell(
        'What the party took stays in the ledger, and anything new here is unfound. To correct a find, undo this and type its dice.',
      );
    if (!entry.partOf && id !== world.fight?.id && id !== context.input.shown) context.show(id);
  };

const without = (roll: Roll, context: MoveContext, isDropped: (made: Throw) => boolean): Roll =>
  rerun(
    context.library,
    { ...roll, throws: roll.throws.filter((made) => !isDropped(made)) },
    roll.inputs,
    context.input.seed,
  );

/** One throw, and all that hangs on it. */
export const rerollThrow = (id: string, path: string): Move =>
  change(id, (roll, context) => without(roll, context, (made) => isWithin(made.path, path)), [path]);

/** Another of its kind. Whether there is one at all is a throw of its own, and stays. */
export const rerollLine = (id: string, paths: string[]): Move =>
  change(
    id,
    (roll, context) => {
      const leadsOn = ({ path, needs, total }: Throw): boolean =>
        needs !== undefined && total <= needs && roll.throws.some((made) => made.path.startsWith(`${path}/`));
      return without(roll, context, (made) =>
        paths.some((path) => isWithin(made.path, path) && !(made.path === path && leadsOn(made))),
      );
    },
    paths,
  );

export const setTotal = (id: string, path: string, total: number, picked = false): Move =>
  change(id, (roll, context) =>
    revise(context.library, roll, { path, total, picked, seed: context.input.seed }),
  );

/** Reads the same dice again under other inputs. */
const withInputs = <Inputs>(
  id: string,
  next: (inputs: Inputs, context: MoveContext, entry: Entry) => Partial<Inputs>,
): Move =>
  change(id, (roll, context, entry) =>
    rerun(
      context.library,
      roll,
      { ...roll.inputs, ...next(roll.inputs as Inputs, context, entry) },
      context.input.seed,
    ),
  );

/** What the players did about it. A modifier of 0 is taken away. */
export const setSituation = (id: string, modifier: Modifier): Move =>
  withInputs<MeetingInputs>(id, ({ situation = [] }) => ({
    situation: [
      ...situation.filter(({ label }) => label !== modifier.label),
      ...(modifier.value ? [modifier] : []),
    ],
  }));

export const readReactionAgain = (id: string): Move =>
  withInputs<MeetingInputs>(id, ({ party }, { campaign: { charisma, outsiders, weapons } }) => ({
    party: { ...party, charisma, outsiders, weapons },
  }));

/** Another type of treasure for the same lair, with new dice. */
export const changeLairType = (id: string, type: string): Move =>
  change(
    id,
    (roll, context) =>
      rerun(context.library, { ...roll, throws: [] }, { ...roll.inputs, type }, context.input.seed),
    [''],
  );

export const avoid =
  (id: string): Move =>
  (context) => {
    if (dailyReroll(context.world, context.settings.party, context.entry(id)) !== 'offered') return;
    withInputs<TravelInputs>(id, ({ rerolls = [] }, _, { time }) => ({
      rerolls: [...rerolls, periodOf(time)],
      situation: [],
    }))(context);
  };
