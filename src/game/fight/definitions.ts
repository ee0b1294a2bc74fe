import { experienceFor } from '../../engine/fight';
import type { Library } from '../../engine/library';
import type { InputsOf, RollerName } from '../../engine/rollers';
import { capital, joined, type Fact, type RollDefinition } from '../core';
import {
  bandOf,
  CONDITION_RULES,
  conditionFact,
  conditionKindSchema,
  heads,
  woundFacts,
  type Band,
  type ConditionKind,
  type Creature,
} from '../creatures';
import { timePassed } from '../weather';
import type { Losses } from './fallen';
import { FIGHT_ROW } from './row';
import type { Cause, Side } from './state';
import { attackWords, chaseWords, initiativeWords, stepDisplay, whoWords, type Blow } from './step-text';

// These define the steps of a fight that throw dice. Each gets all that it needs as inputs, so that
// overruling a die can run the step again and update the wounds.

const step = <Name extends RollerName, More>(
  definition: Omit<RollDefinition<Name, never, More>, 'inputs' | 'name'> & { name?: string },
): RollDefinition<Name, InputsOf<Name> & More, More> => ({
  name: definition.roller,
  ...definition,
  inputs: (_, request) => request,
});

interface InFight {
  fight: string;
}

/** Opens a fight and rolls its first initiative. Its entry is the fight's only row in the log. */
export const FIGHT = step<'rollInitiative', InFight>({
  roller: 'rollInitiative',
  name: 'fight',
  effects: (initiative, { fight }) => ({
    display: stepDisplay(initiativeWords(initiative)),
    facts: [{ is: 'round', fight, round: 1, initiative }],
  }),
  ...FIGHT_ROW,
});

export const NEXT_ROUND = step<'nextRound', InFight & { round: number }>({
  roller: 'nextRound',
  effects: (passed, { fight, round, ...from }) => ({
    display: stepDisplay(initiativeWords(passed)),
    time: passed.time,
    facts: [
      ...timePassed(from, passed),
      { is: 'round', fight, round, initiative: { party: passed.party, opposition: passed.opposition } },
    ],
  }),
});

export const ATTACKS = step<'rollAttacks', { blows: (Blow & { who?: string })[] }>({
  roller: 'rollAttacks',
  effects: ({ attacks }, { blows }) => ({
    display: stepDisplay(attackWords(blows, attacks)),
    facts: blows.flatMap(({ who }, index): Fact[] => {
      const damage = attacks[index]?.damage;
      return who && damage ? [{ is: 'hurt', who, damage }] : [];
    }),
  }),
});

export interface Peril {
  damage?: number;
  condition?: ConditionKind;
  /** The condition wears off at this game time. */
  until?: number;
}

/** Holds a foe's state at the moment of its saving throw. */
type Saver = Omit<Creature, 'conditions'> & { number: number };

export const SAVING = step<'rollSaves', Peril & { foes: Saver[] }>({
  roller: 'rollSaves',
  effects({ saved }, { foes, against, damage, condition, until }) {
    const harmOf = (index: number): number => (saved[index] ? Math.floor((damage ?? 0) / 2) : (damage ?? 0));
    const dies = ({ hp = 1 }: Saver, index: number): boolean => harmOf(index) >= hp;
    const stricken = foes.filter((foe, index) => condition && !saved[index] && !dies(foe, index));
    const length = until ? { until, label: capital(`${whoWords(stricken)} ${condition}`) } : undefined;
    const facts = [
      ...foes.flatMap((foe, index) => woundFacts(foe, harmOf(index))),
      ...stricken.map((foe) => conditionFact(foe, condition, length)),
    ];

    const clause = (
      test: (foe: Saver, index: number) => unknown,
      one: string,
      many: string,
      more?: string | false | 0,
    ): string => {
      const those = foes.filter(test);
      return those.length > 0
        ? `${joined([`${capital(whoWords(those))} ${those.length > 1 ? many : one}`, more], ': ')}.`
        : '';
    };
    const sentence = [
      clause(
        (_, index) => saved[index],
        `saves against ${against}`,
        `save against ${against}`,
        damage && `${Math.floor(damage / 2)} damage`,
      ),
      clause((_, index) => !saved[index], 'fails', 'fail', joined([damage && `${damage} damage`, condition])),
      clause(dies, 'dies', 'die'),
    ];
    return { display: stepDisplay(joined(sentence, ' ')), facts };
  },
});

export const MORALE = step<'rollMorale', InFight & { causes: Cause[] }>({
  roller: 'rollMorale',
  effects: ({ holds, total }, { fight, causes, morale }) => ({
    display: stepDisplay(`Morale ${holds ? 'holds' : 'breaks'} (${total} against ${morale}).`),
    facts: [{ is: 'morale', fight, causes, holds }],
  }),
});

/** Rolls the party's attempt to flee. An escape ends the fight, if there is one. */
export const CHASE = step<'rollChase', Partial<InFight> & Losses>({
  roller: 'rollChase',
  effects(chase, { fight, down, dead, ...inputs }) {
    const words = chaseWords(chase, inputs);
    const headline = chase.escaped ? 'The party got away' : 'The party ran, and was followed';
    const players = { place: 'Flight', headline, starts: 'seen' } as const;
    return {
      display: fight ? stepDisplay(`${words}.`) : { ...stepDisplay(words), place: 'Flight', players },
      facts: fight && chase.escaped ? [{ is: 'fightEnded', fight, down, dead, escaped: true }] : [],
    };
  },
});

export const sideOf = (
  library: Library,
  band: Band,
  isFlat: boolean,
  dead: number[] = [],
  out: number[] = [],
): Side => ({
  band,
  experience: experienceFor(library, { ...band, dangerous: band.stats?.dangerous }, isFlat),
  yieldsWhen: conditionKindSchema.options.filter((kind) => CONDITION_RULES[kind].yieldsExperience),
  dead,
  out,
});

export const REINFORCEMENTS = step<'rollFoes', InFight & { band: string; isFlat: boolean }>({
  roller: 'rollFoes',
  effects(group, { fight, band: id, isFlat }, displayContext) {
    const band = { ...bandOf(group, ''), id, sort: group.sort ?? `named/${group.name.toLowerCase()}` };
    return {
      display: stepDisplay(`${heads(group)} ${group.count > 1 ? 'join' : 'joins'} the fight.`),
      facts: [{ is: 'joined', fight, sides: [sideOf(displayContext.library, band, isFlat)] }],
    };
  },
});
