import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, record, revise } from '../../../src/engine';
import { hasMoved, rerun } from '../../../src/engine/revise';
import { ROLLERS } from '../../../src/engine/rollers';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, unrecorded, upTo } from '../../support/rolls';

const GROUNDS = [
  { terrain: 'marshland' },
  { terrain: 'forest' },
  { terrain: 'agricultural' },
  { terrain: 'forest', via: 'road' },
  { terrain: 'marshland', via: 'water' },
  { terrain: 'ocean' },
];

const dice = createDice('scenes');
const skyOf = (n) => (n % 7 === 0 ? {} : { hour: n % 24, weather: 1 + (Math.floor(n / 24) % 10) });
const told = (encounter, inputs) => ({ ...encounter, inputs, text: `${encounter.where} ${encounter.doing}` });

const marsh = GROUNDS.flatMap((ground) =>
  upTo(1500).map((n) => {
    const inputs = { ...ground, ...skyOf(n), camped: n % 5 === 0 };
    return told(ROLLERS.rollMarshEncounter(library, dice, inputs), inputs);
  }),
);
const city = upTo(6000).map((n) => {
  const inputs = { ward: 1, ...skyOf(n) };
  return told(ROLLERS.rollCityEncounter(library, dice, inputs), inputs);
});
const below = upTo(12000).flatMap((n) => {
  const inputs = { level: 1 + (n % 11), time: 0, weather: 9, creatures: n % 2 ? 'marsh' : undefined };
  const { encounter } = ROLLERS.nextTurn(library, dice, inputs);
  return encounter ? [told(encounter, {})] : [];
});
const all = [...marsh, ...city, ...below];

/** Expects that there are such encounters, and that none of them says any of these words. */
function expectNever(encounters, words: RegExp, part = 'text') {
  expect(encounters.length).toBeGreaterThan(20);
  expect([...new Set(encounters.map((met) => met[part]).filter((text) => words.test(text)))]).toEqual([]);
}

const sentences = (text) => text.split(/(?<=\.) /);
const where = (test) => all.filter(({ inputs }) => test(inputs));

describe('every encounter', () => {
  test('says briefly where it is, what it is doing and why it reacts as it does', () => {
    const lacking = all.filter(
      ({ where, doing }) =>
        !/^[A-Z].{20,76}\.$/.test(where) ||
        !/^[A-Z][^.]{20,}\. [A-Z][^.]{15,}\.$/.test(doing) ||
        doing.length > 135,
    );
    expect(lacking.map(({ name, text }) => `${name}: ${text}`)).toEqual([]);
    expectNever(all, /[()#:/~^]/);
  });

  test('speaks of one beast as it, and of several as they', () => {
    const beasts = all.filter(({ kind }) => kind === 'animal');
    const reasons = (some) => some.map(({ doing }) => ({ text: sentences(doing)[1] }));
    expectNever(reasons(beasts.filter(({ count }) => count === 1)), /^They\b/);
    expectNever(reasons(beasts.filter(({ count }) => count > 1)), /^It (?!is the)/);
  });

  test('of a common creature comes in many forms', () => {
    const saan = city.filter(({ name }) => name === 'Saan').slice(0, 100);
    expect(new Set(saan.map(({ doing }) => doing)).size).toBeGreaterThan(85);
  });
});

describe('nothing contradicts the dice', () => {
  test('a rooted plant stays where it is', () => {
    const rooted = all.filter(({ kind, creature }) => kind === 'plant' && !creature.roams);
    expectNever(rooted, /^(?:Walk|Head|Leav|Shuffl|Going|Making for|Mov|Retreat|Drag|Cross|Seek)/, 'doing');
    expectNever(rooted, /been followed|shapes? comes? out|shapes? follows?|ahead of|\bwings/i, 'where');
  });

  test('it rains only on the rows of the chart that have rain', () => {
    const dry = where(({ weather }) => ![5, 7, 8, 9, 10].includes(weather));
    expectNever(dry, /\b(?:rain|drizzle|downpour)\b/i);
    expectNever(
      where(({ weather }) => weather >= 7),
      /parched|dust hangs|has cracked|begun to dry/i,
    );
  });

  test('the sun and the stars need a clear sky and their own hours', () => {
    const [sun, stars] = [/\b(?:red|the) sun\b/i, /\bstar(?:s|light)\b/i];
    expectNever(
      where(({ hour, weather }) => !(hour >= 6 && hour <= 18 && weather <= 3)),
      sun,
      'where',
    );
    expectNever(
      where(({ hour }) => hour < 6 || hour > 18),
      /\b(?:in|towards|by|following) the sun|daylight\./i,
    );
    expectNever(
      where(({ hour, weather }) => !((hour < 6 || hour > 18) && weather <= 3)),
      stars,
    );
    expectNever(
      where(({ hour }) => hour > 6 && hour < 18),
      /\b(?:night|dusk|dawn|in the dark)\b/i,
      'where',
    );
  });

  test('the sea, the city and the dungeon have none of one another’s scenery', () => {
    const country = /\b(?:reeds?|sedge|paddy|paddies|forest|glade|buffalo|deer|herons?)\b/i;
    const sea = where(({ terrain }) => terrain === 'ocean');
    expectNever(sea, country);
    expectNever(sea, /\b(?:road|street|camp|trees?|ditch|mud|floor)\b/i);
    expectNever(city, country);
    expectNever(below, country);
    expectNever(below, /\b(?:sky|wind|street|road|sail|farmers?)\b/i);
    expectNever(marsh, /\b(?:street|cobbles|ceiling|vault)\b(?! of reed)/i, 'where');
  });

  test('a ship is a ship, a boat a boat, and a lair a place where people live', () => {
    expectNever(
      all.filter(({ ship }) => ship),
      /^(?!.*\bship)/,
      'where',
    );
    expectNever(
      all.filter(({ place }) => place === 'O'),
      /^(?!.*\b(?:boat|dugout|canoe|punt))/,
      'where',
    );
    expectNever(
      all.filter(({ lair }) => lair),
      /shape|riders/,
      'where',
    );
  });

  test('a party on the march has no camp', () => {
    const marching = marsh.filter(({ inputs, lair }) => !inputs.camped && !lair);
    expectNever(marching, /\b(?:camp|bedrolls|embers|snoring)\b/i, 'where');
  });

  test('the hostile are never glad, and the friendly never threaten', () => {
    const reasons = (mood) =>
      all
        .filter(({ reaction }) => mood.test(reaction.text))
        .map(({ doing }) => ({ text: sentences(doing)[1] }));
    expectNever(reasons(/^(?:Violent|Hostile)/), /\b(?:glad|pleased|welcome|fond|grateful|lovingly|play)\b/);
    expectNever(
      reasons(/^(?:Friendly|Enthusiastic)/),
      /\b(?:rage|fury|strikes?|blames?|fight|kill|hates?)\b/,
    );
  });

  test('a shape-changer is met where people are', () => {
    const changers = all.filter(({ creature }) => creature.guise);
    expectNever(
      changers,
      /\bwings|scales|hillock|roof with|running out|gone quiet|marks in the mud/i,
      'where',
    );
    const ofPeople = new Set(
      city.filter(({ kind }) => kind === 'people').map(({ where }) => where.slice(0, 12)),
    );
    const guised = city.filter((met) => met.city.guise && !/^\w+ (?:people|is|are)/.test(met.where));
    expect(guised.length).toBeGreaterThan(10);
    expect(guised.filter(({ where }) => !ofPeople.has(where.slice(0, 12)))).toEqual([]);
  });
});

describe('changing a part', () => {
  const inputs = { terrain: 'marshland', hour: 14, weather: 8, camped: false };
  const rolls = upTo(40).map((seed) =>
    roll('rollMarshEncounter', inputs, { reaction: 1 }, { seed: `${seed}` }),
  );

  test('offering food changes the reason, and leaves the place and the first sentence', () => {
    for (const before of rolls) {
      const after = rerun(library, before, { ...inputs, situation: [{ label: 'food', value: 500 }] }, 'b');
      const [was, now] = [before, after].map(({ result }) => sentences(result.doing));
      expect([after.result.where, now[0]]).toEqual([before.result.where, was[0]]);
      expect(now[1]).not.toBe(was[1]);
      expect(hasMoved(library, after)).toBe(false);
    }
  });

  test('a new motive changes what they are doing, and leaves the place', () => {
    for (const before of rolls.filter(({ result }) => result.motive)) {
      const total = ['food or water', 'food'].includes(before.result.motive) ? 6 : 1;
      const { result } = revise(library, before, { path: 'motive', seed: 'b', total });
      expect(result.where).toBe(before.result.where);
      expect(sentences(result.doing)[0]).not.toBe(sentences(before.result.doing)[0]);
    }
  });

  test('no line outlasts the rain that it spoke of', () => {
    const wet = rolls.filter(({ result }) => /\brain\b/i.test(result.where));
    expect(wet.length).toBeGreaterThan(5);
    for (const before of wet) {
      const { result } = rerun(library, before, { ...inputs, weather: 1 }, 'b');
      expect(`${result.where} ${result.doing}`).not.toMatch(/\brain\b/i);
    }
  });
});

test('hours spent in the city end in a scene of the hour at which they stop', () => {
  for (const seed of upTo(30)) {
    const inputs = { ward: 1, hours: 1, time: 5 * 60, weather: 4 };
    const { result } = roll('spendHours', inputs, { 'hour/1/check': 1 }, { seed: `${seed}` });
    expect(result.encounter.where).not.toMatch(/night|dark|lamp|asleep|small hours/i);
  }
});

test('a patrol that was called is answering the call', () => {
  for (const seed of upTo(30))
    expect(unrecorded('callPatrol', { ward: 1 }, { seed: `${seed}` }).encounter.doing).toMatch(
      /alarm|disturbance/,
    );
});

describe('with other tables', () => {
  const met = (tables, seed = 'own') =>
    unrecorded('rollMarshEncounter', { terrain: 'ocean' }, { library: shippedWith(...tables), seed });
  const shark = evenTable('ocean', [
    { text: 'Bog shark', creature: { hd: '3', number: '1', kind: 'animal' } },
  ]);

  test('a referee’s own creature goes by its kind', () => {
    expect(sentences(met([shark]).doing)).toHaveLength(2);
  });

  test('a motive that no row knows is given in its own words, and a strange reaction gets no reason', () => {
    const tables = [
      shark,
      evenTable('simple-motive', ['looking for its mother']),
      evenTable('reaction', ['Sulks']),
    ];
    expect(met(tables).doing).toBe('Looking for its mother.');
  });

  test('a referee’s own rows are read by their conditions, in any letter case', () => {
    const rows = [
      'Bog Shark, sea or river, not night: (It circles/They circle).',
      'forest: Climbing.',
      'not sea: No.',
    ];
    for (const seed of upTo(10))
      expect(met([shark, evenTable('doing-beasts', rows)], `${seed}`).doing).toMatch(/^It circles\. [A-Z]/);
  });

  test('an encounter that was rolled without these tables has no scene, and can still be changed', () => {
    const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-encounters'));
    const old = record(earlier, { roller: 'rollCityEncounter', inputs: { ward: 1 }, seed: 'a' });
    expect([old.result.where, old.result.doing]).toEqual([undefined, undefined]);
    expect(hasMoved(library, old)).toBe(false);
  });
});
