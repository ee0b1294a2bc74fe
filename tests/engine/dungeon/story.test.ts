import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, record, revise, rollLevel } from '../../../src/engine';
import { nameFor, thinks } from '../../../src/engine/creatures';
import { readStory } from '../../../src/engine/dungeon/story-row';
import { wallOf } from '../../../src/engine/dungeon/plan';
import { hasMoved, rerun } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { upTo } from '../../support/rolls';

const level = (seed, inputs = {}, from = library) =>
  rollLevel(from, createDice(`${seed}`), { level: 2, rooms: 20, ...inputs });
const recorded = (seed, inputs = {}, from = library) =>
  record(from, { roller: 'rollLevel', inputs: { level: 2, rooms: 20, ...inputs }, seed: `${seed}` });

const sentencesOf = (text) => text.split(/(?<=[.!?]) /);
const roomsNamedIn = (text) => [...text.matchAll(/\broom (\d+)/gi)].map(([, room]) => Number(room));
const chiefRoom = ({ rooms }) => rooms.findIndex(({ monster }) => monster?.named) + 1;
const linksIn = ({ rooms }) =>
  rooms.flatMap(({ links = [] }, index) => links.map((link) => ({ ...link, room: index + 1 })));

/** Returns the rooms that can be walked to from the stairs up, through the doors that `passes` accepts. */
function reached({ areas, doors, stairs }, passes) {
  const seen = new Set([stairs.find(({ way }) => way === 'up').area]);
  for (const area of seen)
    for (const [index, { between }] of doors.entries())
      if (between.includes(area) && passes(index, area)) between.forEach((other) => seen.add(other));
  return [...seen].map((area) => areas[area].room);
}

function expectTrueCast(made) {
  const { story, rooms } = made;
  expect(sentencesOf(story)).toHaveLength(3);
  const monsters = rooms.flatMap(({ monster }) => monster ?? []);
  expect(monsters.filter(({ named }) => named)).toHaveLength(Math.min(1, monsters.length));
  const now = sentencesOf(story)[2];
  if (monsters.length === 0) return expect(now).toMatch(/Nobody|no tenant/);

  const chief = rooms[chiefRoom(made) - 1].monster;
  expect(now).toContain(`${nameFor(chief, 1)} ${chief.named.name}`);
  expect(now).toContain(chief.named.want);
  expect(roomsNamedIn(now)).toEqual([chiefRoom(made)]);
  const isNamed = (monster) => [1, 2].some((count) => now.includes(nameFor(monster, count)));
  if (!now.includes(' and others')) expect(monsters.filter((monster) => !isNamed(monster))).toEqual([]);
  expect(monsters.some(({ rival }) => rival)).toBe(monsters.length > 1);
  for (const monster of monsters.filter(({ named }) => !named)) {
    const { part, rival, count } = monster;
    expect(part).toMatch(new RegExp(`^The ${nameFor(monster, count)} .*\\.$`));
    const foe = rooms[rival - 1]?.monster;
    if (rival) {
      expect(foe).not.toBe(monster);
      expect(part).toContain(`the ${nameFor(foe, foe.count)} in room ${rival}`);
    } else if (roomsNamedIn(part).length > 0) {
      expect(part).toContain(`${chief.named.name} (room ${chiefRoom(made)})`);
      expect(thinks(chief)).toBe(true);
    }
  }
}

const DOOR_WORDS = { locked: 'locked door', portcullis: 'portcullis', secret: 'secret door' };

function expectTrueLinks(made) {
  const { plan, rooms } = made;
  const links = linksIn(made);
  const goal = plan.areas.find((area) => area.goal)?.room ?? rooms.length;
  expect(rooms.flatMap(({ payoff }, index) => (payoff ? index + 1 : []))).toEqual([goal]);
  for (const { links = [], payoff, secret } of rooms) {
    const extras = [...links.map(({ text }) => text), ...(payoff ? [payoff] : [])];
    expect(extras.length).toBeLessThan(2);
    if (extras.length > 0) expect(secret.endsWith(extras[0])).toBe(true);
  }
  for (const { kind, text, room, to, door } of links) {
    expect(roomsNamedIn(text)).toEqual([to]);
    expect(to).not.toBe(room);
    const partner = { key: ['lock', 'locker'], lock: ['key'], locker: ['key'] }[kind];
    if (partner) {
      const other = links.find((link) => link.room === to);
      expect(partner).toContain(other.kind);
      expect([other.to, other.door]).toEqual([room, door]);
    }
    if (kind === 'warning') {
      expect(rooms[to - 1].trap).toBeDefined();
      if (plan.areas.length > 0)
        expect(reached(plan, (_, area) => plan.areas[area].room !== to)).toContain(room);
    }
    if (door === undefined) continue;
    const at = plan.doors[door];
    const beside = plan.areas.findIndex((area) => area.room === (kind === 'lock' ? room : to));
    expect(at.between).toContain(beside);
    expect(at.kind === 'secret').toBe(kind === 'clue');
    expect(text).toContain(`the ${DOOR_WORDS[at.kind]} in the ${wallOf(plan.areas[beside], at)} wall`);
    if (kind !== 'lock') expect(reached(plan, (index) => index !== door)).toContain(room);
  }
}

function expectTrue(made) {
  expectTrueCast(made);
  expectTrueLinks(made);
  const texts = [made.story, ...made.rooms.flatMap(({ monster, secret }) => [monster?.part, secret])];
  expect(texts.join(' ')).not.toMatch(/<\w+[|>]|\(\w*\/|undefined/);
}

describe('a new level', () => {
  test.each([{}, { creatures: 'marsh' }, { mapless: true }])('is true to its dice, with %o', (inputs) => {
    for (const seed of upTo(60))
      expectTrue(level(seed, { level: 1 + (seed % 9), rooms: [1, 2, 5, 12, 24][seed % 5], ...inputs }));
  });

  test('is true to its dice with 200 rooms, and has links all through', () => {
    const made = level('large', { rooms: 200 });
    expectTrue(made);
    for (const kind of ['key', 'clue', 'warning'])
      expect(linksIn(made).some((link) => link.kind === kind && link.room > 100)).toBe(true);
  });

  test('names a thinker if it has one', () => {
    for (const made of upTo(60).map((seed) => level(seed, { rooms: 6 }))) {
      const monsters = made.rooms.flatMap(({ monster }) => monster ?? []);
      expect(monsters.some((monster) => monster.named && thinks(monster))).toBe(monsters.some(thinks));
    }
  });

  test('of 20 rooms has a few links of each kind, mostly in rooms with no monster', () => {
    const levels = upTo(40).map((seed) => level(seed));
    const found = levels.flatMap((made) =>
      linksIn(made).map(({ kind, room }) => ({ kind, isHeld: !!made.rooms[room - 1].monster })),
    );
    for (const kind of ['key', 'clue', 'warning']) {
      const those = found.filter((link) => link.kind === kind);
      expect(those.length / levels.length).toBeGreaterThan(1);
      expect(those.filter(({ isHeld }) => isHeld).length / those.length).toBeLessThan(0.25);
    }
  });

  test('has no key that lies behind the doors of other keys in a ring', () => {
    for (const made of upTo(40).map((seed) => level(seed))) {
      let keys = linksIn(made).filter(({ kind, door }) => kind === 'key' && door !== undefined);
      for (let round = keys.length; round > 0; round--) {
        const rooms = reached(made.plan, (index) => keys.every(({ door }) => door !== index));
        keys = keys.filter(({ room }) => !rooms.includes(room));
      }
      expect(keys).toEqual([]);
    }
  });

  test('shows no sign of a trap or a trick on a floor that is under water', () => {
    const flooded = upTo(40).flatMap((seed) => level(seed).rooms.filter((room) => room.flooded));
    const signs = flooded.flatMap(({ trap, trick }) => (trap ?? trick)?.sign ?? []);
    expect(signs.length).toBeGreaterThan(5);
    expect(signs.join(' ')).not.toMatch(/\b(floor|mat)\b/);
  });

  test('has the founder that its name has, and no other', () => {
    const founders = library.table('dungeon-founder').rows.map(({ text }) => text.toLowerCase());
    for (const { name, story } of upTo(100).map((seed) => level(seed, { rooms: 1 }))) {
      const among = (text) => founders.filter((founder) => text.toLowerCase().includes(founder));
      expect(among(story)).toEqual(among(name));
    }
  });

  test('under another is told as a lower part of it', () => {
    expect(level(1, { name: 'The Sink', kind: 'Gaol' }).story).toContain('these lower rooms');
    expect(level(1).story).toContain('these rooms');
  });

  test('has a priest if it is a temple, and a general story if its kind has none', () => {
    for (const seed of upTo(20))
      expect(sentencesOf(level(seed, { kind: 'Temple' }).story)[2]).toContain('priest');
    const { throws, result } = recorded(1, { kind: 'Burrow' });
    expect(throws.map(({ table }) => table)).toContain('dungeon-stories');
    expectTrue(result);
  });
});

describe('the tables', () => {
  test('have at least five whole stories for each kind', () => {
    const tables = [...library.tables.values()].filter(({ id }) => id.endsWith('-stories'));
    expect(tables).toHaveLength(library.table('dungeon-kind').rows.length + 1);
    for (const { rows, avoidRepeats } of tables) {
      expect([rows.length >= 5, avoidRepeats]).toEqual([true, true]);
      for (const story of rows.map(({ text }) => readStory(text))) {
        expect(Object.keys(story)).toHaveLength(9);
        expect(sentencesOf(story.past)).toHaveLength(2);
        expect(story.past).toMatch(/<here>.*<founder|<founder.*<here>/);
      }
    }
  });

  test('have one piece of advice for each trap', () => {
    const phrases = library.table('trap-advice').rows.map(({ text }) => text.split(':')[0].toLowerCase());
    for (const { text } of library.table('dungeon-traps').rows)
      expect(
        phrases.filter((phrase) => text.toLowerCase().includes(phrase)),
        text,
      ).toHaveLength(1);
  });

  test('may be the referee’s own plain lines', () => {
    const own = shippedWith(
      evenTable('burrow-stories', ['Moles dug it. The moles left']),
      evenTable('dungeon-traps', ['A bucket stands on the door.']),
    );
    const levels = upTo(10).map((seed) => level(seed, { kind: 'Burrow' }, own));
    for (const made of levels) {
      expect(made.story).toMatch(/^Moles dug it\. The moles left\. \p{Lu}/u);
      expectTrueCast(made);
      expect(JSON.stringify(made)).not.toMatch(/<\w+[|>]/);
    }
    const warnings = levels.flatMap(linksIn).filter(({ kind }) => kind === 'warning');
    expect(warnings.length).toBeGreaterThan(0);
    for (const { text } of warnings) expect(text).toContain('without a pole');
  });
});

describe('a revision', () => {
  test('of any throw leaves everything true, and able to be revised again', () => {
    for (const seed of upTo(12)) {
      const dice = createDice(`changes ${seed}`);
      const any = (items) => items[dice.choose('any', 'Any', items)];
      let roll = recorded(seed, { rooms: [4, 9, 16][seed % 3] });
      for (const step of upTo(25)) {
        const room = `room/${any(upTo(roll.result.rooms.length))}`;
        const own = roll.throws.filter(({ path }) => /^(story|links)|\/_/.test(path));
        const rows = roll.throws.filter(({ path }) => /(words|monster|trap|named|rival)$/.test(path));
        const change = any([
          { path: room },
          { path: `${room}/monster` },
          { path: any(['plan', 'kind', 'name', 'story']) },
          { path: any(own).path },
          ...[any(rows)].map(({ path, dice }) => ({
            path,
            total: any(upTo(Number(dice.slice(2)))),
            picked: true,
          })),
        ]);
        roll = revise(library, roll, { ...change, seed: `${seed} ${step}` });
        expectTrue(roll.result);
        expect(hasMoved(library, roll), JSON.stringify(change)).toBe(false);
      }
    }
  }, 60_000);

  test('of one room keeps the story, the named one, and every link and part that is still true', () => {
    for (const seed of upTo(10)) {
      const before = recorded(seed, { rooms: 14 });
      const was = before.result;
      for (const room of upTo(14).filter((room) => room !== chiefRoom(was))) {
        const now = revise(library, before, { path: `room/${room}`, seed: `${seed} ${room}` }).result;
        expect(sentencesOf(now.story).slice(0, 2)).toEqual(sentencesOf(was.story).slice(0, 2));
        expect(now.rooms[chiefRoom(was) - 1]?.monster.named).toEqual(
          was.rooms[chiefRoom(was) - 1]?.monster.named,
        );
        const apart = linksIn(was).filter((link) => link.room !== room && link.to !== room);
        expect(linksIn(now)).toEqual(expect.arrayContaining(apart));
        const changed = was.rooms.filter(
          ({ monster }, index) =>
            index !== room - 1 && monster?.rival !== room && monster?.part !== now.rooms[index].monster?.part,
        );
        // One other group takes up a quarrel, if the only one has gone.
        expect(changed.length).toBeLessThanOrEqual(was.rooms[room - 1].monster?.rival ? 1 : 0);
      }
    }
  }, 60_000);

  test('that puts a monster in a room gives it a part', () => {
    const before = recorded(3);
    const placed = { 2: { monster: { table: 'dungeon-monsters-1', row: 'skeleton' } } };
    const { result } = rerun(library, before, { ...before.inputs, placed }, { seed: 'placed' });
    expect(result.rooms[1].monster.part).toMatch(/^The skeleton/);
    expectTrue(result);
  });

  test('lets the referee pick who has the name, and where a key lies', () => {
    const before = recorded(5);
    const pickOther = (roll, { path, options, total }) => {
      const other = total === 1 ? 2 : 1;
      const { result } = revise(library, roll, { path, total: other, picked: true, seed: 'pick' });
      return { result, room: roomsNamedIn(options[other - 1])[0] };
    };
    const named = pickOther(
      before,
      before.throws.find(({ path }) => path === 'story/named'),
    );
    expect(chiefRoom(named.result)).toBe(named.room);
    const key = pickOther(
      before,
      before.throws.find(({ path }) => path === 'links/box-1/key'),
    );
    expect(linksIn(key.result).find(({ kind }) => kind === 'locker').to).toBe(key.room);
  });

  test('keeps a story whose row has been reworded since', () => {
    const mine = (text) => shippedWith(evenTable('burrow-stories', [text]));
    const [then, now] = [mine('Moles dug it. They left.'), mine('Voles dug it. They died.')];
    const before = recorded(1, { kind: 'Burrow' }, then);
    expect(hasMoved(now, before)).toBe(false);
    expect(revise(now, before, { path: 'room/2', seed: 'a' }).result.story).toMatch(/^Moles/);
    expect(revise(now, before, { path: 'story/row', seed: 'a' }).result.story).toMatch(/^Voles/);
  });
});

test('a level rolled without these tables has no story, and gains none from a reroll', () => {
  const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-stories'));
  for (const rooms of [1, 12]) {
    const before = recorded(1, { rooms }, earlier);
    expect(hasMoved(library, before)).toBe(false);
    const after = revise(library, before, { path: 'room/1', seed: 'again' });
    for (const { result } of [before, after])
      expect(JSON.stringify(result)).not.toMatch(/"(story|links|payoff|part|named)"/);
  }
});

test('a story changes nothing that the same seed stocks', () => {
  const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-stories'));
  const stock = ({ rooms }) =>
    rooms.map(({ monster, treasure, trap }) => [monster?.hitPoints, treasure, trap]);
  expect(stock(level(7))).toEqual(stock(level(7, {}, earlier)));
});
