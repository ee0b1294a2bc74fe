import { switchesOf, type Switched } from '../common';
import { bandOf } from '../creatures';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { Gatherer, type Hoard, type HoardPlace } from '../treasure';

export interface LevelInputs extends Switched {
  level: number;
}

/** Rolls a room's treasure, in a container that suits the setting. */
export function gatherRoomTreasure(
  library: Library,
  dice: Dice,
  inputs: LevelInputs,
  setting: HoardPlace,
): Hoard {
  const { level } = inputs;
  const rules = library.rules('roomTreasure');
  const band = bandOf(rules.levels, level);
  const gatherer = new Gatherer(library, switchesOf(inputs));
  const check = (name: string, label: string, needs: number): number => {
    const rolled = dice.check(name, label, [needs, rules.die]);
    if (!rolled) gatherer.hoard.missed.push({ label, path: dice.at(name).path });
    return rolled;
  };

  for (const coin of ['silver', 'gold'] as const) {
    // A table with no die names its throws by row id, so nest them under the coin to keep the paths unique.
    const table = library.table(band[coin]);
    gatherer.table(table.dice ? dice : dice.at(coin), coin, table);
  }
  for (const [what, label] of [
    ['gems', 'Gems'],
    ['jewellery', 'Jewellery'],
  ] as const) {
    if (!check(what, label, Math.min(level, rules.mostGemChance))) continue;
    gatherer.add(dice.at(what), { what }, dice.at(what).roll('number', label, band.gems));
  }
  // The roll that passes the check for magic is also the number of items (R2).
  const half = Math.floor(level / 2);
  const items = check(
    'magic',
    'Magic',
    Math.max(rules.leastMagicChance, Math.min(half, rules.mostMagicChance)),
  );
  if (items) gatherer.hoard.magic.push(dice.at('magic').path);
  gatherer.add(dice.at('magic'), { what: 'items' }, items);
  return gatherer.done(dice, setting);
}

export const rollRoomTreasure = (library: Library, dice: Dice, inputs: LevelInputs): Hoard =>
  gatherRoomTreasure(library, dice, inputs, 'room');
