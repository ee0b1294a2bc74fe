import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { kindOf, rollLine, rollName, rollPeople, rollPerson, type Person } from '../people';
import { wardTable } from './ward';
import { priced, rollWares, type Ware } from './wares';

export interface Hireling {
  name: string;
  people: string;
  role: string;
  gpAMonth: number;
}

export interface Tavern {
  beds: Ware[];
  hirelings: Hireling[];
  talk: string;
}

export interface Premises {
  sign: string;
  keeper: Person & { people: string };
  /** A home, a garrison and a trade that the tables do not know have none. */
  wares?: Ware[];
  tavern?: Tavern;
}

export interface Building {
  text: string;
  premises?: Premises;
}

function rollHireling(library: Library, dice: Dice): Hireling {
  const people = rollPeople(library, dice);
  const { name: role, gp: gpAMonth } = priced(library, rollText(library, dice, 'role', 'hirelings'));
  return { name: rollName(library, dice, { people }), people, role, gpAMonth };
}

/** S100 */
function rollTavern(library: Library, dice: Dice): Tavern {
  const rules = library.rules('people');
  const at = dice.at('hirelings');
  return {
    beds: rollWares(library, dice.at('beds'), library.table('beds'), rules.beds),
    hirelings: Array.from({ length: at.roll('number', 'Hirelings', rules.hirelings) }, (_, index) =>
      rollHireling(library, at.at(index + 1)),
    ),
    talk: rollText(library, dice, 'talk', 'tavern-talk'),
  };
}

/** S98 */
export function rollPremises(library: Library, dice: Dice, inputs: { what: string; ward: number }): Premises {
  wardTable(library, inputs.ward);
  const rules = library.rules('people');
  const trade = kindOf(rules.trades, inputs.what) ?? 'other';
  const sign = rollLine(library, dice.at('sign'), 'sign', trade);
  const at = dice.at('keeper');
  const people = rollPeople(library, at);
  const keeper = { ...rollPerson(library, at, { people, trade: inputs.what }), people };
  const wares = library.tables.get(`wares-${trade}`);
  return {
    sign,
    keeper,
    ...(wares && { wares: rollWares(library, dice.at('wares'), wares, rules.wares) }),
    ...(trade === 'tavern' && { tavern: rollTavern(library, dice.at('tavern')) }),
  };
}

/** A building of the trade that the ward's table gave, furnished if the packs can. */
export const buildingOf = (library: Library, dice: Dice, text: string, ward: number): Building => ({
  text,
  ...(library.sections.people && {
    premises: rollPremises(library, dice.at('premises'), { what: text, ward }),
  }),
});

/** C3: read as a building, the table has no monsters and no patrols. */
export const rollBuilding = (library: Library, dice: Dice, { ward }: { ward: number }): Building =>
  buildingOf(library, dice, rollText(library, dice, 'building', wardTable(library, ward).id), ward);
