import { describe, expect, test } from 'vitest';
import { record, revise } from '../../src/engine';
import { readGoal } from '../../src/engine/factions/goal-rows';
import { library } from '../support/library';

const KINDS = ['house', 'temple', 'cult'];

/** Gives the changes that make sense for each kind of subject, besides none. */
const FITS = {
  shop: ['shut', 'destroyed', 'pricesUp', 'pricesDown', 'taken'],
  person: ['gone', 'dead'],
  lair: ['taken'],
  dungeon: ['taken'],
  village: ['pricesUp', 'pricesDown', 'taken'],
  ward: ['pricesUp', 'pricesDown', 'taken'],
};

const factions = KINDS.flatMap((kind) =>
  [1, 2].map((n) => ({ id: `${kind}-${n}`, name: `${kind} ${n}`, called: `the ${kind} ${n}`, kind })),
);
const target = (kind, n = 1) => ({
  kind,
  id: `${kind}-${n}`,
  name: `Secret ${kind} ${n}`,
  called: `the Secret ${kind} ${n}`,
  inNews: `the Rumoured ${kind}`,
});
const targets = Object.keys(FITS).flatMap((kind) => [target(kind, 1), target(kind, 2)]);
const seeds = Array.from({ length: 60 }, (_, n) => `seed ${n}`);
const rolled = (seed, given?, inputs = { factions, targets }) =>
  record(library, { roller: 'rollFactions', inputs, seed, given });

describe('the shipped goals', () => {
  const all = KINDS.flatMap((kind) =>
    library.table(`goals-of-${kind}`).rows.map((row, index) => {
      const inputs = { faction: factions.find((one) => one.kind === kind), targets };
      const given = { [`goal/goals-of-${kind}`]: index + 1 };
      return { row, ...record(library, { roller: 'rollGoal', inputs, seed: 'a', given }).result };
    }),
  );

  test('there are at least 40, and each kind of faction has some for each kind of subject', () => {
    expect(all.length).toBeGreaterThanOrEqual(40);
    expect(new Set(all.map(({ faction, goal }) => `${faction.kind} ${goal.subject.kind}`)).size).toBe(18);
  });

  test('each is whole, names its subject in every sentence, and has a change that fits it', () => {
    for (const { row, goal } of all) {
      const { wants, needs, signs, setback, outcome, change, gains, subject } = goal;
      expect(wants, row.id).toMatch(new RegExp(`^to .*the Secret ${subject.kind}.*[^.]$`));
      expect([3, 4], row.id).toContain(signs.length);
      expect(needs).toBe(signs.length + 1);
      expect(gains, row.id).toMatch(/^[a-z].*[^.]$/);
      for (const sentence of [...signs, setback, outcome]) {
        expect(sentence).toMatch(/^[A-Z][^.:]+\.$/);
        expect(sentence).toContain(`Rumoured ${subject.kind}`);
        expect(sentence).not.toMatch(/Secret|[A-Z]{2}|\b(?:the|an?) the\b/);
      }
      expect([...FITS[subject.kind], 'none']).toContain(change);
      expect(change.toLowerCase(), row.id).toBe(/Change: (.*?)\./.exec(row.text)[1].replace(' ', ''));
    }
  });

  test('no name takes a possessive, and no faction a verb that its name might not agree with', () => {
    for (const { row } of all)
      expect(row.text).not.toMatch(/(?:SUBJECT|FACTION)’|(?<!of |for |from |with )FACTION (?:is|has|was)\b/);
  });

  test('no sentence is in two goals', () => {
    const sentences = all.flatMap(({ goal }) => [goal.wants, ...goal.signs, goal.setback, goal.outcome]);
    expect(new Set(sentences).size).toBe(sentences.length);
  });
});

describe('a row that the referee wrote', () => {
  const blanks = { faction: 'the Eel Cult', subject: 'the Dry Boot' };
  const read = (text) => readGoal(text, blanks, blanks, { kind: 'shop', id: 'a', name: 'The Dry Boot' });

  test('may be only what the faction wants', () => {
    expect(read('To own the docks.')).toMatchObject({ wants: 'to own the docks', needs: 3, change: 'none' });
  });

  test('may have its parts in any order and letter case, and in bold', () => {
    const text =
      '**shop:** to rob SUBJECT. **Change:** Prices Up. marks: 9. SIGN 1: SUBJECT saw a bad sign: rats.';
    expect(read(text)).toMatchObject({
      wants: 'to rob the Dry Boot',
      needs: 5,
      signs: ['The Dry Boot saw a bad sign: rats.'],
      change: 'pricesUp',
    });
  });

  test('changes nothing if its change cannot happen to its subject', () => {
    expect(read('Shop: to ruin SUBJECT. Change: dead.').change).toBe('none');
  });
});

describe('rolling factions', () => {
  test('gives three or four of mixed kinds, with their own subjects, one to three resources and often a rival', () => {
    const rolls = seeds.map((seed) => rolled(seed).result.plans);
    expect(new Set(rolls.map(({ length }) => length))).toEqual(new Set([3, 4]));
    for (const plans of rolls) {
      const ids = plans.map(({ faction }) => faction.id);
      expect(new Set(ids).size).toBe(plans.length);
      expect(new Set(plans.map(({ faction }) => faction.kind)).size).toBe(3);
      expect(new Set(plans.map(({ goal }) => goal.subject.id)).size).toBe(plans.length);
      for (const { faction, rival } of plans)
        if (rival) expect(ids.filter((id) => id !== faction.id)).toContain(rival.id);
    }
    expect(new Set(rolls.flat().map(({ resources }) => resources.length))).toEqual(new Set([1, 2, 3]));
    expect(rolls.flat().filter(({ rival }) => rival).length).toBeGreaterThan(rolls.flat().length / 2);
  });

  test.each(['name', 'goal', 'subject', 'resources', 'rival'])(
    'rerolling one’s %s leaves the others’ goals alone',
    (part) => {
      for (const seed of seeds) {
        const before = rolled(seed, { number: 4 });
        const after = revise(library, before, { path: `faction-1/${part}`, seed: 'again' }).result.plans;
        const kept = (plans) =>
          plans.slice(1).map(({ faction, goal, resources }) => [faction, goal, resources]);
        expect(kept(after)).toEqual(kept(before.result.plans));
        expect(new Set(after.map(({ faction }) => faction.id)).size).toBe(4);
        expect(new Set(after.map(({ goal }) => goal.subject.id)).size).toBe(4);
      }
    },
  );

  test('a faction that is picked for a second place leaves its first', () => {
    const before = rolled('a', { 'faction-1/name': 1 });
    const { plans } = revise(library, before, {
      path: 'faction-3/name',
      total: 1,
      picked: true,
      seed: 'b',
    }).result;
    expect(plans.map(({ faction }) => faction.id === 'house-1').slice(0, 3)).toEqual([false, false, true]);
  });

  test('two that are given one subject are rivals over it', () => {
    const given = { number: 3, 'faction-1/goal/goals-of-house': 1, 'faction-2/goal/goals-of-temple': 1 };
    const [house, temple] = rolled('a', given, { factions, targets: [target('shop'), target('ward')] }).result
      .plans;
    expect([house.rival.id, temple.rival.id]).toEqual([temple.faction.id, house.faction.id]);
  });

  test('a faction does not plot against its own people, and is the rival of one that does', () => {
    const inputs = {
      factions,
      targets: [{ ...target('person'), belongsTo: 'house-1' }, ...targets.slice(-2)],
    };
    const [house, temple] = rolled('a', { number: 3, 'faction-1/name': 1 }, inputs).result.plans;
    expect([house.goal.subject.kind, temple.goal.subject.kind]).toEqual(['ward', 'person']);
    expect(temple.rival.id).toBe('house-1');
  });
});
