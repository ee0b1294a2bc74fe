import { describe, expect, test } from 'vitest';
import { loadLibrary, record } from '../../../src/engine';
import { explainedClass, explainedPeople, glossaryOf } from '../../../src/engine/library';
import { hasMoved } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';

const split = glossaryOf(library);
const termsIn = (text) => split(text).flatMap((passage) => (passage.gloss ? passage.text : []));
const glossOf = (text) => split(text).find(({ gloss }) => gloss)?.gloss;
const labels = (id) => library.table(id).rows.map(({ label }) => label);
const allRows = [...library.tables.values()].flatMap(({ rows }) => rows);
const withoutGlossary = loadLibrary(packs.filter(({ id }) => id !== 'glossary'));

describe('glosses', () => {
  test('every people and every class of the city has one', () => {
    for (const people of labels('city-people')) expect(glossOf(`2 ${people}`)).toMatch(/twelve peoples/);
    for (const name of labels('npc-class'))
      expect(glossOf(`${name}, level 2`)).toMatch(/A class of Bhakashal/);
    expect(glossOf('Beastial')).toMatch(/druid/);
  });

  test('every people and every class can be explained beside its name', () => {
    for (const name of labels('city-people'))
      expect(explainedPeople(library, name)).toMatch(/ \(.*(folk|humans)\)$/);
    for (const name of labels('npc-class')) {
      expect(explainedClass(library, name)).toMatch(/ \(an? .+\)$/);
      expect(glossOf(`${explainedClass(library, name)}, level 2`)).toMatch(/A class of Bhakashal/);
      expect(split(`2 Saan ${name.toLowerCase()}s`).at(-1).gloss).toMatch(/A class of Bhakashal/);
    }
    expect(explainedClass(library, 'Jinx')).toBe('Jinx (a thief with plant magic)');
    expect(explainedClass(library, 'Rat-catcher')).toBe('Rat-catcher');
  });

  test('every creature that is Bhakashal’s own has one, but for the flightless bird', () => {
    const own = allRows.filter(({ creature }) => creature?.book === 'BH').map(({ label }) => label);
    expect([...new Set(own)].filter((name) => !glossOf(name))).toEqual(['Flightless bird']);
  });

  test('what the source leaves unexplained says so', () => {
    const { heading } = library.wards.get(1).ward;
    expect(termsIn(heading)).toEqual(['Magus Warlock', 'WL', 'Ur Lord', 'MR', 'PP', 'FC', 'Mother of Roses']);
    for (const term of [...termsIn(heading), 'TL']) expect(glossOf(term)).toMatch(/source.* gives no/);
    expect(glossOf('WL10')).toMatch(/Our reading/);
  });

  test('a term is a whole word, in the singular or the plural', () => {
    expect(termsIn('3 cantingells, a Maluka and APPLES; 2 superheroes')).toEqual([
      'cantingells',
      'superheroes',
    ]);
  });

  test('a class’s name is a class only before a level or after a people', () => {
    expect(termsIn('Spider, giant; Spider-silk hood; Seer')).toEqual([]);
    expect(glossOf('Spider, level 3')).toMatch(/a thief/);
    expect(glossOf('Myrmidon, level 3')).toMatch(/brews potions/);
    expect(glossOf('1 myrmidon')).toMatch(/1974/);
  });

  test('the passages add up to the text', () => {
    const rejoined = (text) =>
      split(text)
        .map((passage) => passage.text)
        .join('');
    expect(allRows.map(({ label }) => label).filter((label) => rejoined(label) !== label)).toEqual([]);
  });

  test('packs from before the glossary load, and give no terms', () => {
    expect(glossaryOf(withoutGlossary)('2 Saan')).toEqual([{ text: '2 Saan' }]);
  });
});

describe('a row that is shown unrolled', () => {
  test('has no raw link or blank in any shipped table', () => {
    expect(allRows.map(({ label }) => label).filter((label) => /[[{]|WHAT|WHERE/.test(label))).toEqual([]);
  });

  test('says in words what is left to roll', () => {
    expect(labels('magic-potion')).toContain('Potion of Dragon Control (one kind of dragon)');
    expect(labels('name-saan')).toContain('first syllable + last syllable');
  });

  test('names a linked table that has no such words', () => {
    expect(withoutGlossary.table('manner').rows.map(({ label }) => label)).toContain(
      'blames everything on [Noble House]',
    );
  });
});

describe('a roll that was made with other words in a row', () => {
  const rolledWith = (table, row, text) => {
    const earlier = structuredClone(packs);
    const rows = earlier.flatMap(({ tables }) => tables).find(({ id }) => id === table).rows;
    rows.find(({ id }) => id === row).text = text;
    const given = { establishment: 3, reaction: 30 };
    return record(loadLibrary(earlier), {
      roller: 'rollCityEncounter',
      inputs: { ward: 1 },
      seed: 'a',
      given,
    });
  };

  test('can still be changed if the row has only been reworded', () => {
    expect(hasMoved(library, rolledWith('reaction', 'wary', 'Wary, leaning against'))).toBe(false);
  });

  test('stands as it is if the row said something else', () => {
    expect(hasMoved(library, rolledWith('reaction', 'wary', 'Bored'))).toBe(true);
  });
});
