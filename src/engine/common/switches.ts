/** The rulings that a referee can flip. */
export interface Switches {
  /** T1: a lair's d100 must be strictly under the chance. */
  strictChance: boolean;
  /** T5: gems valued with one roll, once there are many. */
  gemGroups: 1 | 5 | 10;
  /** T11 */
  copperPerGold: 50 | 100;
  /** M2: heavy rain can stop a march altogether. */
  boggedDown: boolean;
  /** M3: one d10 each morning, and no shifts. */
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
