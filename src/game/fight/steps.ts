import { stepDisplay, whoWords, type Named } from '../../display/fight';
import { capital, counted, joined } from '../../display/words';
import type { ChaseInputs, Sort } from '../../engine/fight';
import type { Save } from '../../engine/packs';
import type { InputsOf, RollerName } from '../../engine/rollers';
import type { Creature } from '../creatures';
import type { Desk, Move } from '../desk';
import type { Fact } from '../facts';
import { conditionFact, woundFacts } from '../moves/wounds';
import { roll, type Rolling } from '../rolling';
import type { Condition } from '../world';
import { ATTACKS, CHASE, MORALE, NEXT_ROUND, REINFORCEMENTS, SAVING, type Peril } from './definitions';
import { lossesIn } from './fallen';
import { isStanding } from './foes';
import { runnersOf } from './runners';
import { sceneOf, type Scene } from './scene';

// What can be done during a fight. Each is a hidden entry that is part of the fight's row.

const during =
  (make: (desk: Desk, scene: Scene) => void): Move =>
  (desk) =>
    make(desk, sceneOf(desk));

function throwStep<Name extends RollerName, More>(
  desk: Desk,
  definition: Rolling<Name, InputsOf<Name> & More, More>,
  inputs: InputsOf<Name> & More,
): void {
  roll(definition, inputs, { hidden: true, partOf: desk.world.fight?.id })(desk);
}

function record(desk: Desk, sentence: string, facts: Fact[]): void {
  const display = stepDisplay(`${capital(sentence)}.`);
  desk.log({
    move: 'fightStep',
    hidden: true,
    partOf: desk.world.fight?.id,
    display: { ...display, lines: [] },
    facts,
  });
}

export type Fighter = Creature & Named;

export const fightersIn = ({ foes, members }: Scene, keys: string[]): Fighter[] => {
  const wanted = new Set(keys);
  return [...foes, ...members].filter(({ key }) => wanted.has(key));
};

/** "5 damage to gnoll 7, which dies" */
export function woundWords(all: Fighter[], amount: number): string {
  if (amount < 0) return `${whoWords(all)} ${all.length > 1 ? 'heal' : 'heals'} ${-amount}`;
  const falling = all.filter(({ hp }) => hp && hp <= amount);
  const [first] = all;
  const fate = first?.isMember ? 'who goes down' : 'which dies';
  const after =
    all.length === 1
      ? falling.length > 0
        ? `, ${fate}`
        : first?.hp
          ? `, leaving ${first.hp - amount}`
          : ''
      : falling.length > 0
        ? `: ${falling.length === all.length ? 'all fall' : `${whoWords(falling)} ${falling.length > 1 ? 'fall' : 'falls'}`}`
        : '';
  return `${amount} damage to ${whoWords(all)}${after}`;
}

/** A negative amount heals. */
export const hurt = (keys: string[], amount: number): Move =>
  during((desk, scene) => {
    const all = fightersIn(scene, keys);
    record(
      desk,
      woundWords(all, amount),
      all.flatMap((one) => woundFacts(one, amount)),
    );
  });

export interface Length {
  minutes: number;
  words: string;
}

export const conditionWords = (all: Fighter[], condition: Condition | undefined, length?: Length): string =>
  joined(
    [
      whoWords(all),
      all.length > 1 ? 'are' : 'is',
      condition ?? 'back in the fight',
      length && `for ${length.words}`,
    ],
    ' ',
  ).replace(
    /(is|are) (fled|surrendered)/,
    (_, verb: string, done: string) => `${verb === 'is' ? 'has' : 'have'} ${done}`,
  );

const effectFact = ({ world }: Desk, name: string, { minutes }: Length): Fact => ({
  is: 'effect',
  name: capital(name),
  until: world.time + minutes,
});

export const setCondition = (keys: string[], condition: Condition | undefined, length?: Length): Move =>
  during((desk, scene) => {
    const all = fightersIn(scene, keys);
    // One that is brought back from the dead needs a hit point to stand on.
    const facts = all.flatMap((one) => [
      ...(!condition && one.hp === 0 ? woundFacts(one, -1) : []),
      conditionFact(one, condition),
    ]);
    const lasting = length && condition ? [effectFact(desk, `${whoWords(all)} ${condition}`, length)] : [];
    record(desk, conditionWords(all, condition, length), [...facts, ...lasting]);
  });

export const startEffect = (name: string, length: Length): Move =>
  during((desk) => record(desk, `${name}, for ${length.words}`, [effectFact(desk, name, length)]));

export const aim = (keys: string[], member: string): Move =>
  during((desk, scene) => {
    const words = `${whoWords(fightersIn(scene, keys))} on ${whoWords(fightersIn(scene, [member]))}`;
    record(desk, words, [{ is: 'aimed', fight: scene.fight.id, foes: keys, member }]);
  });

export const press = (each: number): Move =>
  during((desk, { fight }) =>
    record(desk, `up to ${counted(each, 'foe')} on each member`, [{ is: 'pressed', fight: fight.id, each }]),
  );

/** The armour class of someone for whom none is entered. */
const UNARMOURED = 9;

export const foesAttack: Move = during((desk, { foes, members, targets, statsOf, rules }) => {
  const engaged = foes.filter((foe) => (members.length > 0 ? targets.has(foe.key) : isStanding(foe)));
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
        ac: member?.ac ?? UNARMOURED,
        damage,
      },
      blow: { one, many, number, who: member?.key, target, powers },
    }));
  });
  if (all.length === 0) return desk.tell('No foe can strike.');
  throwStep(desk, ATTACKS, { attacks: all.map(({ attack }) => attack), blows: all.map(({ blow }) => blow) });
});

export const nextRound: Move = during((desk, { fight, world: { time, weather } }) => {
  desk.did(`going on to round ${fight.round + 1}`);
  throwStep(desk, NEXT_ROUND, {
    fight: fight.id,
    round: fight.round + 1,
    time,
    weather,
    switches: desk.settings.switches,
  });
});

export const saveAgainst = (keys: string[], against: Save, peril: Peril): Move =>
  during((desk, scene) => {
    const wanted = new Set(keys);
    const all = scene.foes.filter(({ key }) => wanted.has(key));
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
    throwStep(desk, SAVING, { savers, against, foes, ...peril });
  });

export const checkMorale: Move = during((desk, { fight, morale }) =>
  throwStep(desk, MORALE, { fight: fight.id, morale: morale.score, causes: morale.due }),
);

export const flee = (dropped?: ChaseInputs['dropped']): Move =>
  during((desk, scene) => {
    const { fight, members, statsOf } = scene;
    throwStep(desk, CHASE, {
      ...runnersOf(
        { move: desk.settings.party.move, members },
        scene.foes.filter(isStanding).map(({ side }) => side.band),
        (band) => statsOf(band).move,
        fight.surprised === 'opposition' && fight.round === 1,
      ),
      ground: fight.ground ?? 'open',
      dropped,
      fight: fight.id,
      ...lossesIn(scene),
    });
    if (desk.changes.some(({ after }) => after && 'facts' in after && after.facts.length > 0))
      desk.show(fight.id);
  });

export const addFoes = (sort: Sort, count: number): Move =>
  during((desk, { fight }) =>
    throwStep(desk, REINFORCEMENTS, {
      sort,
      count,
      fight: fight.id,
      band: `${desk.occasion.seed} band`,
      isFlat: desk.campaign.flatExperience === true,
    }),
  );

export const endFight: Move = during((desk, scene) => {
  desk.did('ending the fight');
  // An overruled die can kill a foe without any step saying so, and the summary counts what steps say.
  const unsaid = scene.foes.filter(({ key, hp }) => hp === 0 && desk.world.conditions.get(key) !== 'slain');
  record(desk, 'the fight ends', [
    ...unsaid.map((foe) => conditionFact(foe, 'slain')),
    { is: 'fightEnded', fight: scene.fight.id, ...lossesIn(scene) },
  ]);
  desk.show(scene.fight.id);
});
