import type { Encounter } from '../../engine/encounter';
import { ofEstablishment, premisesOf } from '../people';

type Premises = 'business' | 'home' | 'temple';

/** For each row of the table of ties, the words that go before each sort of premises. "(s)" marks a plural. */
const ERRANDS = new Map<string, Record<Premises, string>>(
  Object.entries({
    owner: { business: 'owner(s) of', home: 'owner(s) of', temple: 'keeper(s) of' },
    worker: { business: 'worker(s) at', home: 'servant(s) at', temple: 'servant(s) at' },
    apprentice: { business: 'apprentice(s) at', home: 'learning a trade at', temple: 'novice(s) at' },
    customer: { business: 'customer(s) of', home: 'visiting', temple: 'worshipper(s) at' },
    carter: { business: 'carting goods to', home: 'carting goods to', temple: 'carting goods to' },
    supplier: { business: 'supplier(s) to', home: 'selling at the door of', temple: 'supplier(s) to' },
    neighbour: { business: 'living next to', home: 'living next to', temple: 'living next to' },
    creditor: { business: 'owed money by', home: 'collecting a debt at', temple: 'owed money by' },
  }),
);

function sortOf(establishment: string): Premises {
  if (/\b(residence|tenement|townhouse|empty building)\b/i.test(establishment)) return 'home';
  return /\b(temple|shrine)\b/i.test(establishment) ? 'temple' : 'business';
}

/** Says what a group has to do with its establishment, such as "owed money by the tavern". */
export function errandOf({ city: { tie, establishment = '' } = {}, count }: Encounter): string | undefined {
  if (!tie) return undefined;
  const plural = count > 1 && !tie.endsWith('s') ? 's' : '';
  const errand = ERRANDS.get(tie)?.[sortOf(establishment)];
  return errand
    ? `${errand.replace('(s)', plural)} ${premisesOf(establishment)}`
    : `${tie}${plural} ${ofEstablishment(establishment)}`;
}
