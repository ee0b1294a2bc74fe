import * as z from 'zod/mini';
import type { FactKinds, World } from './extensions';
import type { Entry } from './schemas';

interface Traits {
  /** Later moves start from what it set, as they do from the clock, so it cannot change while they stand. */
  blocksRevision?: true;
  /** It comes of time passing, and goes when an entry's time is taken back. */
  followsClock?: true;
  /** It only says what its row in the log was, so it stays and goes with that row. */
  describesRow?: true;
  /** It applies even when its entry is deleted. */
  outlivesEntry?: true;
}

/** Changes the world for one fact. It may add to or replace what is in a slice, but never mutates a value there. */
export type Reducer<Fields> = (world: World, fact: Fields, entry: Entry) => void;

export interface FactKind<Fields> extends Traits {
  schema: z.ZodMiniType<Fields>;
  apply: Reducer<Fields>;
}

/** Defines a kind of fact by its fields and what it does to the world. A fact holds an outcome, never a rule. */
export const fact = <Shape extends z.core.$ZodShape>(
  shape: Shape,
  apply: Reducer<z.infer<z.ZodMiniObject<Shape>>>,
  traits: Traits = {},
): FactKind<z.infer<z.ZodMiniObject<Shape>>> => ({ schema: z.object(shape), apply, ...traits });

export type Fact<Kind extends keyof FactKinds = keyof FactKinds> = {
  [Name in Kind]: { is: Name } & z.infer<FactKinds[Name]['schema']>;
}[Kind];

export const factsIn = <Kind extends keyof FactKinds>(
  { facts }: { facts: Fact[] },
  kind: Kind,
): Fact<Kind>[] => facts.filter(({ is }) => is === kind) as Fact<Kind>[];

/** A place or a person remembers only this many entries. The log's search finds the older ones. */
const HISTORY = 50;

export function addToHistory<Key, Item>(histories: Map<Key, Item[]>, key: Key, item: Item): void {
  histories.set(key, [...(histories.get(key) ?? []).slice(1 - HISTORY), item]);
}
