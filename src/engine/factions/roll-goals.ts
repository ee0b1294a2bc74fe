import { capitalised } from '../common';
import { chooseAmong, type Dice } from '../dice';
import { canGive, Reader, type Library } from '../library';
import type { Row, Table } from '../packs';
import type { Goal, GoalSubject } from './goal';
import { filled, readGoal, subjectKindOf, withoutKind } from './goal-rows';

// These functions roll one faction's goal, resources and rival (S221, S222).

export const FACTION_KINDS = ['house', 'temple', 'cult'] as const;
export type FactionKind = (typeof FACTION_KINDS)[number];

export interface Candidate {
  /** This is the id of its page. */
  id: string;
  name: string;
  /** This is its name in the middle of a sentence, such as "the Temple of Murla". */
  called: string;
  kind: FactionKind;
}

/** Something that a goal could be about. */
export interface Target extends GoalSubject {
  /** The referee's words for it in the middle of a sentence. No two targets have the same. */
  called: string;
  /** The news calls it this, which gives away nothing secret. */
  inNews: string;
  /** This is the id of the faction that it belongs to. */
  belongsTo?: string;
  /** A shop and its keeper both have the shop's id here, since a goal about one would spoil a goal about the other. */
  shop?: string;
  /** An earlier goal was about it. */
  isUsed?: boolean;
}

export interface Plan {
  faction: Candidate;
  goal: Goal;
  target?: Target;
  resources?: string[];
  rival?: { id: string; name: string; why: string };
}

/** With fewer subjects than this besides wards, those few come before any ward. */
const PLENTY = 4;

const RIVAL_CHANCE = [2, 3] as const;

/** Draws a row that passes the first of the `wishes` that any row passes. */
function drawBest(
  library: Library,
  dice: Dice,
  table: Table,
  wishes: ((row: Row) => boolean)[],
): { row: Row; text: string } {
  const { row } = dice.draw(table.id, table, { among: wishes.find((wish) => canGive(table, wish)) });
  return { row, text: new Reader(library).row(dice.at(table.id).at(row.id), table, row) };
}

const goalTable = (library: Library, { kind }: Candidate): Table => library.table(`goals-of-${kind}`);

const ofKind = (targets: Target[], row: Row | undefined): Target[] =>
  targets.filter(({ kind }) => row && kind === subjectKindOf(row.text));

/** Holds a row of goals and its subject, which no other faction of the same roll should have. */
export interface Claim {
  row?: Row;
  target?: Target;
}

/** During a revision, returns the row and the subject that a faction keeps. */
export function keptClaim(library: Library, dice: Dice, faction: Candidate, targets: Target[]): Claim {
  const table = goalTable(library, faction);
  const row = dice.at('goal').standing(table.id, table);
  const options = ofKind(targets, row);
  const index = dice.at('subject').chosen?.(
    options[0]?.kind ?? '',
    options.map(({ called }) => called),
  );
  return { row, target: options[index ?? -1] };
}

/** Rolls a goal that the campaign has not had, about one of the `targets` that no other faction has claimed. */
export function rollAim(
  library: Library,
  dice: Dice,
  faction: Candidate,
  targets: Target[],
  claims: Claim[],
): Claim & Pick<Plan, 'goal'> {
  const table = goalTable(library, faction);
  const isClaimed = (target: Target): boolean =>
    claims.some((claim) => claim.target === target || (target.shop && claim.target?.shop === target.shop));
  const free = targets.filter((target) => target.belongsTo !== faction.id && !isClaimed(target));
  const fresh = free.filter(({ isUsed }) => !isUsed);
  const hasPlenty = targets.filter(({ kind }) => kind !== 'ward').length >= PLENTY;
  const fits = (row: Row): boolean => !subjectKindOf(row.text) || ofKind(free, row).length > 0;
  const isFree = (row: Row): boolean => fits(row) && claims.every((claim) => claim.row !== row);
  const isNew = (row: Row): boolean => isFree(row) && !dice.timesSeen?.(table, row);
  const isBest = (row: Row): boolean => isNew(row) && (hasPlenty || subjectKindOf(row.text) !== 'ward');
  const isFresh = (row: Row): boolean =>
    isBest(row) && (!subjectKindOf(row.text) || ofKind(fresh, row).length > 0);
  const { row, text } = drawBest(library, dice.at('goal'), table, [isFresh, isBest, isNew, isFree, fits]);

  const [kind, options] = [subjectKindOf(row.text), ofKind(targets, row)];
  const kept = keptClaim(library, dice, faction, targets).target;
  const wanted = [kept ? [kept] : [], ofKind(fresh, row), ofKind(free, row), options].find(
    ({ length }) => length > 0,
  );
  const target =
    kind &&
    wanted &&
    chooseAmong(dice.at('subject'), kind, 'Subject', options, ({ called }) => called, wanted);
  // The referee may pick a goal about something that the campaign does not have yet.
  const unnamed = kind === 'person' ? 'a certain citizen' : `a certain ${kind ?? 'place'}`;
  const goal = readGoal(
    text,
    { faction: faction.called, subject: target?.called ?? unnamed },
    { faction: faction.called, subject: target?.inNews ?? (kind === 'lair' ? 'the deep marsh' : unnamed) },
    target && { kind: target.kind, id: target.id, name: target.name },
  );
  return { row, target, goal };
}

export function rollResources(library: Library, dice: Dice, { kind }: Candidate): string[] {
  const [table, at] = [library.table(`${kind}-resources`), dice.at('resources')];
  const places = Array.from({ length: at.roll('number', 'Resources', '1d3') }, (_, index) =>
    at.at(index + 1),
  );
  const held = new Set(places.map((place) => place.standing(table.id, table)));
  const resources = places.map((place) => {
    const { row, text } = drawBest(library, place, table, [(one) => !held.has(one)]);
    held.add(row);
    return text;
  });
  return [...new Set(resources)];
}

/** Describes a faction that could be a rival, with the subject of its own goal. */
export type Other = Pick<Candidate, 'id' | 'name'> & { target?: Target };

/** A faction that owns the subject, or is after it too, is the rival. Otherwise there may be one, with a reason. */
export function rollRival(
  library: Library,
  dice: Dice,
  { faction, target }: Plan,
  others: Other[],
): Plan['rival'] {
  const owner = others.find(({ id }) => id === target?.belongsTo);
  const sharer = others.find((other) => target && other.target === target);
  if (target && owner)
    return { id: owner.id, name: owner.name, why: `${capitalised(target.called)} is one of its own.` };
  if (target && sharer)
    return { id: sharer.id, name: sharer.name, why: `It has its own plans for ${target.called}.` };
  if (others.length === 0 || !dice.check('rival', 'A rival', RIVAL_CHANCE)) return undefined;

  const at = dice.at('rival');
  const names = others.map((other) => other.name);
  const { id, name } = others[names.length > 1 ? at.choose('who', 'Rival', names) : 0] as Other;
  const { text } = drawBest(library, at.at(target?.kind ?? 'none'), library.table('rivalries'), [
    (row) => subjectKindOf(row.text) === target?.kind,
    (row) => !subjectKindOf(row.text),
  ]);
  const blanks = { faction: faction.called, subject: target?.called ?? 'the matter' };
  return { id, name, why: capitalised(filled(withoutKind(text), blanks)) };
}

export interface GoalInputs {
  faction: Candidate;
  targets: Target[];
  /** The faction has no resources yet, so they are rolled too. */
  needsResources?: boolean;
  /** Any of these may become its rival. */
  others?: Other[];
}

/** Rolls a new goal for one faction. */
export function rollGoal(library: Library, dice: Dice, inputs: GoalInputs): Plan {
  const { faction, targets, needsResources, others = [] } = inputs;
  const { goal, target } = rollAim(library, dice, faction, targets, []);
  const plan: Plan = { faction, goal, ...(target && { target }) };
  if (needsResources) plan.resources = rollResources(library, dice, faction);
  const rival = rollRival(library, dice, plan, others);
  return rival ? { ...plan, rival } : plan;
}
