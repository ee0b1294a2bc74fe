import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record, revise } from '../../src/engine';
import { hasMoved } from '../../src/engine/revise';
import { ROLLERS } from '../../src/engine/rollers';
import { library } from '../support/library';
import { roll, unrecorded } from '../support/rolls';

const between = (min, max) => fc.integer({ min, max });
const shape = (fields) => fc.record(fields, { noNullPrototype: true });
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });

const switches = shape({
  strictChance: fc.boolean(),
  gemGroups: fc.constantFrom(1, 5, 10),
  copperPerGold: fc.constantFrom(50, 100),
  boggedDown: fc.boolean(),
  dailyWeather: fc.boolean(),
});
const party = shape({
  move: between(3, 24),
  charisma: between(3, 18),
  outsiders: fc.boolean(),
  weapons: fc.boolean(),
  members: fc.array(shape({ name: fc.string(), ac: maybe(between(-2, 10)) }), { maxLength: 2 }),
});
const meeting = {
  party: maybe(party),
  situation: maybe(fc.array(shape({ label: fc.string(), value: between(-50, 50) }), { maxLength: 2 })),
};
const ground = {
  terrain: fc.constantFrom('marshland', 'forest', 'agricultural', 'ocean'),
  via: maybe(fc.constantFrom('road', 'water', 'boat')),
  rough: fc.boolean(),
};
const now = { time: between(0, 2000), weather: between(1, 10), switches };
const [level, ward, hour] = [between(1, 20), between(1, 98), between(0, 23)];
const legs = fc.array(shape({ ...ground, hexes: between(0, 3), crossing: fc.boolean() }), {
  minLength: 1,
  maxLength: 3,
});

const hd = between(0, 12);
const blow = { hd, ac: between(-2, 9), damage: fc.constantFrom('1d6', '2d4+1', '0', '10') };
const against = fc.constantFrom('death', 'wands', 'stone', 'breath', 'spells');
const some = (fields) =>
  fc
    .array(shape(fields), { minLength: 1, maxLength: 3 })
    .map((all) => all.map((one, name) => ({ ...one, name: `${name}` })));

const monster = fc
  .string()
  .map((seed) => roll('stockRoom', { level: 2 }, { monster: 1 }, { seed }).result.monster);

const named = (kind, index) => {
  const name = `${kind} ${index}`;
  return { kind, id: name, name, called: name, inNews: name };
};
const CANDIDATES = ['house', 'house', 'temple', 'cult', 'cult'].map(named);
const TARGETS = ['shop', 'shop', 'person', 'lair', 'dungeon', 'village', 'ward', 'ward'].map(named);

const INPUTS = {
  nextRound: now,
  rollFoes: {
    count: between(1, 9),
    sort: fc.constantFrom({ table: 'dungeon-monsters-6', row: 'wizard' }, { name: 'Cultist', hd: '2' }),
  },
  rollAttack: blow,
  rollAttacks: { attacks: some(blow) },
  rollSave: { hd, against },
  rollSaves: {
    savers: some({ hd }),
    against,
    modifier: between(-4, 4),
    damageDice: fc.constantFrom(undefined, '6d6'),
  },
  rollTurning: { level: between(1, 11), undead: some({ hd }) },
  rollPrisoners: {
    captives: fc.array(shape({ people: fc.constantFrom('Saan', 'Gnoll') }), { minLength: 1, maxLength: 3 }),
  },
  rollMorale: { morale: between(2, 12) },
  rollChase: {
    party: shape({ move: between(3, 24), count: between(1, 6) }),
    foes: shape({ move: between(1, 24), count: between(1, 9), thinks: fc.boolean() }),
    ground: fc.constantFrom('open', 'forest', 'below'),
    dropped: maybe(fc.constantFrom('food', 'treasure')),
  },
  rollHoard: { type: fc.constantFrom(...library.treasureTypes.keys()), switches },
  rollMap: { at: fc.constantFrom('magic/1', 'magic/maps-or-items/2/map'), switches },
  rollRoomTreasure: { level, switches },
  stockRoom: { level, switches },
  stockLevel: { level, rooms: between(1, 6), switches },
  rollLevel: { level, rooms: between(1, 6), creatures: maybe(fc.constant('marsh')), switches },
  openDoor: { ...meeting, level, room: between(1, 200), monster },
  meetPerson: { ...meeting, person: monster },
  nextTurn: { ...meeting, ...now, level },
  rollWanderer: { ...meeting, level },
  rollCityEncounter: { ...meeting, ward },
  checkCity: { ...meeting, ward, hour },
  spendHours: { ...meeting, ...now, ward, hours: between(1, 24) },
  rollBuilding: { ward },
  rollVillage: {
    kind: fc.constantFrom('village', 'town'),
    ground: fc.constantFrom(['marsh'], ['water', 'forest'], ['coast', 'fields']),
    people: maybe(fc.constantFrom('Togmu', 'Goblin')),
    nearby: maybe(fc.constant({ lair: 'the troll lair', neighbour: 'Eelwick' })),
  },
  rollKeeper: { what: fc.constantFrom('Tavern', 'Mint') },
  rollPremises: { ward, what: fc.constantFrom('Tavern', 'Bowyer', 'Private residence', 'Mint') },
  seekTrade: { ...meeting, ...now, ward, hours: between(1, 24), trade: fc.constantFrom('Tavern', 'Bowyer') },
  rollPerson: {
    people: fc.constantFrom('Saan', 'Emberi', 'Goblin'),
    motive: maybe(fc.constantFrom('food', 'alliances or enmities', 'spite')),
    trade: maybe(fc.constantFrom('Armorer', 'Garrison', 'Mint')),
    isHostile: fc.boolean(),
    isClassed: fc.boolean(),
  },
  rollTownNews: {
    days: fc.integer({ min: 1, max: 365 }),
    isVillage: fc.boolean(),
    neighbours: some({
      id: fc.uuid(),
      name: fc.string(),
      want: fc.string(),
      standing: fc.integer({ min: -20, max: 20 }),
    }),
  },
  rollRumour: {
    subjects: some({
      kind: fc.constantFrom('lair', 'room', 'hoard', 'person', 'place'),
      details: maybe(fc.dictionary(fc.constantFrom('rolled', 'thinkers', 'prize', 'door'), fc.string())),
      what: fc.string(),
      where: fc.string(),
    }),
  },
  chooseRumour: { rumours: some({ text: fc.string() }) },
  rollFactions: { factions: fc.subarray(CANDIDATES, { minLength: 1 }), targets: fc.subarray(TARGETS) },
  rollGoal: {
    faction: fc.constantFrom(...CANDIDATES),
    targets: fc.subarray(TARGETS),
    needsResources: fc.boolean(),
    others: fc.subarray(CANDIDATES),
  },
  rollFactionTurn: { resources: between(0, 4), rivalResources: between(0, 4) },
  rollFactionWeek: {
    factions: some({
      called: fc.string(),
      resources: between(0, 2),
      rivalResources: between(0, 2),
      marks: between(0, 1),
      needs: between(2, 5),
      signs: fc.subarray(['A first sign.', 'A second sign.']),
      told: fc.subarray(['A first sign.']),
    }),
  },
  callPatrol: { ...meeting, ward },
  rollMarshEncounter: { ...meeting, ...ground, hour: maybe(hour), camped: fc.boolean() },
  checkMarsh: { ...meeting, ...ground, hour },
  travel: {
    ...meeting,
    ...ground,
    ...now,
    until: fc.constantFrom('period', 'day', 'arrival'),
    marching: fc.constantFrom('usual', 'marching', 'camped'),
    route: maybe(shape({ legs, leg: fc.constant(0), miles: between(0, 5) })),
    rerolls: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]),
  },
  trek: { ...meeting, ...ground, ...now, until: fc.constantFrom('period', 'day'), forages: fc.boolean() },
  delve: {
    ...meeting,
    ...now,
    level: between(1, 12),
    doing: fc.constantFrom('walk', 'turn', 'rest', 'search', 'listen', 'force'),
    steps: fc.array(
      shape({ level: between(1, 12), feet: between(0, 400), isNew: fc.boolean(), hasTrap: fc.boolean() }),
      { maxLength: 5 },
    ),
    secrets: fc.subarray([1, 2, 3]),
  },
  restDays: {
    ...now,
    days: between(1, 30),
    wounded: fc.array(shape({ name: fc.constant('Brann'), damage: between(1, 20) }), { maxLength: 3 }),
  },
  rollWeather: { from: maybe(between(1, 10)) },
  passTime: { ...now, to: between(0, 6000), jump: fc.boolean() },
  rollInitiative: {},
  rollTable: { table: fc.constantFrom(...library.tables.keys()) },
  rollDice: { dice: fc.constantFrom('3d6', '2d6+1', '1d6x1000', 'd%', '4d6kh3', '1d4-1d4', '1d100/2') },
};

/** Every object in `value`, at any depth. */
const partsOf = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : [];

/** The least and most hit points of a group's members, a classed person or a squad. */
function hitPointRange({ troop, level = troop?.level, hd, hdPlus = 0, creature }) {
  if (level) return [level, level * 8];
  if (hd === undefined) return [1, 6];
  if (hd === 0) return [1, 4];
  // Only the dungeon's monsters have an armour class, and their hit dice are d6s.
  const sides = creature.ac === undefined ? 8 : 6;
  return [Math.max(1, Math.ceil(hd) + hdPlus), Math.round(hd * sides) + hdPlus];
}

function expectHitPointsToFit(result) {
  for (const part of partsOf(result).filter(({ hitPoints }) => hitPoints)) {
    const [least, most] = hitPointRange(part);
    expect(part.hitPoints.filter((points) => !(points >= least && points <= most))).toEqual([]);
    if (part.count) expect(part.hitPoints.length + (part.classed?.length ?? 0)).toBe(part.count);
  }
}

function expectFacesKept(before, after, isChanged) {
  const earlier = new Map(before.throws.map((made) => [made.path, made]));
  const strayed = after.throws.filter(({ path, dice, faces }) => {
    const was = earlier.get(path);
    // A level's links and its story move to another room when they would no longer be true.
    const isMended = /^(links|story)\/|\/rival$/.test(path) && was?.options !== undefined;
    // A faction that is picked for one place of a roll must leave any other.
    const isDisplaced =
      /^faction-\d\/name$/.test(path) && after.throws.some((one) => one.set && one.reads === was?.reads);
    return (
      !isChanged(path) &&
      !isMended &&
      !isDisplaced &&
      was?.dice === dice &&
      String(was.faces) !== String(faces)
    );
  });
  expect(strayed).toEqual([]);
}

test('every roller has inputs here', () => {
  expect(Object.keys(INPUTS).sort()).toEqual(Object.keys(ROLLERS).sort());
});

describe.each(Object.keys(INPUTS))('%s', (roller) => {
  const always = (holds) => {
    const property = fc.property(shape(INPUTS[roller]), fc.nat(), fc.nat(), (inputs, number, pick) => {
      const seed = `seed ${number}`;
      holds(record(library, { roller, inputs, seed }), { inputs, seed, pick });
    });
    fc.assert(property, { seed: 5, numRuns: 40, unbiased: true });
  };

  test('recorded and unrecorded rolls agree for a seed', () => {
    always((made, { inputs, seed }) => expect(unrecorded(roller, inputs, { seed })).toEqual(made.result));
  });

  test('a roll survives JSON, and has not moved when it is replayed', () => {
    always((made) => {
      const stored = JSON.parse(JSON.stringify(made));
      expect(stored).toStrictEqual(made);
      expect(hasMoved(library, stored)).toBe(false);
    });
  });

  test('hit points fit hit dice, and there is one set for each head', () => {
    always(({ result }) => expectHitPointsToFit(result));
  });

  test('a reroll changes no throw outside its path, and leaves the old roll as it was', () => {
    always((made, { pick }) => {
      if (made.throws.length === 0) return;
      const names = made.throws[pick % made.throws.length].path.split('/');
      const path = names.slice(0, 1 + ((pick >> 8) % names.length)).join('/');
      const before = JSON.stringify(made);
      const after = revise(library, made, { path, seed: 'again' });
      expectFacesKept(made, after, (other) => `${other}/`.startsWith(`${path}/`));
      expectHitPointsToFit(after.result);
      expect(JSON.stringify(made)).toBe(before);
    });
  });

  test('a set total is used, changes no other throw, and replays', () => {
    always((made, { pick }) => {
      // Early throws decide the most, and a 1 is what passes a check.
      const target = made.throws[pick % Math.min(made.throws.length, pick % 3 ? 4 : Infinity)];
      if (!target) return;
      const { path, dice, needs } = target;
      const total = needs ? 1 : unrecorded('rollDice', { dice }, { seed: `${pick}` }).total;
      const after = revise(library, made, { path, seed: 'again', total });
      expect(after.throws.find((one) => one.path === path)).toMatchObject({ total, set: 'typed' });
      expectFacesKept(made, after, (other) => other === path);
      expectHitPointsToFit(after.result);
      expect(hasMoved(library, after)).toBe(false);
    });
  });
});
