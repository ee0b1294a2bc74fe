import * as z from 'zod/mini';
import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { kindOf, rollFace, rollLine, rollName, rollPeople, rollPerson, type Person } from '../people';
import { wardTable } from './ward';
import { priced, rollWares, wareSchema } from './wares';

const hirelingSchema = z.object({
  name: z.string(),
  face: z.optional(z.string()),
  people: z.string(),
  role: z.string(),
  gpAMonth: z.number(),
});
export type Hireling = z.infer<typeof hirelingSchema>;

const tavernSchema = z.object({
  beds: z.array(wareSchema),
  hirelings: z.array(hirelingSchema),
  talk: z.string(),
});
export type Tavern = z.infer<typeof tavernSchema>;

/** What a building has to offer. Its entry and its record store every field that is declared here. */
export const offerSchema = z.object({
  sign: z.string(),
  /** A home, a garrison and a trade that the tables do not know have no wares. */
  wares: z.optional(z.array(wareSchema)),
  tavern: z.optional(tavernSchema),
});

export type Keeper = Person & { people: string };

export interface Premises extends z.infer<typeof offerSchema> {
  keeper: Keeper;
}

export interface Building {
  text: string;
  premises?: Premises;
}

export interface PremisesInputs {
  what: string;
  /** A building stands in a ward of the city, or else in a village, whose people then keep it. */
  ward?: number;
  village?: { people: string };
}

type Site = Pick<PremisesInputs, 'village'>;

function rollHireling(library: Library, dice: Dice, { village }: Site): Hireling {
  const people = village?.people ?? rollPeople(library, dice);
  const roles = village ? 'village-hirelings' : 'hirelings';
  const { name: role, gp: gpAMonth } = priced(library, rollText(library, dice, 'role', roles));
  const name = rollName(library, dice, { people });
  return { name, ...rollFace(library, dice, { people }), people, role, gpAMonth };
}

/** Rolls a tavern's beds, its people for hire and its subject of talk (S100). */
function rollTavern(library: Library, dice: Dice, site: Site): Tavern {
  const rules = library.rules('people');
  const at = dice.at('hirelings');
  return {
    beds: rollWares(library, dice.at('beds'), library.table('beds'), rules.beds),
    hirelings: Array.from({ length: at.roll('number', 'Hirelings', rules.hirelings) }, (_, index) =>
      rollHireling(library, at.at(index + 1), site),
    ),
    talk: rollText(library, dice, 'talk', site.village ? 'village-talk' : 'tavern-talk'),
  };
}

/** Rolls the keeper of a building of the trade `what` (S98). */
export function rollKeeper(library: Library, dice: Dice, { what, village }: PremisesInputs): Keeper {
  const at = dice.at('keeper');
  const people = village?.people ?? rollPeople(library, at);
  const want = village && rollText(library, at, 'want', 'village-want');
  return { ...rollPerson(library, at, { people, trade: what, want }), people };
}

/** Rolls a building's sign and keeper (S98), and any wares or tavern services that its trade offers. */
export function rollPremises(library: Library, dice: Dice, inputs: PremisesInputs): Premises {
  if (!inputs.village) wardTable(library, inputs.ward as number);
  const rules = library.rules('people');
  const trade = kindOf(rules.trades, inputs.what) ?? 'other';
  const sign = rollLine(library, dice.at('sign'), 'sign', trade);
  const keeper = rollKeeper(library, dice, inputs);
  const wares = library.tables.get(`wares-${trade}`);
  return {
    sign,
    keeper,
    ...(wares && { wares: rollWares(library, dice.at('wares'), wares, rules.wares) }),
    ...(trade === 'tavern' && { tavern: rollTavern(library, dice.at('tavern'), inputs) }),
  };
}

/** Makes a building of the given trade, and rolls its premises if the packs have the rules for people. */
export const buildingOf = (library: Library, dice: Dice, text: string, ward: number): Building => ({
  text,
  ...(library.sections.people && {
    premises: rollPremises(library, dice.at('premises'), { what: text, ward }),
  }),
});

/** Rolls a building on the ward's table. Unlike an encounter, this never gives a monster or patrol (C3). */
export const rollBuilding = (library: Library, dice: Dice, { ward }: { ward: number }): Building =>
  buildingOf(library, dice, rollText(library, dice, 'building', wardTable(library, ward).id), ward);
