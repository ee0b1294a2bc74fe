import { halfDamage, saveNeeded } from '../../engine/fight';
import type { Save } from '../../engine/packs';
import { capital, joined, signed, type Move } from '../core';
import { hasForLonger, woundFacts, type Ending } from '../creatures';
import { saveFigures } from '../party';
import type { Fighter } from './foes';
import { rulesAgainst, stepWithRules } from './powers';
import { saveWords } from './save-text';
import { fightStatusOf } from './status';
import { defineStep, throwStep } from './step-log';
import { whoWords, type Length, type FighterSnapshot } from './step-text';
import {
  afflictionFacts,
  endingOf,
  fightersIn,
  isToldToPlayers,
  partyDisplay,
  fighterSnapshot,
} from './treatments';

/** Says what a save is against, and what it costs to fail. */
export interface Peril {
  against: Save;
  modifier?: number;
  damage?: number;
  damageDice?: string;
  condition?: string;
}

/** The stored name `foes` lists whoever saves, members included. */
type Savers = Pick<Peril, 'damage' | 'condition'> &
  Ending & {
    foes: FighterSnapshot[];
    /** These are the keys of those who already have the condition for longer. */
    unchanged?: string[];
    isOutsideFight?: boolean;
    /** These say how the foes' powers that call for this save work. */
    rules?: string[];
  };

export const SAVING = defineStep<'rollSaves', Savers>({
  roller: 'rollSaves',
  effects({ saved, damage: thrown }, inputs, { library, throws }) {
    const { foes: all, savers, against, modifier, damageDice, condition, until, endsWithFight } = inputs;
    const damage = thrown ?? inputs.damage ?? 0;
    const harmOf = (index: number): number => (saved[index] ? halfDamage(damage) : damage);
    const failed = all.filter((_, index) => !saved[index]);
    const fallen = all.filter(({ hp }, index) => hp && harmOf(index) >= hp);
    // A foe that dies of the damage gains no condition, but a member who goes down does.
    const stricken = failed.filter(
      (one) => (one.isMember ?? !fallen.includes(one)) && !inputs.unchanged?.includes(one.key),
    );
    const facts = [
      ...all.flatMap((one, index) => woundFacts(one, harmOf(index))),
      ...(condition ? afflictionFacts(stricken, condition, { until, endsWithFight }) : []),
    ];

    // A member who saves alone is told the die, and the number that was needed.
    const [only] = savers.length === 1 && all[0]?.isMember ? savers : [];
    const die = throws.find(({ path }) => path === `${only?.name}/save`)?.total;
    const odds = only && ` (${die}, needing ${saveNeeded(library, { ...only, against, modifier })})`;
    const versus = `against ${against}${modifier ? ` at ${signed(modifier)}` : ''}${odds ?? ''}`;
    const outcome = { saved: all.filter((_, index) => saved[index]), failed, fallen, damage, condition };
    const sentence = joined(
      [damageDice && `${damageDice} gives ${damage}.`, saveWords(outcome, versus)],
      ' ',
    );
    const display = inputs.isOutsideFight
      ? partyDisplay(sentence, isToldToPlayers(condition))
      : stepWithRules(sentence, inputs.rules);
    return { display, facts, aside: inputs.isOutsideFight || undefined };
  },
});

/** Returns the hit dice or level with which a fighter saves, and any number that was typed over them. */
export const figuresForSave = (one: Fighter, against: Save): { hd: number; needs?: number } =>
  'record' in one ? saveFigures(one.record, against) : { hd: one.side.band.hd ?? 0 };

export const saveAgainst =
  (chosen: Fighter[], peril: Peril, length: Length): Move =>
  (context) => {
    const [all, ending] = [fightersIn(context, chosen), endingOf(context, length)];
    const isOutsideFight = !context.world.fight.current;
    const isAgainstFoes = !isOutsideFight && all.some((one) => 'record' in one);
    throwStep(context, SAVING, {
      ...peril,
      ...ending,
      unchanged: all.filter((one) => hasForLonger(one, peril.condition ?? '', ending)).map(({ key }) => key),
      savers: all.map((one, index) => ({
        name: `${one.number ?? index + 1}`,
        by: capital(whoWords([one])),
        ...figuresForSave(one, peril.against),
      })),
      foes: all.map(fighterSnapshot),
      isOutsideFight,
      rules: isAgainstFoes ? rulesAgainst(fightStatusOf(context), peril.against) : undefined,
    });
  };
