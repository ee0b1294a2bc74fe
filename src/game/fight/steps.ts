import type { ChaseInputs, Sort } from '../../engine/fight';
import type { Save } from '../../engine/packs';
import type { InputsOf, RollerName } from '../../engine/rollers';
import { capital, counted, roll, type Fact, type Move, type MoveContext, type RollDefinition } from '../core';
import { canAct, conditionFact, conditionsOf, isDead, woundFacts, type ConditionKind } from '../creatures';
import { circumstances } from '../weather';
import { ATTACKS, CHASE, MORALE, NEXT_ROUND, REINFORCEMENTS, SAVING, type Peril } from './definitions';
import { lossesIn } from './fallen';
import { runnersOf } from './runners';
import { fightStatusOf, type FightStatus } from './status';
import { conditionWords, stepDisplay, whoWords, woundWords, type Fighter, type Length } from './step-text';

// These moves are made during a fight. Each logs a hidden entry that is part of the fight's row.

const during =
  (make: (context: MoveContext, status: FightStatus) => void): Move =>
  (context) =>
    make(context, fightStatusOf(context));

function throwStep<Name extends RollerName, More>(
  context: MoveContext,
  definition: RollDefinition<Name, InputsOf<Name> & More, More>,
  inputs: InputsOf<Name> & More,
): void {
  roll(definition, inputs, { hidden: true, partOf: context.world.fight.current?.id })(context);
}

function record(context: MoveContext, sentence: string, facts: Fact[]): void {
  const display = stepDisplay(`${capital(sentence)}.`);
  context.log({
    move: 'fightStep',
    hidden: true,
    partOf: context.world.fight.current?.id,
    display: { ...display, lines: [] },
    facts,
  });
}

export const fightersIn = ({ foes, members }: FightStatus, keys: string[]): Fighter[] => {
  const wanted = new Set(keys);
  return [...foes, ...members].filter(({ key }) => wanted.has(key));
};

/** A negative amount heals. */
export const hurt = (keys: string[], amount: number): Move =>
  during((context, status) => {
    const all = fightersIn(status, keys);
    record(
      context,
      woundWords(all, amount),
      all.flatMap((one) => woundFacts(one, amount)),
    );
  });

export const setCondition = (keys: string[], condition: ConditionKind | undefined, length?: Length): Move =>
  during((context, status) => {
    const all = fightersIn(status, keys);
    const label = capital(`${whoWords(all)} ${condition}`);
    const lasting = length && condition && { until: context.world.clock.time + length.minutes, label };
    // A creature that is brought back at 0 hit points is healed by 1, so that it can stand.
    const facts = all.flatMap((one) => [
      ...(!condition && one.hp === 0 ? woundFacts(one, -1) : []),
      conditionFact(one, condition, lasting),
    ]);

    record(context, conditionWords(all, condition, length), facts);
  });

export const startEffect = (name: string, length: Length): Move =>
  during((context) =>
    record(context, `${name}, for ${length.words}`, [
      { is: 'effect', name: capital(name), until: context.world.clock.time + length.minutes },
    ]),
  );

export const aim = (keys: string[], member: string): Move =>
  during((context, status) => {
    const words = `${whoWords(fightersIn(status, keys))} on ${whoWords(fightersIn(status, [member]))}`;
    record(context, words, [{ is: 'aimed', fight: status.fight.id, foes: keys, member }]);
  });

export const press = (each: number): Move =>
  during((context, { fight }) =>
    record(context, `up to ${counted(each, 'foe')} on each member`, [
      { is: 'pressed', fight: fight.id, each },
    ]),
  );

/** The armour class of someone for whom none is entered. */
const UNARMOURED = 9;

export const foesAttack: Move = during((context, { foes, members, targets, statsOf, rules }) => {
  const engaged = foes.filter((foe) => (members.length > 0 ? targets.has(foe.key) : canAct(foe)));
  const all = engaged.flatMap(({ key, number, one, many, side: { band } }) => {
    const { attacks, perHead, attacksAs: hd = band.hd ?? 0, powers: own = [] } = statsOf(band);
    const powers = rules.onAHit.filter(({ power }) =>
      own.some((other) => other.toLowerCase() === power.toLowerCase()),
    );
    const member = targets.get(key);
    const target = member && { name: member.one, hp: member.hp };
    const damages = perHead ? Array.from({ length: Math.max(1, hd) }, () => attacks[0] ?? '0') : attacks;
    return damages.map((damage, index) => ({
      attack: {
        name: `${number}-${index + 1}`,
        by: `${capital(one)} ${number}`,
        hd,
        ac: member?.record.ac ?? UNARMOURED,
        damage,
      },
      blow: { one, many, number, who: member?.key, target, powers },
    }));
  });
  if (all.length === 0) return context.tell('No foe can strike.');
  throwStep(context, ATTACKS, {
    attacks: all.map(({ attack }) => attack),
    blows: all.map(({ blow }) => blow),
  });
});

export const nextRound: Move = during((context, { fight }) => {
  const { time, weather, switches } = circumstances(context);
  context.setUndoLabel(`going on to round ${fight.round + 1}`);
  throwStep(context, NEXT_ROUND, {
    fight: fight.id,
    round: fight.round + 1,
    time,
    weather,
    switches,
  });
});

export const saveAgainst = (keys: string[], against: Save, peril: Peril): Move =>
  during((context, status) => {
    const wanted = new Set(keys);
    const all = status.foes.filter(({ key }) => wanted.has(key));
    const savers = all.map(({ number, one, side }) => ({
      name: `${number}`,
      by: `${capital(one)} ${number}`,
      hd: side.band.hd ?? 0,
    }));
    const foes = all.map(({ key, one, many, number, hp, full, damage, condition }) => ({
      key,
      one,
      many,
      number,
      hp,
      full,
      damage,
      condition,
    }));
    throwStep(context, SAVING, { savers, against, foes, ...peril });
  });

export const checkMorale: Move = during((context, { fight, morale }) =>
  throwStep(context, MORALE, { fight: fight.id, morale: morale.score, causes: morale.due }),
);

export const flee = (dropped?: ChaseInputs['dropped']): Move =>
  during((context, status) => {
    const { fight, statsOf } = status;
    throwStep(context, CHASE, {
      ...runnersOf(
        context,
        status.foes.filter(canAct).map(({ side }) => side.band),
        (band) => statsOf(band).move,
        fight.surprised === 'opposition' && fight.round === 1,
      ),
      ground: fight.ground ?? 'open',
      dropped,
      fight: fight.id,
      ...lossesIn(status),
    });
    if (context.changes.some(({ after }) => after && 'facts' in after && after.facts.length > 0))
      context.show(fight.id);
  });

export const addFoes = (sort: Sort, count: number): Move =>
  during((context, { fight }) =>
    throwStep(context, REINFORCEMENTS, {
      sort,
      count,
      fight: fight.id,
      band: `${context.input.seed} band`,
      isFlat: context.campaign.flatExperience === true,
    }),
  );

export const endFight: Move = during((context, status) => {
  context.setUndoLabel('ending the fight');
  // Overruling a die can kill a foe with no "slain" fact, and summaries count those facts, so add them.
  const unsaid = status.foes.filter(
    ({ key, hp }) => hp === 0 && !isDead({ conditions: conditionsOf(context.world, key) }),
  );
  record(context, 'the fight ends', [
    ...unsaid.map((foe) => conditionFact(foe, 'slain')),
    { is: 'fightEnded', fight: status.fight.id, ...lossesIn(status) },
  ]);
  context.show(status.fight.id);
});
