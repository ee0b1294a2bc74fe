import * as z from 'zod/mini';
import { DEALINGS } from './dealings';
import { DELVES } from './delves';
import { DRAWS } from './draws';
import type { FactKind } from './fact';
import { FIGHTS } from './fights';
import { LEDGER } from './ledger';
import { MARSHES } from './marshes';
import { PEOPLE } from './people';
import { WHEREABOUTS } from './whereabouts';

/** Every kind of fact, by the name that is stored. */
export const FACTS = {
  ...WHEREABOUTS,
  ...DEALINGS,
  ...DELVES,
  ...LEDGER,
  ...MARSHES,
  ...PEOPLE,
  ...DRAWS,
  ...FIGHTS,
};

type Kinds = typeof FACTS;

export type Fact<Kind extends keyof Kinds = keyof Kinds> = {
  [Name in Kind]: { is: Name } & (Kinds[Name] extends FactKind<infer Fields> ? Fields : never);
}[Kind];

export const kindOf = ({ is }: Fact): FactKind<unknown> => FACTS[is] as FactKind<unknown>;

export const factSchema = z.custom<Fact>((value) => {
  const { is = '' } = Object(value) as { is?: string };
  return Object.hasOwn(FACTS, is) && kindOf(value as Fact).schema.safeParse(value).success;
}, 'it is no fact that this version knows');

export const factsIn = <Kind extends keyof Kinds>({ facts }: { facts: Fact[] }, kind: Kind): Fact<Kind>[] =>
  facts.filter(({ is }) => is === kind) as Fact<Kind>[];
