import {
  factionPath,
  type FactionsInputs,
  type GoalInputs,
  type Plan,
  type Target,
} from '../../engine/factions';
import { readSpot } from '../binder';
import { capital, defineRoll, listed, plainDisplay, roll, type Fact, type Move, type World } from '../core';
import { factionsInPlay, factionWithId } from './faction';
import { planLines } from './goal-text';
import { candidateOf, candidatesIn } from './rolled';
import { settledOf } from './state';
import { targetsIn } from './targets';
import { FACTIONS, goalWords } from './words';

// These moves roll factions and goals. Their entries have no words for the players.

const planFacts = ({ faction: { id: faction, name }, goal, target, resources, rival }: Plan): Fact[] => [
  {
    is: 'factionRolled',
    faction,
    name,
    subject: target?.id,
    ward: target?.kind === 'ward' ? readSpot(target.called)?.ward : undefined,
  },
  { is: 'goalSet', faction, goal, resources, rival: rival?.id },
];

/** Leaves out of a changed roll's targets those that it has landed on, and that a later goal is about. */
function withoutSought(targets: Target[], plans: Plan[], entry: string, { factions }: World): Target[] {
  const sought = [...factions.byPage.values()].flatMap(
    ({ goal, setBy }) => (setBy !== entry && goal?.subject?.id) || [],
  );
  const isClash = plans.some(({ faction, target }) => {
    const { goal, setBy } = settledOf(factions, faction.id);
    return (goal === undefined || setBy === entry) && sought.includes(target?.id ?? '');
  });
  return isClash ? targets.filter(({ id }) => !sought.includes(id)) : targets;
}

/** Four factions need a subject each, and a reroll needs one to spare. */
const LEAST_TARGETS = 5;

const headlineOf = (plans: Plan[]): string =>
  `${capital(listed(plans.map(({ faction }) => faction.called)))} ${plans.length > 1 ? 'have' : 'has'} plans.`;

export const FACTIONS_ROLL = defineRoll<'rollFactions', undefined, FactionsInputs>({
  roller: 'rollFactions',
  inputs: (context) => ({ factions: candidatesIn(context), targets: targetsIn(context, LEAST_TARGETS) }),
  effects: ({ plans }) => ({
    display: {
      ...plainDisplay(FACTIONS, headlineOf(plans)),
      lines: [
        ...plans.map((plan, index) => ({
          path: factionPath(index),
          label: capital(plan.faction.kind),
          text: plan.faction.name,
          rulings: ['S220'],
          lines: planLines(plan, factionPath(index), plans.length > 1),
        })),
        { path: 'number', label: 'Number', text: `${plans.length}`, minor: true },
      ],
    },
    facts: plans.flatMap(planFacts),
  }),
  // A reroll or a pick may land on a faction or a subject that has come into play since.
  resolveConflict({ inputs, result }, entry, world) {
    const factions = inputs.factions.filter(
      ({ id }) =>
        settledOf(world.factions, id).goal === undefined ||
        world.factions.rolled.byPage.get(id)?.entry === entry,
    );
    const isClash = result.plans.some(({ faction }) => factions.every(({ id }) => id !== faction.id));
    const targets = withoutSought(inputs.targets, result.plans, entry, world);
    return { factions: isClash ? factions : inputs.factions, targets };
  },
});

/** Rolls three or four factions. If some have been rolled already, it asks before it adds to them. */
export const rollFactions: Move = (context) => {
  const rolled = factionsInPlay(context).filter(({ page }) =>
    context.world.factions.rolled.byPage.has(page.id),
  );
  if (rolled.length < 3) return roll(FACTIONS_ROLL, undefined)(context);
  context.tell(
    `This campaign has ${rolled.length} rolled factions already.`,
    { label: 'See them', move: (next) => next.select({ kind: 'overview' }) },
    { label: 'Roll more', move: roll(FACTIONS_ROLL, undefined) },
  );
};

export const GOAL = defineRoll<'rollGoal', { faction: Pick<GoalInputs['faction'], 'id'> }, GoalInputs>({
  roller: 'rollGoal',
  inputs(context, { faction: { id } }) {
    const faction = factionWithId(context, id);
    if (!faction) throw new Error('That faction has been deleted.');
    const { page, resources, rival } = faction;
    // A faction keeps its rival, and so does one that the referee has said has none.
    const isSettled = rival ?? settledOf(context.world.factions, id).rival === '';
    const others = isSettled ? [] : factionsInPlay(context).filter((other) => other.page.id !== id);
    return {
      faction: candidateOf(context, page),
      targets: targetsIn(context),
      needsResources: resources.length === 0,
      others: others.map((other) => ({ id: other.page.id, name: other.page.name })),
    };
  },
  effects: (plan, { others = [] }) => ({
    display: {
      ...plainDisplay(FACTIONS, `${goalWords(capital(plan.faction.called), plan.goal.wants)}.`),
      lines: planLines(plan, '', others.length > 0),
    },
    facts: planFacts(plan),
  }),
  resolveConflict: ({ inputs, result }, entry, world) => ({
    ...inputs,
    targets: withoutSought(inputs.targets, [result], entry, world),
  }),
});

/** Rolls a goal for the faction with this page, in place of any that it has. */
export const rollGoal = (id: string): Move => roll(GOAL, { faction: { id } });
