import { describe, expect, it } from 'vitest';
import { lines, onlyTable, readAs, reads, summary, waits } from './reading';

describe('halves that were copied straight across are parted', () => {
  reads([
    [
      '1-2 Black cat 7-8 Comet / 3-4 Owl 9-10 Red moon / 5-6 Fog 11-12 Hail',
      '1d12: 1..2 Black cat | 3..4 Owl | 5..6 Fog | 7..8 Comet | 9..10 Red moon | 11..12 Hail',
    ],
    ['1. Cat 4. Comet / 2. Owl 5. Moon / 3. Fog', '1d5: 1 Cat | 2 Owl | 3 Fog | 4 Comet | 5 Moon'],
    [
      'd6 / 1 Cat 3 Fog 5 Moon / 2 Owl 4 Comet 6 Hail',
      '1d6: 1 Cat | 2 Owl | 3 Fog | 4 Comet | 5 Moon | 6 Hail',
    ],
    ['1 Cat 2 Owl / 3 Fog 4 Comet', '1d4: 1 Cat | 2 Owl | 3 Fog | 4 Comet'],
    ['1 Ogre with 3 Heads / 2 Hag with 4 Eyes', '1d2: 1 Ogre with 3 Heads | 2 Hag with 4 Eyes'],
    ['1 Find 3 coins / 2 Find 4 gems', '1d2: 1 Find 3 coins | 2 Find 4 gems'],
  ]);
  waits([
    ['1-2 Cat 7-8 Comet / 3-4 Owl 10-11 Moon / 5-6 Fog 12 Hail', 'No row covers 9'],
    ['1-2 A cat with 5-6 Comet / no tail / 3-4 Owl 7-8 Moon', 'wraps'],
  ]);

  it('reads the doubled header once', () => {
    const omens = onlyTable(lines('d4 Omen d4 Omen / 1 Cat 3 Fog / 2 Owl 4 Comet'));
    expect([omens.name, omens.dice]).toEqual(['Omen', '1d4']);
  });
});

describe('what the page left between rows joins none', () => {
  const omens = '1d4: 1 Cat | 2 An expedition | 3 Fog | 4 Hail';
  reads([
    ['Omens / d4 Omen / 1 Cat / 2 An expe- / dition / 47 / d4 Omen / 3 Fog / 4 Hail', omens],
    [
      'Omens (d4) / 1 Cat / 2 An expedition /  / Page 47 /  / Omens (d4) (continued) / 3 Fog / 4 Hail / 48',
      omens,
    ],
    ['1 Cat / 2 An expe- / - 47 - / dition / Roll Result / 3 Fog / 4 Hail', omens],
    ['46 / Omens / 1. Cat / 2. An expe\u00AD / dition / 2 / 3. Fog / 4. Hail', omens],
    ['1\tCat / 2\tAn expe- / dition / 47 / 3\tFog / 4\tHail', omens],
    ['1 Cat / 2 Owl / 47 /  / Beasts / 2-7 Ox / 8-12 Elk', '1d2: 1 Cat | 2 Owl', '2d6: 2..7 Ox | 8..12 Elk'],
    ['1 A half- / orc / 2 Fog', '1d2: 1 A half-orc | 2 Fog'],
    ['1 / Cat / 2 / Fog', '1d2: 1 Cat | 2 Fog'],
  ]);
  waits([
    ['1 Cat / 2 Owl / The Book of Omens 47 / 3 Fog', '“The Book of Omens 47”'],
    ['1 Cat / 2 Owl / 47 Dark Roads / 3 Fog', '“47 Dark Roads”'],
    ['1 Cat / 2 Owl / Dark Roads / 47 / 3 Fog', '“Dark Roads”'],
    ['Cat / Owl / 47 / Fog / Hail', '“47”'],
    ['1 Cat / 2 A purse of / 47 / 3 Fog', '“47”'],
  ]);

  it.each([
    ['1 Cat / 2 Room / 47', 'Keep', '1d2: 1 Cat | 2 Room 47'],
    ['1 Cat / 2 A blood- / red moon', 'Keep the hyphens', '1d2: 1 Cat | 2 A blood-red moon'],
  ])('can be kept in %j', (text, label, expected) =>
    expect(readAs(lines(text), label).tables.map(summary)).toEqual([expected]),
  );
});
