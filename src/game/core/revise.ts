import { isWithin, type Throw } from '../../engine/dice';
import { hasMoved, rerun, revise } from '../../engine/revise';
import type { Roll } from '../../engine/roll';
import { blockingKindsChanged, movesInTheWay, resolveBlockingMoves } from './blocking-moves';
import { followRevisedTime, putRevised } from './brought';
import { corrections } from './corrections';
import { nameOf, type Display } from './display';
import { factsIn, type Fact } from './facts';
import { withNextIds } from './identity';
import { canonical } from './ids';
import type { Move, MoveContext } from './move-context';
import { changesWhatWasPlayed, correctedSnapshot, snapshotOf } from './past';
import { effectsOf, roll as rollAfresh, rollOf, type RollDefinition } from './rolls';
import type { Entry, EntryId } from './schemas';
import { diceSource, seenRowFacts } from './seen-rows';

type NextRoll = (roll: Roll, context: MoveContext, entry: Entry) => Roll;

/**
 * Returns the facts of an entry's next version. `was` and `now` are the facts of its old and its new roll. A
 * kind of fact that the old roll gave and the entry has since lost comes back only with `mayRegainFacts`.
 */
function nextFacts(entry: Entry, was: Fact[], now: Fact[], mayRegainFacts: boolean): Fact[] {
  // Facts that the click added, such as a door's being opened, do not come from the roll and so they stay.
  const fromRoll = new Set(['corrected', 'sawRows', ...[...was, ...now].map(({ is }) => is)]);
  // An entry that was restored without its clock and travel facts does not regain them on a reroll.
  const isLost = ({ is }: Fact): boolean =>
    !mayRegainFacts && was.some((fact) => fact.is === is) && factsIn(entry, is).length === 0;
  return [...entry.facts.filter(({ is }) => !fromRoll.has(is)), ...now.filter((fact) => !isLost(fact))];
}

/** Tests whether a throw now gives another row of its table, as it does when one is picked. */
function hasOtherRow(before: Roll, after: Roll): boolean {
  const rows = new Map(before.throws.map(({ path, row }) => [path, row]));
  const paths = new Set(after.throws.map(({ path }) => path));
  // A roller may throw on the same table under another path instead, as it does to avoid a repeat.
  const givenUp = new Set(before.throws.flatMap(({ path, table }) => (!paths.has(path) && table) || []));
  return after.throws.some(({ path, row, table = '' }) =>
    rows.has(path) ? rows.get(path) !== row : givenUp.has(table),
  );
}

/**
 * If a revised roll passes more time than before, runs it again so that it stops at the next event. That
 * event may have been written after the first roll, whose inputs therefore know nothing of it.
 */
function withLaterStop(context: MoveContext, definition: RollDefinition, roll: Roll, was: Fact[]): Roll {
  const endOf = (facts: Fact[] = []): number => factsIn({ facts }, 'clock')[0]?.time ?? 0;
  const end = endOf(effectsOf(context.library, definition, roll).facts);
  if (end <= endOf(was)) return roll;
  // Later moves may just have been taken back.
  context.applyAllEntries();
  const stop = context.game.nextStop(context) ?? Infinity;
  if (stop >= end) return roll;
  const inputs = { ...roll.inputs, stop };
  return rerun(context.library, roll, inputs, diceSource(context, context.newId()));
}

/** A revision never changes whether the players know of an entry. */
function keepingSecrecy(display: Display, { players: before }: Display): Display {
  const { players } = display;
  return players && before ? { ...display, players: { ...players, starts: before.starts } } : display;
}

/**
 * Revises an entry by running its definition on the roll that `next` returns. The entities at the `rerolled`
 * paths get new ids. `isAgreed` means that the referee has accepted the consequences for later moves and
 * earlier sessions.
 */
export const reviseEntry =
  (id: EntryId, next: NextRoll, rerolled: string[] = [], isAgreed = false): Move =>
  (context) => {
    const { game, library, world } = context;
    const entry = context.entry(id);
    const before = rollOf(context, id);
    if (hasMoved(library, before)) {
      const move = rollAfresh(
        game.rollDefinitionOf(entry) as RollDefinition<Roll['roller'], unknown>,
        before.inputs,
      );
      const text = 'The tables or the rules have changed since this was rolled, so it stands as it is.';
      return context.tell(text, { label: 'Roll a new entry', move });
    }
    const was = effectsOf(library, game.rollDefinitionOf(entry), before).facts ?? [];
    let roll = next(before, context, entry);
    const move = roll.roller === before.roller ? entry.move : roll.roller;
    const definition = game.rollDefinitionOf({ move });
    // An entry that was restored without its clock fact must not regain it, or the clock would jump to that
    // time.
    const hasLostTime = was.some(({ is }) => is === 'clock') && factsIn(entry, 'clock').length === 0;
    const kinds = blockingKindsChanged(game, was, effectsOf(library, definition, roll).facts ?? []).filter(
      (kind) => !hasLostTime || factsIn(entry, kind).length > 0,
    );
    const inputs =
      kinds.length > 0
        ? definition.refresh?.(roll.inputs, world)
        : definition.resolveConflict?.(roll, id, world);
    if (inputs && canonical(inputs) !== canonical(roll.inputs))
      roll = rerun(library, roll, inputs, diceSource(context, context.newId()));
    // The retry reuses this roll, so that accepting the offer makes exactly the change described.
    const retry = reviseEntry(id, () => roll, rerolled, true);
    if (!resolveBlockingMoves(context, movesInTheWay(context, entry, kinds), isAgreed, retry)) return;
    if (kinds.includes('clock')) roll = withLaterStop(context, definition, roll, was);

    const {
      display,
      facts = [],
      holds: unnamed = [],
      time = entry.time,
      aside,
      quiet,
    } = effectsOf(library, definition, roll);
    const holds = [
      ...withNextIds(game, entry.holds, unnamed, rerolled, context.newId()),
      ...entry.holds.filter((entity) => game.entityKindOf(entity).survivesRevision),
    ];
    const kept = new Set(holds.map((entity) => entity.id));
    const isPast = entry.session !== context.campaign.session;
    const isReroll =
      rerolled.length > 0 || hasOtherRow(before, roll) || entry.holds.some((entity) => !kept.has(entity.id));
    const keepsPast = isPast && !isAgreed && (isReroll || entry.asLogged !== undefined);
    if (
      keepsPast &&
      (canonical(was) !== canonical(facts) || changesWhatWasPlayed(context, entry.holds, holds))
    ) {
      const session = context.get('sessions', entry.session)?.name;
      return context.tell(`That would change what happened in ${session}, so nothing has changed yet.`, {
        label: 'Change it all the same',
        move: retry,
      });
    }
    const revised = putRevised(context, {
      ...entry,
      ...{ move, time, holds, aside, quiet },
      display: keepingSecrecy(display, entry.display),
      facts: [
        ...nextFacts(entry, was, facts, kinds.length > 0 && !hasLostTime),
        ...corrections(context, entry, holds),
        ...seenRowFacts(library, roll),
      ],
      asLogged: keepsPast
        ? snapshotOf(entry, holds)
        : isPast
          ? correctedSnapshot(entry, { display, holds })
          : undefined,
    });

    context.put('rolls', { ...roll, id });
    definition.syncRecords?.(context, revised, entry);
    for (const { afterChange } of game.features) afterChange?.(context, entry, revised);
    context.setUndoLabel(`the change to ${nameOf(entry.display)}`);
    if (!entry.partOf && id !== game.running(world)?.entry && id !== context.input.shown)
      context.show(id, rerolled[0]);
    followRevisedTime(context, entry, revised);
  };

const withoutThrows = (roll: Roll, context: MoveContext, isDropped: (made: Throw) => boolean): Roll =>
  rerun(context.library, roll, roll.inputs, diceSource(context), isDropped);

/** Rerolls one throw and every throw nested under its path. */
export const rerollThrow = (id: EntryId, path: string): Move =>
  reviseEntry(id, (roll, context) => withoutThrows(roll, context, (made) => isWithin(made.path, path)), [
    path,
  ]);

/** Rerolls a line's contents, but keeps a successful throw that only decided whether it exists. */
export const rerollLine = (id: EntryId, paths: string[]): Move =>
  reviseEntry(
    id,
    (roll, context) => {
      const leadsOn = ({ path, needs, total }: Throw): boolean =>
        needs !== undefined && total <= needs && roll.throws.some((made) => made.path.startsWith(`${path}/`));
      return withoutThrows(roll, context, (made) =>
        paths.some((path) => isWithin(made.path, path) && !(made.path === path && leadsOn(made))),
      );
    },
    paths,
  );

export const setTotal = (id: EntryId, path: string, total: number, picked = false): Move =>
  reviseEntry(id, (roll, context) =>
    revise(context.library, roll, { path, total, picked, ...diceSource(context) }),
  );

/** Revises an entry by running its roller with changed inputs and the same dice. */
export const withInputs = <Inputs>(
  id: string,
  next: (inputs: Inputs, context: MoveContext, entry: Entry) => Partial<Inputs>,
): Move =>
  reviseEntry(id, (roll, context, entry) =>
    rerun(
      context.library,
      roll,
      { ...roll.inputs, ...next(roll.inputs as Inputs, context, entry) },
      diceSource(context),
    ),
  );
