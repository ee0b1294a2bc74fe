import { expect, test } from 'vitest';
import { readDressing, splitSecret } from '../../../src/engine/dungeon/dressing';
import { library } from '../../support/library';

const rules = library.rules('dressing');
const tables = [...library.tables.values()].filter(({ id }) => /-(rooms|goals)$/.test(id));
const more = tables.filter(({ id }) => id.includes('-more-'));

test('every kind of place has more rooms, which a campaign does not repeat', () => {
  const kinds = library.table('dungeon-kind').rows.map(({ id }) => [`${id}-more-rooms`, 8]);
  expect(Object.fromEntries(more.map(({ id, rows }) => [id, rows.length]))).toEqual({
    'dungeon-more-rooms': 132,
    'dungeon-more-goals': 9,
    ...Object.fromEntries(kinds),
  });
  expect(more.filter(({ avoidRepeats }) => !avoidRepeats)).toEqual([]);
});

test('no two rooms of any table share a title', () => {
  const titles = tables.flatMap(({ rows }) => rows.map(({ text }) => readDressing(rules, text).title));
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
});

test('each of the further rooms has a title, one short sentence to read aloud, and a short answer', () => {
  for (const { text } of more.flatMap(({ rows }) => rows)) {
    const { title, detail } = readDressing(rules, text);
    expect(title, text).not.toBe('room');
    expect(detail).toMatch(/^[^.]{40,132}\.$/);
    expect(splitSecret(text.replace(/\{[^}]+\}/g, '9')).secret).toMatch(/^.{40,140}$/);
  }
});
