import { describe, expect, it } from 'vitest';
import { readCreatures, type Creature } from '../../src/import';

const FIGURES = 'AC 6, HD 2, Att 1d8';

function read(text: string): Creature & { said: string[] } {
  const { creatures, problems } = readCreatures(text);
  expect(creatures).toHaveLength(1);
  return { ...creatures[0], said: problems.map(({ message }) => message) };
}

describe('a name', () => {
  it.each([
    `Reed Cat\nA thin grey cat\nLabyrinth Lord\n${FIGURES}`,
    `New Monster: Reed Cat\n\n${FIGURES}`,
    `Reed Cat for Swords & Wizardry\n\n${FIGURES}`,
    `## Reed Cat stats\n${FIGURES}`,
    `Reed Cat\nSmall beast, neutral\n${FIGURES}`,
    `Reed Cat\nPosted Friday\n3 May 2019\n${FIGURES}`,
    `Reed Cat\nThe Fen Annual 1977\n${FIGURES}`,
    `[Some Game] Fen Fauna: Reed Cat\n\n${FIGURES}`,
    `Reed Cat\n\nNeutral Man-sized Beast\n\nIt purrs.\n\n${FIGURES}`,
    `Also marsh puss    Reed Cat: ${FIGURES}`,
    'Reed Cat\nfrequency     rare\narmor class   6\nhit dice      2\ndamage        1d8',
    `Reed Cat\n(From the Fen Annual)\n\nIt purrs.\n\n${FIGURES}`,
    `Monster: 4 Reed Cat\n${FIGURES}`,
  ])('is found without the words round it in %j', (text) => {
    expect(read(text)).toMatchObject({ name: 'Reed Cat', said: [] });
  });

  it.each([
    'Orsa the Lame, Chaotic Thief 3\nAC 7, hp 9, Att 1d6',
    'Orsa the Lame\nFemale human thief 3, AC 7, hp 9, Att 1d6',
    'Orsa the Lame: AC 7 (leather); Robber (T3); hp 9; #AT 1; D 1-6',
    '# Orsa the Lame\nClass: Thief 3\nAC: 7\nHP: 9\nAttacks: 1d6',
  ])('is parted from the class and level in %j', (text) => {
    expect(read(text)).toMatchObject({ name: 'Orsa the Lame', hd: '3', said: [] });
  });

  it.each([
    [`Last of all is the Reed Cat\n\n${FIGURES}`, 'Reed Cat'],
    [`It is found beside the old towpath. ${FIGURES}`, 'old towpath'],
    [`Further Versions\nOSRIC\n${FIGURES}`, 'Further Versions'],
    [`12 Bog Imp Small, sly folk of the peat. They hide in the reeds. ${FIGURES}`, 'Bog Imp'],
    [`Bog Imp 2' tall folk of the peat. They hide in the reeds. ${FIGURES}`, 'Bog Imp'],
    [`Bog Imp\nThey are small. They hide in the reeds. ${FIGURES}`, 'Bog Imp'],
    [`Fen Monsters\n\n1) Bog Imp: Small, sly folk who hide among the reeds.\n\n${FIGURES}`, 'Bog Imp'],
    [`Pump Room\n\n${FIGURES}`, 'Pump Room'],
    [`He is old now, and leans on a sword (${FIGURES}).`, 'sword'],
    [`Fen Notes\n${'Nothing grows here.\n'.repeat(8)}${FIGURES}`, 'Fen Notes'],
  ])('is called a guess in %j, but not among the doubts that its page shows', (text, name) => {
    const creature = read(text);
    expect([creature.name, creature.isNameGuessed, creature.doubts, creature.said]).toEqual([
      name,
      true,
      undefined,
      [`The name “${name}” is a guess from the words near its block. Check it.`],
    ]);
  });

  it.each(['FEN BEASTS VOLUME Bog Imp', '"B" is for "Bog Imp"', 'Monster of the Week #4: Bog Imp'])(
    'is cut out of the title %j',
    (title) => {
      expect(read(`${title}\n${FIGURES}`)).toMatchObject({ name: 'Bog Imp', said: [] });
    },
  );

  it.each([
    [`Stoat: ${FIGURES}, XP 20 Mink: ${FIGURES}`, ['Stoat', 'Mink']],
    [`Stoat\nOSRIC\n${FIGURES}\nBasic Fantasy\n${FIGURES}`, ['Stoat', 'Stoat']],
  ])('is found for the second block in %j', (text, names) => {
    expect(readCreatures(text).creatures.map(({ name }) => name)).toEqual(names);
  });
});

describe('a figure', () => {
  it.each<[string, Partial<Creature>]>([
    ['Armor Class - 5\nHit Dice - 3\nDamage - 1d4', { ac: 5, hd: '3' }],
    ['AC 6, HD 2 + l, Att 1d8', { hd: '2+1' }],
    ['AC 6, 3 Hit Dice, Att 1d8', { hd: '3' }],
    ['AC | 6 |\nHit Dice | 1hp |\nAttacks | 1d2 |', { hd: '¼' }],
    ['AAC 13, HD 2, Att 1d8, MV 30', { ac: 6, move: 9 }],
    ['Armor Class6\nHit Dice2\nDamage1d8\nMovementFly 18"', { move: 18 }],
    [`AC: 6\nHD: 2\nDamage: 1d8\nLore: ${'It is shy. '.repeat(30)}\nMove: 9`, { move: 9 }],
    [`${FIGURES}, ML Fairly-steady (11)`, { morale: 7 }],
    ['W:9 C:12 D:17 AC:6 HD:2 Att:1d8', { attacks: ['1d8'] }],
    ['AC 6, HD 2, Weapon: gaff (1d8)', { attacks: ['1d8'] }],
    ['AC 6; HD 2; #AT 1; D 2-8 (flail), 1-4 (knife), or 1-6 (bow)', { attacks: ['2d4'] }],
    ['AC 6; HD 2; #AT 2 + spit; D 1-4/1-6', { attacks: ['1d4', '1d6'] }],
    ['AC 6, HD 2, Att paws (2 x 1d4)', { attacks: ['1d4', '1d4'] }],
    ['AC 6, HD 2, Att 2 (paw 1d4, beak 1d6)', { attacks: ['1d4', '1d6'] }],
    ['AC6, HD2, At 1 gaff, D2-7', { attacks: ['1d6+1'] }],
    ['AC 6\n\nHD 2\n\nPeck or scratch\n\nD 1d8', { attacks: ['1d8'] }],
    ['Armour Class 6\nHit Dice 2\nAttacks Att 1 × peck (1d8)', { attacks: ['1d8'] }],
    ['AC: 6\nHD: 2\nATTACK AC 0: 18\nMELEE: peck (1d8)', { ac: 6, attacks: ['1d8'] }],
    ['AC 6; HD 2; #AT 2, gaze; D 1d4', { attacks: ['1d4', '1d4'] }],
    ['AC 6, HD 2, Att 1 (+2) 1d4 (beak) + 1 (+2) 1d6 (tail)', { attacks: ['1d4', '1d6'] }],
    ['AC 6, HD 2, Att 2, 1d4', { attacks: ['1d4', '1d4'] }],
    ['AC 6, HD 2, Att two handed maul (1d10)', { attacks: ['1d10'] }],
    ['AC 6, HD 2, Att bite (1d6 + 1d4 cold)', { attacks: ['1d6'], powers: ['1d4 cold'] }],
  ])('is read with no doubt in %j', (text, expected) => {
    expect(read(text)).toMatchObject({ ...expected, said: [] });
  });

  it.each<[string, Partial<Creature>, RegExp]>([
    ['AC 3 or 7, HD 2, Att 1d8', { ac: 3 }, /several figures/],
    ['AC 10, HD 2, AB +2, Att 1d8', { ac: 10 }, /descending/],
    ['Armour 2, HD 2, Att 1d8', { ac: 2 }, /descending/],
    ['AC 14; HD 2; #AT 1; D 1-8; MV 12', { ac: 5 }, /ascending/],
    ['AC 6, HD 4-7, Att 1d8', { hd: '4-7' }, /a range/],
    ['AC 6, HD 4, 5 or 6, Att 1d8', { hd: '4' }, /hit dice “4, 5 or 6”/],
    ['AC 6, HD 45 hit points, Att 1d8', { hd: '10' }, /hit dice “45 hit points”/],
    ['AC 6, HD 2, hp 3x7, Att 1d8', { hd: '2' }, /hit points “3x7”/],
    [`${FIGURES}, MV 12'`, { move: 12 }, /move “12'”/],
    [`${FIGURES}, MV 40'`, { move: 12 }, /move “40'”/],
    [`${FIGURES}, MV 27 m`, { move: 9 }, /move “27 m”/],
    ['AC 6, HD 2, Att 2-5 stings (1d4)', { attacks: ['1d4'] }, /attacks/],
    ['AC 6; HD 2; #AT 1-3; D 1-4', { attacks: ['1d4'] }, /attacks/],
    ['AC 6, HD 2, Att 2 claws, bite (1d8)', { attacks: ['1d8'] }, /attacks/],
    ['AC 6; HD 2; #AT 2; D by weapon/1-4', { attacks: ['1d6', '1d4'] }, /attacks/],
    ['AC 6; HD 2; #AT 1; D by weapon or 1-2', { attacks: ['1d2'] }, /attacks/],
    ['AC 6, HD 2, Att axe (1d8), shortbow (1d6)', { attacks: ['1d8'] }, /attacks/],
    ['AC 12, ATK 1d4 vines +2 (1d6), LV 2', { attacks: ['1d6'] }, /attacks/],
    ['AC 12, ATK 1d4 eye beams, LV 2', { hd: '2' }, /attacks/],
    ['AC 12, ATK 2 slam +4/+6 (1d6/2d6), LV 2', { hd: '2' }, /attacks/],
    ['AC 6, HD 2, Att hug (1d4), if it holds on, peck (1d8)', { hd: '2' }, /attacks/],
    ['AC 6, HD 2t-1, Att 1d8', { hd: '2' }, /hit dice/],
    ['AC 6, HD 2, Att 1d4+1d6', { attacks: ['1d4'] }, /attacks/],
  ])('has a doubt in %j', (text, expected, doubt) => {
    expect(read(text)).toMatchObject({ ...expected, doubts: [expect.stringMatching(doubt)] });
  });
});

describe('a name that ends in a number', () => {
  it.each([7, 1234, 1984, 2025, 1048561])(
    'is kept whole with %i, on the block’s line or above it',
    (number) => {
      for (const between of [': ', '\n'])
        expect(read(`Bog ape ${number}${between}${FIGURES}`).name).toBe(`Bog ape ${number}`);
    },
  );

  it('gives way to a title if that number is a year', () => {
    expect(read(`Reed Cat\nThe Fen Annual 1977: ${FIGURES}`).name).toBe('Reed Cat');
  });

  it.each(['3 May 2019', 'September 3rd, 2019', 'Copyright 2019'])('is none if it is the date %s', (date) => {
    for (const between of [': ', '\n']) expect(read(date + between + FIGURES).name).toBe('');
  });
});
