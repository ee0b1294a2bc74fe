import { chooseAmong, type Dice } from '../dice';
import type { Library } from '../library';
import {
  FACTION_KINDS,
  keptClaim,
  rollAim,
  rollResources,
  rollRival,
  type Candidate,
  type Plan,
  type Target,
} from './roll-goals';

export interface FactionsInputs {
  /** These are the Houses, temples and cults that are not yet in play. */
  factions: Candidate[];
  targets: Target[];
}

/** Returns the path of the throws for one faction of a roll. `index` counts from 0. */
export const factionPath = (index: number): string => `faction-${index + 1}`;

/** Chooses a House, a temple, a cult and perhaps one more. None is chosen twice, even after a reroll or a pick. */
function chooseFactions(places: Dice[], factions: Candidate[]): Candidate[] {
  const names = factions.map(({ name }) => name);
  const held = places.map((place) => factions[place.chosen?.('name', names) ?? -1]);
  // A faction that has just been picked for one place leaves the place that it had.
  const picked = held.filter((_, index) => !places[index]?.keeps?.('name'));
  const chosen = held.map((one, index) =>
    places[index]?.keeps?.('name') && picked.includes(one) ? undefined : one,
  );
  return places.map((place, index) => {
    const free = factions.filter((one) => !chosen.includes(one));
    const usual = free.filter(({ kind }) => kind === FACTION_KINDS[index]);
    const kept = chosen[index];
    const wanted = kept ? [kept] : usual.length > 0 ? usual : free;
    return (chosen[index] = chooseAmong(place, 'name', 'Faction', factions, ({ name }) => name, wanted));
  });
}

/** Rolls three or four factions, each with resources, a goal and perhaps a rival among the others (S220). */
export function rollFactions(
  library: Library,
  dice: Dice,
  { factions, targets }: FactionsInputs,
): { plans: Plan[] } {
  if (factions.length === 0) throw new RangeError('Every House, temple and cult is in play already.');
  const count = Math.min(factions.length, dice.roll('number', 'Factions', '1d2+2'));
  const at = (index: number): Dice => dice.at(factionPath(index));
  const chosen = chooseFactions(
    Array.from({ length: count }, (_, index) => at(index)),
    factions,
  );
  const claims = chosen.map((faction, index) => keptClaim(library, at(index), faction, targets));
  const plans = chosen.map((faction, index): Plan => {
    const { goal, target } = (claims[index] = rollAim(
      library,
      at(index),
      faction,
      targets,
      claims.toSpliced(index, 1),
    ));
    return {
      faction,
      goal,
      ...(target && { target }),
      resources: rollResources(library, at(index), faction),
    };
  });
  return {
    plans: plans.map((plan, index) => {
      const others = plans.toSpliced(index, 1).map(({ faction, target }) => ({ ...faction, target }));
      const rival = rollRival(library, at(index), plan, others);
      return rival ? { ...plan, rival } : plan;
    }),
  };
}
