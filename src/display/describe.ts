import type { Roll } from '../engine/roll';
import type { InputsOf, ResultOf, RollerName } from '../engine/rollers';
import { switchesOf, type Switched } from '../engine/switches';
import type { Library } from '../engine/tables/library';
import { buildingDraft, cityDraft, hoursDraft, patrolDraft } from './city';
import { doorDraft, keyDraft, turnDraft } from './dungeon';
import { allLines, tallyOf, type Display, type Draft, type Line } from './form';
import type { Setting } from './setting';
import { marshDraft, travelDraft } from './marsh';
import { diceDraft, initiativeDraft, tableDraft } from './sundries';
import { throwsByLine } from './throws';
import { lairDraft, mapDraft, roomTreasureDraft } from './treasure';
import { clockDraft, weatherDraft } from './weather';

/** The rollers that the screen logs. The others are steps of these. */
export type LoggedRoller = Exclude<RollerName, 'stockRoom' | 'checkCity' | 'checkMarsh'>;

const DRAFTS: {
  [Name in LoggedRoller]: (result: ResultOf<Name>, inputs: InputsOf<Name>, setting: Setting) => Draft;
} = {
  rollHoard: lairDraft,
  rollMap: mapDraft,
  rollRoomTreasure: roomTreasureDraft,
  stockLevel: keyDraft,
  openDoor: doorDraft,
  nextTurn: turnDraft,
  rollCityEncounter: cityDraft,
  spendHours: hoursDraft,
  rollBuilding: buildingDraft,
  callPatrol: patrolDraft,
  rollMarshEncounter: marshDraft,
  travel: travelDraft,
  rollWeather: weatherDraft,
  passTime: clockDraft,
  rollInitiative: initiativeDraft,
  rollTable: tableDraft,
  rollDice: diceDraft,
};

/** Marks each line with what its throws went through: rulings, stand-ins and the referee's hand. */
function markLines(library: Library, lines: Line[], roll: Roll): void {
  const owned = throwsByLine(lines, roll.throws);
  for (const line of allLines(lines).reverse()) {
    const throws = owned.get(line) ?? [];
    const ids = new Set(line.rulings);
    for (const made of throws) {
      const table = library.tables.get(made.table ?? '');
      const row = table?.rows.find(({ id }) => id === made.row);
      for (const id of [...(table?.rulings ?? []), ...(row?.rulings ?? [])]) ids.add(id);
      if (made.set) line.set = made.set;
    }
    if (throws.length > 0 || line.lines?.some(({ dice }) => dice)) line.dice = true;
    if ([...ids].some((id) => library.rulings.get(id)?.origin)) line.standIn = true;
    line.rulings = ids.size ? [...ids] : undefined;
    if (!line.also?.length) delete line.also;
  }
}

/** A roll's display form, and its game time where that is not the clock's before the roll. */
export function describe<Name extends LoggedRoller>(
  library: Library,
  roll: Roll<Name>,
): { display: Display; time?: number } {
  const setting = { library, switches: switchesOf(roll.inputs as Switched), throws: roll.throws };
  const { time, ...draft } = DRAFTS[roll.roller](roll.result, roll.inputs, setting);
  markLines(library, draft.lines, roll as Roll);
  return { display: { ...draft, tally: tallyOf(draft.lines) }, time };
}
