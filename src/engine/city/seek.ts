import type { Dice } from '../dice';
import { Reader, type Library } from '../library';
import { passHours, type Hours, type HoursInputs } from './hours';
import { buildingOf, type Building } from './premises';
import { isTrade, oddsOfTrade } from './trades';
import { wardTable } from './ward';

export interface Search extends Hours {
  /** The building that was found. `path` identifies the throw that found it. */
  building?: Building & { path: string };
  /** The ward has no such trade, so no time passed. */
  isLacking?: true;
}

/** Searches a ward for a trade (S101). The hour that finds it may also bring an encounter. */
export function seekTrade(library: Library, dice: Dice, inputs: HoursInputs & { trade: string }): Search {
  const { ward, trade, time, weather, hours } = inputs;
  if (oddsOfTrade(library, ward, trade) === 0)
    return { time, weather, shifts: [], spent: 0, left: hours, isLacking: true };
  const table = wardTable(library, ward);
  let found: { text: string; path: string } | undefined;
  const spent = passHours(library, dice, inputs, (hour) => {
    const at = hour.at('door');
    for (let door = 1; door <= library.rules('people').doorsAnHour && !found; door++) {
      const { row } = at.draw(door, table);
      if (isTrade(row.label, trade))
        found = { text: new Reader(library).row(at.at(door).at(row.id), table, row), path: at.at(door).path };
    }
    return found !== undefined;
  });
  return found ? { ...spent, building: { ...found, ...buildingOf(library, dice, found.text, ward) } } : spent;
}
