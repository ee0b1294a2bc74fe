import * as z from 'zod/mini';
import type { FactKinds, World } from './extensions';
import type { Entry } from './schemas';

interface Traits<Fields> {
  /** Later moves depend on this fact, so it cannot change while a later entry has one of its kind. */
  blocksRevision?: true;
  /** Tests whether the fact was set by hand, so that its entry depends on no earlier move. */
  isSetByHand?: (fact: Fields) => boolean;
  /**
   * Tests whether the fact replaces the value outright, as fresh weather does and a shift does not. Moves
   * after such a fact do not depend on earlier facts of its kind.
   */
  startsAfresh?: (fact: Fields) => boolean;
  /** The fact results from time passing, so it is removed when its entry's time is taken back. */
  followsClock?: true;
  /** The fact only describes its entry's row in the log, so it is kept or removed with that row. */
  describesRow?: true;
  /** The fact applies even when its entry is deleted. */
  outlivesEntry?: true;
  /**
   * Tests whether the fact only adds to the world, so that it can be merged with play from any other machine.
   * If two machines each have new facts that fail this test, a merge treats their campaigns as having
   * diverged.
   */
  onlyAdds?: (fact: Fields) => boolean;
}

export const ONLY_ADDS = { onlyAdds: (): boolean => true };

/** Applies one fact to the world. It may add or replace a slice's values, but never mutates one. */
export type Reducer<Fields> = (world: World, fact: Fields, entry: Entry) => void;

export interface FactKind<Fields> extends Traits<Fields> {
  schema: z.ZodMiniType<Fields>;
  apply: Reducer<Fields>;
}

/** Defines a kind of fact by its fields and its reducer. A fact holds an outcome, never a rule. */
export const fact = <Shape extends z.core.$ZodShape>(
  shape: Shape,
  apply: Reducer<z.infer<z.ZodMiniObject<Shape>>>,
  traits: Traits<z.infer<z.ZodMiniObject<Shape>>> = {},
): FactKind<z.infer<z.ZodMiniObject<Shape>>> => ({ schema: z.object(shape), apply, ...traits });

export type Fact<Kind extends keyof FactKinds = keyof FactKinds> = {
  [Name in Kind]: { is: Name } & z.infer<FactKinds[Name]['schema']>;
}[Kind];

export const factsIn = <Kind extends keyof FactKinds>(
  { facts }: { facts: Fact[] },
  kind: Kind,
): Fact<Kind>[] => facts.filter(({ is }) => is === kind) as Fact<Kind>[];

/** The world keeps only this many of the latest entries for a place or a person. Search finds older ones. */
const HISTORY = 50;

export function addToHistory<Key, Item>(histories: Map<Key, Item[]>, key: Key, item: Item): void {
  histories.set(key, [...(histories.get(key) ?? []).slice(1 - HISTORY), item]);
}
