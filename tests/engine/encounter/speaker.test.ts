import { describe, expect, test } from 'vitest';
import { loadLibrary, revise } from '../../../src/engine';
import { library, packs } from '../../support/library';
import { clock, roll, throwAt, unrecorded, upTo } from '../../support/rolls';

// The last three packs link to tables of the first.
const NEWER = ['stand-ins-people', 'stand-ins-factions', 'stand-ins-villages', 'stand-ins-town'];
const older = loadLibrary(packs.filter(({ id }) => !NEWER.includes(id)));
const SAAN_AT_THE_BOWYER = { establishment: 5, people: 60, classed: 2 };
const city = (inputs = {}, given = {}, otherwise = {}) =>
  roll('rollCityEncounter', { ward: 1, ...inputs }, { ...SAAN_AT_THE_BOWYER, ...given }, { otherwise });
const hesk = { id: 'hesk', people: 'Saan', ward: 1, establishment: 'Bowyer' };

describe('S94: who speaks', () => {
  test('people have a speaker of their own people, whose want follows the motive and the reaction', () => {
    const made = city({}, { motive: 5, reaction: 10, 'speaker/want/want-hostile-wealth': 26 });
    expect(made.result.speaker).toMatchObject({
      people: 'Saan',
      path: 'speaker',
      want: 'the party’s finest weapon and claims it is a stolen heirloom',
    });
    expect(throwAt(made, 'speaker/name').table).toBe('name-saan');
  });

  test('a new motive brings a new want, and leaves the name and the manner', () => {
    const made = city({}, { motive: 5, reaction: 10 });
    const { speaker } = revise(library, made, { path: 'motive', total: 1, seed: 'again' }).result;
    expect(speaker.want).not.toBe(made.result.speaker.want);
    expect({ ...speaker, want: '' }).toEqual({ ...made.result.speaker, want: '' });
  });

  test('a patrol’s officer speaks, and has a people and an epithet', () => {
    const given = { establishment: 99, 'speaker/people': 1, 'speaker/name/_epithet': 1 };
    const { speaker } = roll('rollCityEncounter', { ward: 1 }, given).result;
    expect(speaker).toMatchObject({ people: 'Chitin', name: expect.stringMatching(/ the Bold$/) });
  });

  test('an ape has none, and a dragon has a name that suits its guise', () => {
    const monster = (given) => roll('rollCityEncounter', { ward: 1 }, { establishment: 1, ...given });
    expect(monster({ monster: 1 }).result.speaker).toBeUndefined();
    const dragon = monster({ monster: 61 });
    expect(throwAt(dragon, 'speaker/name').table).toBe(`name-${dragon.result.city.guise.toLowerCase()}`);
    expect(throwAt(dragon, 'speaker/manner').table).toBe('manner-monster');
  });

  test('behind a door, just those who think have one', () => {
    const spoke = upTo(40).map((seed) => {
      const { monster } = roll('stockRoom', { level: 2 }, { monster: 1 }, { seed: `${seed}` }).result;
      const { speaker } = unrecorded('openDoor', { level: 2, room: 1, monster });
      expect(speaker?.people).toBe(
        monster.kind === 'people' || monster.creature.smart ? monster.name : undefined,
      );
      return speaker !== undefined;
    });
    expect(new Set(spoke).size).toBe(2);
  });
});

const withoutScenes = loadLibrary(older.packs.filter(({ id }) => id !== 'stand-ins-encounters'));
const now = { time: clock(8), weather: 3 };
test.each([
  ['rollCityEncounter', { ward: 1 }],
  ['spendHours', { ...now, ward: 1, hours: 48 }],
  ['callPatrol', { ward: 1 }],
  ['rollBuilding', { ward: 1 }],
  ['rollMarshEncounter', { terrain: 'ocean' }],
  ['travel', { ...now, terrain: 'agricultural', until: 'arrival', rerolls: upTo(6) }],
])('%s throws the new dice last, and does without them where the pack is missing', (roller, inputs) => {
  const added = upTo(30).flatMap((seed) => {
    const [before, after] = [withoutScenes, library].map((from) =>
      roll(roller, inputs, {}, { library: from, seed: `${seed}` }),
    );
    expect(after.throws.slice(0, before.throws.length)).toEqual(before.throws);
    expect(after.result).toMatchObject(before.result);
    const { encounter = after.result } = after.result;
    if (encounter.kind === 'people')
      expect(encounter.speaker.path).toBe(`${encounter.at}/speaker`.replace(/^\//, ''));
    return after.throws.slice(before.throws.length).map(({ path }) => path);
  });
  expect(added).not.toEqual([]);
  expect(added.filter((path) => !/\b(speaker|premises|where|doing|reason)\//.test(path))).toEqual([]);
});

describe('S95: someone known', () => {
  test('speaks on a 1 in 3, and is given no new name', () => {
    const made = city({ known: [hesk] }, { 'speaker/known': 1 });
    expect(made.result.speaker).toEqual({ known: 'hesk', path: 'speaker' });
    expect(throwAt(made, 'speaker/known')).toMatchObject({ needs: 1, dice: '1d3' });
    expect(throwAt(made, 'speaker/name')).toBeUndefined();
    expect(city({ known: [hesk] }, { 'speaker/known': 2 }).result.speaker.people).toBe('Saan');
  });

  test.each([{ people: 'Malu' }, { ward: 2 }, { establishment: 'Tavern' }])(
    'has no chance with %o',
    (other) => {
      expect(throwAt(city({ known: [{ ...hesk, ...other }] }), 'speaker/known')).toBeUndefined();
    },
  );

  test('is picked at even odds among several', () => {
    const known = [hesk, { ...hesk, id: 'sesh' }];
    expect(city({ known }, { 'speaker/known': 1, 'speaker/known/who': 2 }).result.speaker.known).toBe('sesh');
  });

  test('turns up at their own temple', () => {
    const known = [{ id: 'priest', people: 'Saan', tie: 'Temple of Iospha (fire)' }];
    expect(city({ known }, { establishment: 100, 'speaker/known': 1 }).result.speaker.known).toBe('priest');
  });

  test('turns up among their own people on a journey', () => {
    const known = library.table('marsh-humanoids').rows.map(({ text }) => ({ id: text, people: text }));
    const inputs = { ...now, terrain: 'agricultural', until: 'period', known };
    const given = { 'period/1/check': 1, 'period/1/hour': 6, 'period/1/encounter/creature': 50 };
    const { encounter } = roll('travel', inputs, { ...given, 'period/1/encounter/speaker/known': 1 }).result;
    expect(encounter.speaker.known).toBe(encounter.name);
  });

  test('does not change who is met', () => {
    const met = (known, seed) => {
      const { name, count, city } = unrecorded('rollCityEncounter', { ward: 1, known }, { seed: `${seed}` });
      return { name, count, city };
    };
    const known = [hesk, { id: 'anyone', establishment: 'Tavern' }];
    expect(upTo(200).map((seed) => met(known, seed))).toEqual(upTo(200).map((seed) => met([], seed)));
  });
});

describe('S97: standing', () => {
  const standings = [
    { label: 'owes Hesk', value: -20, person: 'hesk' },
    { label: 'friends of Iospha', value: 10, tie: 'Temple of Iospha (fire)' },
    { label: 'foes of Xandal', value: -15, tie: 'House Xandal' },
  ];
  const modifiers = (given, otherwise) =>
    city({ known: [hesk], standings }, given, otherwise).result.reaction.modifiers;

  test('with a person counts only when that person speaks', () => {
    expect(modifiers({ 'speaker/known': 1 })).toEqual([{ label: 'owes Hesk', value: -20 }]);
    expect(modifiers({ 'speaker/known': 2 })).toEqual([]);
  });

  test('with a temple counts for its people', () => {
    expect(modifiers({ establishment: 100 })).toEqual([{ label: 'friends of Iospha', value: 10 }]);
  });

  test('with a House counts where one of the group serves it', () => {
    const given = {
      establishment: 3,
      classed: 1,
      'classed/class': 30,
      'classed/class/mercenary/affiliation': 1,
    };
    expect(modifiers(given)).toEqual([{ label: 'foes of Xandal', value: -15 }]);
  });
});
