import { rationsIn, type Hireling, type Ware } from '../../engine/city';
import {
  capital,
  factsIn,
  gp,
  liveEntity,
  lowerFirst,
  type Fact,
  type Move,
  type MoveDefinition,
  type View,
} from '../core';
import { costOf, priceWords } from '../goods';
import { dealingDisplay, spend } from '../ledger';
import { hirelingFigures } from '../party';
import { atPricesOf, whyNoTrade } from './trading';

/**
 * Buys a ware, at the price that the `building` now asks for it. Rations join the party's food if food is tracked.
 * Other wares are kept only if `isKept`.
 */
export const buy =
  (shop: string, usual: Ware, isKept: boolean, building?: string): Move =>
  (context) => {
    const refusal = whyNoTrade(context, building);
    if (refusal) return context.tell(refusal);
    const [ware = usual] = atPricesOf(context, building, [usual]);
    const { name } = ware;
    const rations = context.world.marsh.food === undefined ? 0 : rationsIn(ware);
    const facts: Fact[] = rations
      ? [{ is: 'ate', rations: -rations }]
      : isKept
        ? [{ is: 'bought', name: capital(name) }]
        : [];
    spend(
      context,
      costOf(context, ware),
      dealingDisplay(shop, `Bought: ${lowerFirst(name)}, ${priceWords(ware)}`),
      ...facts,
    );
  };

const hirelingId = (building: string, { name }: Hireling): string => `${building} hireling ${name}`;

export const isHired = (view: View, building: string, hireling: Hireling): boolean =>
  liveEntity(view, 'member', hirelingId(building, hireling)) !== undefined;

/** Undo takes a hireling out of the party with the entry that hired them, and Redo brings them back. */
export const HIRING: MoveDefinition = {
  name: 'hire',
  syncRecords(context, now, before) {
    for (const { member } of factsIn(now ?? before ?? { facts: [] }, 'hired')) {
      const record = context.get('things', member);
      if (record) context.put('things', { ...record, deleted: now ? undefined : true });
    }
  },
};

/** Adds a hireling to the party. The wage is paid as days pass in town. */
export const hire =
  (building: string, shop: string, hireling: Hireling): Move =>
  (context) => {
    const { name, face, role, gpAMonth: wage } = hireling;
    const id = hirelingId(building, hireling);
    const known = context.get('things', id);
    if (known && !known.deleted) return;
    const refusal = whyNoTrade(context, building);
    if (refusal) return context.tell(refusal);
    context.log({
      move: HIRING.name,
      aside: true,
      display: dealingDisplay(shop, `Hired ${name}, ${lowerFirst(role)}, at ${gp(wage)} a month`),
      facts: [{ is: 'hired', member: id }],
    });

    context.put('things', {
      is: 'member',
      id,
      campaign: context.campaign.id,
      created: context.nextTimestamp(),
      name,
      ...hirelingFigures(context.library, role),
      wage,
      ...(face && { note: capital(face) }),
      stamps: {},
    });
  };
