import { describe, expect, test } from 'vitest';
import { lootOf } from '../../../src/engine/library/loot-words';
import { chanceTable, evenTable, shippedWith } from '../../support/packs';
import { roll } from '../../support/rolls';

const read = (text) =>
  lootOf({ text }).map(({ what, amount, kinds, barred }) =>
    [String(amount).replace(/[ ,]/g, ''), kinds.join('|') || what, ...barred.map((kind) => `-${kind}`)].join(
      ' ',
    ),
  );

describe('treasure rows, as a referee would paste them', () => {
  test.each([
    ['{1d6x1000} Copper', ['1d6x1000 cp']],
    ['{1d4 x 10,000} Gold', ['1d4x10000 gp']],
    ['{1000 x 1d6} gold pieces', ['1000x1d6 gp']],
    ['{1d100 / 2} Gems', ['1d100/2 gems']],
    ['{1d6 + 2} gems', ['1d6+2 gems']],
    ['{6d6} Jewellry', ['6d6 jewellery']],
    ['1,200 gp + {2d10} Jewelry', ['1200 gp', '2d10 jewellery']],
    ['1 Map', ['1 maps']],
    ['3 Magic Items', ['3 items']],
    ['1 Map or Magic Item', ['1 maps-or-items']],
    ['Any 3 Maps or Magic Items, and 1 Scroll', ['3 maps-or-items', '1 scroll']],
    ['Magic Sword, Magic Armour, or misc. Magic Weapon', ['1 sword|armour|weapon']],
    ['2 Maps or Magic Item, 1 Potion, or 1 Scroll', ['2 maps-or-items', '1 potion|scroll']],
    ['8 Maps or Magic Item, 2 Potions, and 2 Scrolls', ['8 maps-or-items', '2 potion', '2 scroll']],
    ['3 Maps or Magic Items (except weapons), 1 Potion', ['3 maps-or-items -sword -weapon', '1 potion']],
    ['3 Magic Items but no Magic Swords', ['3 items -sword']],
    ['4 Magic Items and 1 Potion', ['4 items', '1 potion']],
    ['{1d4*10,000} Silver, and {5d6*1,000} Gold', ['1d4*10000 sp', '5d6*1000 gp']],
    ['No gold', []],
    ['—', []],
  ])('“%s” is %j', (text, loot) => {
    expect(read(text)).toEqual(loot);
  });

  const hoardOf = (lines, given, ...tables) => {
    const library = shippedWith(chanceTable('my-type', lines, { treasureType: 'X' }), ...tables);
    return roll('rollHoard', { type: 'X' }, given, { library }).result;
  };

  test('a pasted type gives a finished hoard', () => {
    const lines = ['{1d6x1000} Copper', '{6d6} Jewellry', 'Any 3 Maps or Magic Items, and 1 Scroll'];
    const hoard = hoardOf(lines, { 'row-1/number': 4000, 'row-2/number': 9 });
    expect(hoard).toMatchObject({ cp: 4000, jewellery: { length: 9 }, other: [] });
    expect(hoard.items.length + hoard.maps.length).toBe(4);
  });

  test('what is no known treasure is kept as words, with its dice rolled', () => {
    const hoard = hoardOf(['5 gp', '{1d4 + 1} silk carpets'], { 'row-2/dice': 3 });
    expect(hoard).toMatchObject({ valueGp: 5, other: [{ text: '3 silk carpets' }] });
  });

  test('a table whose id begins like dice is still a table', () => {
    const hoard = hoardOf(['5 gp', '{d6-colours} gems'], {}, evenTable('d6-colours', ['Green']));
    expect(hoard.other).toMatchObject([{ text: 'Green gems' }]);
  });

  test('a link to a table of treasure adds that treasure, as often as it is named', () => {
    expect(hoardOf(['{my-purse} and {my-purse}'], {}, evenTable('my-purse', ['12 gp'])).gp).toBe(24);
  });
});
