import type { RowData } from '../../engine/packs';
import { joined } from '../../game/core';
import { armourWords, type ArmourSwitch } from '../../game/creatures';

/** A row's figures on one line: "HD 1-1 · AC 6 · move 6″". */
export function figuresOf(
  campaign: ArmourSwitch,
  { creature = {}, item }: Pick<RowData, 'creature' | 'item'>,
): string {
  const { hd, number, ac, move, lair, places, book } = creature;
  return joined(
    [
      hd && `HD ${hd}`,
      number && `${number} appearing`,
      Number.isInteger(ac) && armourWords(campaign, ac ?? 0),
      move && `move ${move}″`,
      lair && `${lair}% in lair`,
      places && [...places].join('/'),
      book,
      item?.users && `for ${item.users}`,
    ],
    ' · ',
  );
}

export const percent = (chance = 0): string =>
  `${(chance * 100).toLocaleString('en', chance < 0.01 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 })}%`;
