import * as z from 'zod/mini';
import { bandSchema, pileSchema } from '../holdings';
import { partId, partOf } from '../ledger/parts';
import { CONDITIONS, FOLLOW_UPS, followUpKey, noteKey, remainsOf } from '../world';
import { fact } from './fact';

const id = z.string();

/** What the party and the referee have made of what was rolled. What can happen once counts once. */
export const DEALINGS = {
  /** It holds a copy of the pile, so that rerolling or deleting the hoard takes nothing back. */
  took: fact(
    { pile: pileSchema, count: z.optional(z.int()), isOld: z.optional(z.boolean()) },
    (world, { pile, count, isOld }, source) => {
      if (world.taken.has(pile.id)) return;
      const there = remainsOf(world, pile);
      if (count === undefined || count >= there.count) {
        world.taken.set(pile.id, { entry: source.id, goods: there, isOld });
        world.left.delete(pile.id);
        return;
      }
      const part = partId(pile.id, source.id);
      world.taken.set(part, { entry: source.id, goods: partOf(there, count) });
      world.parts.set(pile.id, [...(world.parts.get(pile.id) ?? []), part]);
      world.left.add(pile.id);
    },
  ),
  left: fact({ pile: id }, (world, { pile }) => {
    world.taken.delete(pile);
    world.left.add(pile);
  }),
  identified: fact({ pile: id, known: z.boolean() }, ({ identified }, { pile, known }) =>
    known ? identified.add(pile) : identified.delete(pile),
  ),
  /** A find must not fall back to a mistyped number because the hoard's entry is gone. */
  corrected: fact(
    { holding: z.union([pileSchema, bandSchema]) },
    (world, { holding: entity }) => world.corrected.set(entity.id, entity),
    { lasts: true },
  ),
  /** An encounter. One that was rolled before it was met is named. */
  met: fact({ band: z.optional(id) }, ({ met }, { band }, source) => {
    if (band && !met.has(band)) met.set(band, source.id);
  }),
  followed: fact(
    { kind: z.enum(FOLLOW_UPS), holding: id },
    ({ followUps }, { kind, holding: entity }, source) => {
      const key = followUpKey(kind, entity);
      if (!followUps.has(key) && !source.deleted)
        followUps.set(key, { entry: source.id, created: source.created });
    },
  ),
  /** A negative wound heals. Damage stops at `most`, and healing starts from there. */
  hurt: fact(
    { who: id, damage: z.number(), most: z.optional(z.number()) },
    (world, { who, damage, most = Infinity }) =>
      world.damage.set(who, Math.max(0, Math.min(most, Math.min(most, world.damage.get(who) ?? 0) + damage))),
  ),
  /** With no condition, it is back on its feet. */
  condition: fact(
    {
      who: id,
      condition: z.optional(z.enum(CONDITIONS)),
      one: z.string(),
      many: z.string(),
      isMember: z.optional(z.boolean()),
    },
    ({ conditions }, { who, condition }) =>
      condition ? conditions.set(who, condition) : conditions.delete(who),
  ),
  seen: fact({ entry: id, seen: z.boolean() }, (world, { entry, seen }) => world.seen.set(entry, seen)),
  noted: fact({ entry: id, path: z.string(), note: z.string() }, (world, { entry, path, note }) =>
    world.notes.set(noteKey(entry, path), note),
  ),
};
