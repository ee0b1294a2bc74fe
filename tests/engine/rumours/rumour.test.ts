import { expect, test } from 'vitest';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, throwAt, upTo } from '../../support/rolls';

const subjects = ['lair', 'room', 'hoard', 'person'].map((kind) => ({
  kind,
  what: `the $& ${kind}`,
  where: 'in the Lampless Choir',
}));

test.each([0, 1, 2, 3])(
  'S102: every telling of subject %i names it and its place, and can be false',
  (subject) => {
    for (const text of upTo(12)) {
      const { result } = roll('rollRumour', { subjects }, { subject: subject + 1, text, false: 1 });
      expect(result).toMatchObject({ subject, isTrue: false, truth: expect.stringMatching(/^[A-Z\d].*\.$/) });
      expect(result.text).toContain(subjects[subject].what);
      expect(result.text).toMatch(/^[A-Z].* in the Lampless Choir.*\.$/);
      expect(result.text).not.toMatch(/if false|WHAT|WHERE/);
    }
  },
);

test('S102: one in four is false, and sounds the same as a true one', () => {
  const [lie, fact] = [1, 2].map((die) => roll('rollRumour', { subjects }, { false: die }));
  expect(throwAt(lie, 'false')).toMatchObject({ needs: 1, dice: '1d4' });
  expect(throwAt(lie, 'subject').dice).toBe('1d4');
  expect(fact.result).toEqual({ subject: lie.result.subject, isTrue: true, text: lie.result.text });
});

test('a pasted telling with no truth of its own takes a general one', () => {
  const library = shippedWith(evenTable('rumour-lair', ['WHAT lurks WHERE.']));
  expect(roll('rollRumour', { subjects: [subjects[0]] }, { false: 1, truth: 2 }, { library }).result).toEqual(
    {
      subject: 0,
      isTrue: false,
      text: 'The $& lair lurks in the Lampless Choir.',
      truth: 'The place is right, but the rest was made up to earn a drink.',
    },
  );
});

test('with nothing to point at, there is no rumour', () => {
  expect(() => roll('rollRumour', { subjects: [] })).toThrow('A rumour needs something to point at.');
});
