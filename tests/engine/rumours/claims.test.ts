import { expect, test } from 'vitest';
import { revise } from '../../../src/engine';
import { hasMoved } from '../../../src/engine/revise';
import { library } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, upTo } from '../../support/rolls';

const subject = (kind, details) => ({ kind, what: 'the thing', where: 'below', details });

/** Returns all that is said, to the players and the referee, in many tellings. */
const tellings = (kind, details, isTrue = true) =>
  upTo(150).map((seed) => {
    const inputs = { subjects: [subject(kind, details)] };
    const { result } = roll('rollRumour', inputs, { false: isTrue ? 2 : 1 }, { seed: `${seed}` });
    return result;
  });
const allOf = (results) => results.map(({ text }) => text).join('\n');

test.each(['lair', 'room', 'hoard', 'person', 'place'])(
  'S236: any rumour of a %s says what to do or what the truth is, and has no blank left',
  (kind) => {
    const rich = { rolled: '', thinkers: '', hostile: '', unguarded: '', prize: 'a ruby', want: 'a hat' };
    for (const details of [{}, { rolled: '' }, rich])
      for (const isTrue of [true, false])
        for (const { text, ifTrue, truth } of tellings(kind, details, isTrue)) {
          expect(isTrue ? ifTrue : truth, text).toMatch(/^[A-Z\d].*\.$/);
          expect(`${text} ${ifTrue} ${truth}`).not.toMatch(/[<>]|WHAT|WHERE|If true|If false|Only if/);
        }
  },
);

test('S236: a true rumour gives a room no treasure, trap or door that it lacks, and a beast no manners', () => {
  const beast = { rolled: '', monster: '', hostile: '' };
  expect(allOf(tellings('room', beast))).not.toMatch(/pearls|sword|gold|trap |door|way out|knock|sleep/);
  expect(allOf(tellings('lair', beast))).not.toMatch(/watch|salt fish|child|strongbox|sword|gong|sickness/);
  expect(allOf(tellings('hoard', { guarded: '' }))).not.toMatch(/deed|as much again|died last|no heirs/);
});

test('S236: a true rumour tells of what is there, and a false one never denies it', () => {
  const details = { rolled: '', treasure: '', prize: 'a jade comb', door: 'west', trap: '', advice: 'Duck' };
  const told = allOf(tellings('room', details));
  for (const words of ['a jade comb', 'on the west side', '“Duck.”']) expect(told).toContain(words);
  expect(
    tellings('room', details, false)
      .map(({ truth }) => truth)
      .join(),
  ).not.toMatch(/no trap|no secret door|no treasure|only a carving/);
});

test('a claim that the new subject or the new truth would not bear is told anew', () => {
  const subjects = [subject('room', { prize: 'a ruby', door: 'west' }), subject('room', {})];
  const given = { subject: 1, false: 2, 'text/seen': 1, 'text/rumour-room-seen/words': 6 };
  const first = roll('rollRumour', { subjects }, given);
  expect(first.result.text).toContain('a ruby');
  for (const [path, total] of [
    ['subject', 2],
    ['false', 1],
  ] as const)
    expect(revise(library, first, { path, total, seed: 'again' }).result.text).not.toMatch(/a ruby|</);
});

test('a referee’s own table is the only one told from, with or without conditions', () => {
  const own = shippedWith(evenTable('rumour-room', ['WHAT sings. only if: Door', 'WHAT hums.']));
  const subjects = [subject('room', { prize: 'a ruby', number: '3 in all' })];
  for (const seed of upTo(20))
    expect(roll('rollRumour', { subjects }, {}, { library: own, seed: `${seed}` }).result.text).toBe(
      'The thing hums.',
    );
});

test('a rumour in an earlier release’s words can still be rerolled', () => {
  const old = roll('rollRumour', { subjects: [subject('hoard', undefined)] }, { text: 7, false: 1 });
  const truth = 'There is no hurry. The teller wants the party out of the city this week.';
  expect(hasMoved(library, { ...old, result: { ...old.result, truth } })).toBe(false);
});
