import type { InputsOf, RollerName } from '../../engine/rollers';
import {
  capital,
  roll,
  type Entry,
  type Fact,
  type Move,
  type MoveContext,
  type RollDefinition,
} from '../core';
import { fightStatusOf, type FightStatus } from './status';
import { stepDisplay } from './step-text';

// A step of a fight is a hidden entry that is part of the fight's row.

export const during =
  (make: (context: MoveContext, status: FightStatus) => void): Move =>
  (context) =>
    make(context, fightStatusOf(context));

/** Rolls a step. With no fight, its entry has a row of its own. */
export function throwStep<Name extends RollerName, More>(
  context: MoveContext,
  definition: RollDefinition<Name, InputsOf<Name> & More, More>,
  inputs: InputsOf<Name> & More,
): void {
  const fight = context.world.fight.current;
  roll(definition, inputs, fight && { hidden: true, partOf: fight.id })(context);
}

/** Logs a step that throws no dice. */
export const logStep = (context: MoveContext, sentence: string, facts: Fact[]): Entry =>
  context.log({
    move: 'fightStep',
    hidden: true,
    partOf: context.world.fight.current?.id,
    display: { ...stepDisplay(`${capital(sentence)}.`), lines: [] },
    facts,
  });

/** Defines a step that throws dice. It gets all that it needs as inputs, so that overruling a die can run it again. */
export const defineStep = <Name extends RollerName, More>(
  definition: Omit<RollDefinition<Name, never, More>, 'inputs' | 'name'> & { name?: string },
): RollDefinition<Name, InputsOf<Name> & More, More> => ({
  name: definition.roller,
  ...definition,
  inputs: (_, request) => request,
});
