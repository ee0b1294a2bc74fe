import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, record, revise, rollCityEncounter, rollTable } from '../../../src/engine';
import { rollFoes } from '../../../src/engine/fight/rounds';
import { hasMoved } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';

const dice = createDice('looks');
const groupOn = (table, row, count) => rollFoes(library, dice, { sort: { table, row }, count });
const creatureRows = [...library.tables.values()].flatMap(({ id, rows }) =>
  rows.filter(({ creature, link }) => creature && !link).map((row) => ({ table: id, ...row })),
);
const withoutLooks = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-looks'));

/** The Bhakashal blog says that each people is this. */
const KINDS = {
  Chitin: 'insect',
  Garudin: 'bird',
  Jugyi: 'turtle',
  Emberi: 'human',
  Kutya: 'dog|hound',
  Malu: 'fish',
  Rakasta: 'cat',
  Saan: 'lizard',
  Togmu: 'frog',
  Urdyll: 'plant',
  Vodnik: 'beaver',
  Yalan: 'snake',
};

describe('a creature’s look', () => {
  test.each([1, 5])('every creature row has one, in whole short sentences, for a group of %i', (count) => {
    expect(creatureRows.length).toBeGreaterThanOrEqual(297);
    const isFit = (look = '') => /^[A-Z][^()/{}]{30,155}\.$/.test(look);
    expect(creatureRows.filter(({ table, id }) => !isFit(groupOn(table, id, count).look))).toEqual([]);
  });

  test('it suits the number', () => {
    expect(groupOn('dungeon-monsters-1', 'goblin', 1).look).toMatch(/^It is a goblin,/);
    expect(groupOn('dungeon-monsters-1', 'goblin', 2).look).toMatch(/^They are goblins,/);
  });

  test('the dungeon’s troll is not the marsh’s', () => {
    expect(groupOn('dungeon-monsters-5', 'troll', 1).lookTable).toBe('look-dungeon');
    expect(groupOn('marsh-monsters', 'troll', 1).lookTable).toBe('look-monsters');
  });

  test('the 23 creatures that are Bhakashal’s own, and no others, are marked as invented', () => {
    const invented = creatureRows.filter(
      ({ table, id }) => groupOn(table, id, 1).lookTable === 'look-invented',
    );
    expect(new Set(invented.map(({ label }) => label)).size).toBe(23);
    expect(invented.filter(({ creature }) => creature.book !== 'BH')).toEqual([]);
    expect(library.table('look-invented').rulings).toEqual(['S131']);
  });

  test('every look of a people says what that people is', () => {
    for (const [people, kind] of Object.entries(KINDS)) {
      const rows = library.table('look-peoples').rows.filter(({ text }) => text.startsWith(`${people}:`));
      expect(rows.length).toBeGreaterThan(3);
      for (const { text } of rows) expect(text).toMatch(new RegExp(kind, 'i'));
    }
  });

  test('in the city everyone has one, and a shape-changer’s look and face are those of its guise', () => {
    const met = Array.from({ length: 6000 }, () => rollCityEncounter(library, dice, { ward: 1 }));
    expect(met.filter(({ look }) => !look)).toEqual([]);
    expect(met.some(({ kind }) => kind === 'patrol')).toBe(true);
    const disguised = met.filter(({ city }) => city.guise);
    expect(disguised.length).toBeGreaterThan(5);
    for (const { look, city, speaker } of disguised) {
      expect(look).toMatch(new RegExp(KINDS[city.guise], 'i'));
      const faces = library.table(`face-${city.guise.toLowerCase()}`).rows.map(({ text }) => text);
      expect(faces).toContain(speaker.face);
    }
  });

  test('a shape-changer with no guise looks human', () => {
    for (const { table, id } of creatureRows.filter(({ creature }) => creature.guise))
      expect(groupOn(table, id, 2).look).toMatch(/human/i);
  });

  test('the referee’s own creature has the look of its name, however that is written, or else none', () => {
    const lookOf = (text) => {
      const rows = [{ id: 'a', range: [1, 1], text, creature: { hd: '1', number: '3' } }];
      const tables = [{ id: 'my-beasts', name: 'Beasts', dice: '1d1', rows }];
      const own = loadLibrary([...packs, { format: 1, id: 'mine', name: 'Mine', tables }]);
      return rollTable(own, dice, { table: 'my-beasts' }).groups[0].look;
    };
    expect(lookOf('GOBLINS')).toMatch(/^They are goblins/);
    expect(lookOf('Ape, carnivorous')).toMatch(/^They are apes/);
    expect(lookOf('Werebat')).toMatch(/human/i);
    expect(lookOf('Snark')).toBeUndefined();
  });
});

describe('looks and faces in a revision', () => {
  const meet = (tables) =>
    record(tables, {
      roller: 'rollCityEncounter',
      inputs: { ward: 1 },
      seed: 'a',
      given: { establishment: 3 },
    });

  test('both survive a new reaction, and the face can be rerolled alone', () => {
    const roll = meet(library);
    const { look, speaker } = roll.result;
    expect(revise(library, roll, { path: 'reaction', seed: 'b' }).result).toMatchObject({
      look,
      speaker: { face: speaker.face },
    });
    const others = [1, 2].map(
      (total) => revise(library, roll, { path: 'speaker/face', seed: 'b', total }).result.speaker,
    );
    expect(others[0].face).not.toBe(others[1].face);
    expect(others[0]).toEqual({ ...speaker, face: others[0].face });
  });

  test('earlier packs give neither, and such a person gains a face only when wholly rerolled', () => {
    const old = meet(withoutLooks);
    expect(old.result).not.toHaveProperty('look');
    expect(old.result.speaker).not.toHaveProperty('face');
    expect(hasMoved(library, old)).toBe(false);
    for (const path of ['reaction', 'speaker/name', 'speaker/manner'])
      expect(revise(library, old, { path, seed: 'b' }).result.speaker).not.toHaveProperty('face');
    expect(revise(library, old, { path: 'speaker', seed: 'b' }).result.speaker.face).toMatch(/\w/);
  });
});

test('each people has at least 16 faces, of at most 40 characters', () => {
  for (const name of [...Object.keys(KINDS), 'below', 'monster']) {
    const { rows, avoidRepeats } = library.table(`face-${name.toLowerCase()}`);
    expect([rows.length >= 16, avoidRepeats]).toEqual([true, true]);
    expect(rows.filter(({ text }) => text.length > 40)).toEqual([]);
  }
});
