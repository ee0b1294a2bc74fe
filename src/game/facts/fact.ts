import * as z from 'zod/mini';
import type { World } from '../world';

/** The entry that a fact is in. */
export interface Source {
  id: string;
  created: number;
  time: number;
  deleted?: string;
}

interface Traits {
  /** Later moves start from it, so it cannot change while they stand. */
  blocksRevision?: true;
  /** It holds even when its entry is deleted. */
  lasts?: true;
}

export interface FactKind<Fields> extends Traits {
  schema: z.ZodMiniType<Fields>;
  /** May change the world's own maps and sets, but nothing that is in them. */
  apply: (world: World, fact: Fields, source: Source) => unknown;
}

/** A kind of fact: what it holds, and what it does to the world. It holds an outcome, never a rule. */
export const fact = <Shape extends z.core.$ZodShape>(
  shape: Shape,
  apply: FactKind<z.infer<z.ZodMiniObject<Shape>>>['apply'],
  traits: Traits = {},
): FactKind<z.infer<z.ZodMiniObject<Shape>>> => ({ schema: z.object(shape), apply, ...traits });

/** A place's or a person's history is its last so many entries. The log's search finds the rest. */
const HISTORY = 50;

export const addToHistory = <Key, Item>(histories: Map<Key, Item[]>, key: Key, item: Item): unknown =>
  histories.set(key, [...(histories.get(key) ?? []).slice(1 - HISTORY), item]);
