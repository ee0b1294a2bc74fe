import { expect, test } from 'vitest';
import { definite, indefinite } from '../../src/game/core';
import { whereIn } from '../../src/game/dungeon';
import { who } from '../../src/game/encounter/encounter-text';
import { attackWords } from '../../src/game/fight/attack-text';
import { ofEstablishment } from '../../src/game/people/person-text';

test.each([
  ["Grimbold's Study", "Grimbold's Study"],
  ['Old Grimbold’s study', 'Old Grimbold’s study'],
  ['The Pit', 'the Pit'],
  ['Room of the Great Ledger', 'the Room of the Great Ledger'],
  ['hermit’s cell', 'the hermit’s cell'],
  ['clerks’ hall', 'the clerks’ hall'],
  ['baths', 'the baths'],
  ['ossuary', 'an ossuary'],
  ['flooded crypt', 'a flooded crypt'],
])('a room titled “%s” is “%s” in a sentence', (title, words) => {
  expect(whereIn({ room: 1, title })).toBe(words);
});

test.each([
  'a unicorn',
  'an unfinished vault',
  'an uninvited guest',
  'an hourglass room',
  'a one-eyed orc',
  'an urn rotunda',
  'an élite guard',
  'a Saan',
])('“%s” takes its article by its sound', (words) => {
  expect(indefinite(words.replace(/^an? /, ''))).toBe(words);
});

test('words that have an article are not given another', () => {
  expect([definite('The Eel'), indefinite('An eel'), definite('theatre')]).toEqual([
    'the Eel',
    'an eel',
    'the theatre',
  ]);
});

test('a shop, a patrol and a foe from the referee’s own tables follow the same rule', () => {
  expect(['Grimbold’s Forge', 'The Eel', 'Seer'].map(ofEstablishment)).toEqual([
    'of Grimbold’s Forge',
    'of the Eel',
    'of the seer’s shop',
  ]);
  expect(who({ kind: 'patrol', name: 'Elite patrol', count: 9 })).toBe('An elite patrol of 9');
  const misses = (one) => attackWords([{ one, many: `${one}s`, number: 1 }], [{ hit: false }]);
  expect(['The Black Knight', 'Grimbold’s Hound', 'orc'].map(misses)).toEqual([
    'The Black Knight misses.',
    'Grimbold’s Hound misses.',
    'The orc misses.',
  ]);
});
