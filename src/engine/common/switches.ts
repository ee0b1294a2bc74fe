/** The rulings that a referee can flip. */
export interface Switches {
  /** If true, a lair's d100 must be under the chance of treasure, not equal to it (T1). */
  strictChance: boolean;
  /** How many gems share one roll for value when there are many (T5). */
  gemGroups: 1 | 5 | 10;
  /** How many copper pieces make a gold piece (T11). */
  copperPerGold: 50 | 100;
  /** If true, heavy rain can stop a march altogether (M2). */
  boggedDown: boolean;
  /** If true, the weather is rolled afresh each morning instead of shifting every period (M3). */
  dailyWeather: boolean;
}

export const DEFAULT_SWITCHES: Switches = {
  strictChance: false,
  gemGroups: 1,
  copperPerGold: 50,
  boggedDown: false,
  dailyWeather: false,
};

export interface Switched {
  switches?: Partial<Switches>;
}

export function switchesOf({ switches }: Switched): Switches {
  if (!switches) return DEFAULT_SWITCHES;
  const set = Object.entries(switches).filter(([, value]) => value !== undefined);
  const all: Switches = { ...DEFAULT_SWITCHES, ...Object.fromEntries(set) };
  if (![1, 5, 10].includes(all.gemGroups))
    throw new RangeError(`Gems are valued in groups of 1, 5 or 10, not ${all.gemGroups}.`);
  if (![50, 100].includes(all.copperPerGold))
    throw new RangeError(`A gold piece is 50 or 100 copper, not ${all.copperPerGold}.`);
  return all;
}
