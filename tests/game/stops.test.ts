import { describe, expect, test } from 'vitest';
import { addPage } from '../../src/game/binder';
import { addEvent } from '../../src/game/calendar';
import { askForTrade } from '../../src/game/city/trades';
import { SPENDING } from '../../src/game/city/wards';
import { roll } from '../../src/game/core';
import { TURN } from '../../src/game/dungeon/keys';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo } from '../../src/game/dungeon/walk';
import { delve } from '../../src/engine/dungeon/delve';
import { createDice } from '../../src/engine';
import { passDaysInTown, purseOf, restOn } from '../../src/game/ledger';
import { DAYS_IN_TOWN, isInTown } from '../../src/game/ledger/town';
import { setFood, travelTo } from '../../src/game/marsh/journeys';
import { march, travelOn } from '../../src/game/marsh/marching';
import { setMarching, setRoute } from '../../src/game/marsh/routes';
import { addMember, editMember } from '../../src/game/party/members';
import { rosterOf } from '../../src/game/party/roster';
import { wound } from '../../src/game/party/wounds';
import { rollMarshMap } from '../../src/game/region/mapping';
import { setClock } from '../../src/game/weather';
import { InMemoryGame } from '../support/in-memory-game';
import { library } from '../support/library';
import { at, eventsIn, lastRoll, quiet, withEvents } from './timing';

describe('a march', () => {
  test('stops at the minute of an event, and goes on with no second check and the same miles', () => {
    const [whole, parted] = [withEvents(), withEvents('day 1, 9:30 am: a horn')];
    for (const top of [whole, parted]) {
      top.play(setRoute([{ terrain: 'marshland', hexes: 9 }]));
      top.play(march('period'), quiet);
    }
    expect([parted.world.clock.time, eventsIn(parted)]).toEqual([at(1, 9.5), ['a horn']]);
    const first = lastRoll(parted);
    parted.play(march('period'), quiet);
    const second = lastRoll(parted);
    expect(parted.world.clock.time).toBe(at(1, 12));
    expect(second.throws.filter(({ path }) => path.endsWith('check'))).toEqual([]);
    expect(first.result.miles + second.result.miles).toBeCloseTo(lastRoll(whole).result.miles);
  });

  test.each([8, 10])('keeps an encounter that is due at 10 am when it is stopped at %i am', (hour) => {
    const top = withEvents(`day 1, ${hour} am: a horn`);
    top.play(march('day'), { 'period/1/check': 1, 'period/1/hour': 5 });
    expect([top.world.clock.time, lastRoll(top).result.encounter]).toEqual([at(1, hour), undefined]);
    top.play(march('day'), quiet);
    expect(top.world.clock.time).toBe(at(1, 10));
    expect(lastRoll(top).result.encounter).toBeDefined();
  });

  test('in camp eats once on a day that an event divides', () => {
    const top = withEvents('day 1, 3 pm: a horn');
    top.play(setFood(10));
    top.play(setMarching('camped'));
    top.play(march('day'), quiet);
    expect([top.world.clock.time, top.world.marsh.food]).toEqual([at(1, 15), 9]);
    top.play(march('day'), quiet);
    expect([top.world.clock.time, top.world.marsh.food]).toEqual([at(2, 6), 9]);
  });

  test('of many days ends at an event on a page, which counts from the day on which it was written', () => {
    const top = withEvents();
    top.play(rollMarshMap({ columns: 20, rows: 14 }));
    top.play((context) => void addPage(context, 'The smith', 'in 2 days: plate is ready'));
    top.play(
      travelTo(
        [
          [1, 1],
          [20, 1],
          [1, 1],
        ],
        true,
      ),
      quiet,
    );
    expect([top.world.clock.time, eventsIn(top)]).toEqual([at(3, 6), ['plate is ready']]);
    top.play(travelOn, quiet);
    expect(top.world.clock.time).toBeGreaterThan(at(3, 6));
  });

  test('stores no stop when there is no event', () => {
    const top = withEvents();
    top.play(march('period'));
    expect(lastRoll(top).inputs).not.toHaveProperty('stop');
  });
});

describe('hours in a ward', () => {
  test('stop partway through an hour, and the unspent hours end when the whole would have', () => {
    const top = withEvents('day 1, 8:20 am: a bell', 'day 1, 8:40 am: another');
    const checks = [];
    const spend = (hours) => {
      top.play(roll(SPENDING, { ward: 1, hours }), quiet);
      checks.push(...lastRoll(top).throws.flatMap(({ label }) => /hour from (\d+)/.exec(label)?.[1] ?? []));
      return [top.world.clock.time, top.world.city.hoursLeft];
    };
    expect(spend(5)).toEqual([at(1, 8) + 20, 3]);
    expect(spend(3)).toEqual([at(1, 8) + 40, 3]);
    expect(spend(3)).toEqual([at(1, 11), undefined]);
    expect(checks).toEqual(['6', '7', '8', '9', '10']);
  });

  test('that a search has yet to spend stay in the panel', () => {
    const top = withEvents('in 20 minutes: a bell');
    top.play(askForTrade(1, 4, 'tavern'));
    expect([top.world.clock.time, top.world.city.hoursLeft]).toEqual([at(1, 6) + 20, 4]);
    expect(top.rows.at(-2).display.headline).toBe('No tavern found yet');
  });
});

describe('days in town', () => {
  const onePointADay = Object.fromEntries(
    Array.from({ length: 14 }, (_, day) => [`healing/1/${day + 1}`, 1]),
  );

  function resting(...events) {
    const top = withEvents(...events);
    top.play(addMember('Brann'));
    top.play(addMember('Tam'));
    const [brann, tam] = rosterOf(top.view).members;
    top.play(editMember(brann.record.id, { hp: 40 }));
    top.play(editMember(tam.record.id, { role: 'porter', wage: 1 }));
    top.play(wound({ member: brann.key }, 30));
    top.play(setClock(at(1, 14)));
    top.play(passDaysInTown(14), onePointADay);
    return top;
  }

  const standing = (top) => [top.world.clock.time, rosterOf(top.view).members[0].damage, purseOf(top.view)];

  test('heal and cost only the whole days before an event', () => {
    const top = resting('day 7: the flood');
    const [time, damage, purse] = standing(top);
    expect([time, damage, top.world.ledger.stoppedRest.days]).toEqual([at(7, 6), 25, 9]);
    expect(purse).toBeCloseTo(-(5 + 5 / 30), 1);
  });

  test('heal and cost the same in fifteen pieces as in one', () => {
    const top = resting('every day: the bell');
    while (top.world.ledger.stoppedRest) top.play(restOn, onePointADay);
    expect(eventsIn(top)).toHaveLength(14);
    expect(standing(top)).toEqual(standing(resting()));
    expect(standing(top).slice(0, 2)).toEqual([at(15, 14), 16]);
  });

  test('in the wild need their lodging vouched for only once', () => {
    const top = withEvents('day 3: the flood');
    top.play(march('period'), quiet);
    top.play(roll(DAYS_IN_TOWN, { days: 5 }));
    expect(isInTown(top.view)).toBe(false);
    top.play(restOn);
    expect(top.world.clock.time).toBe(at(6, 12));
  });

  test('can be taken up again some hours later, but not a day later', () => {
    const top = resting('day 7: the flood');
    top.play(setClock(at(7, 23)));
    expect(top.world.ledger.stoppedRest.days).toBe(9);
    top.play(setClock(at(8, 6)));
    expect(top.world.ledger.stoppedRest).toBeUndefined();
  });
});

describe('below ground', () => {
  test('a turn is played to its end', () => {
    const top = withEvents('in 4 minutes: the tide');
    top.play(roll(TURN, { level: 1 }));
    expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 6) + 10, ['the tide']]);
  });

  test('a walk through new rooms ends with the turn in which an event falls', () => {
    const top = new InMemoryGame('a level');
    top.play(roll(LEVEL, { level: 1, rooms: 8 }));
    top.play(addEvent('in 4 minutes: the tide'));
    top.play(walkTo(top.rows[0].id, 8));
    expect(lastRoll(top).inputs.steps.filter(({ isNew }) => isNew).length).toBeGreaterThan(1);
    expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 6) + 10, ['the tide']]);
  });

  test('the turns that are cut from a long passage are counted on the next walk', () => {
    const walk = { doing: 'walk', level: 1, time: 0, weather: 1, party: { move: 1 } };
    const feetInTurn = library.rules('delve').feetPerInch;
    const steps = [
      { level: 1, feet: 3 * feetInTurn },
      { level: 1, feet: 0 },
    ];
    const stopped = delve(library, createDice('calm'), { ...walk, steps, stop: 5 });
    expect(stopped).toMatchObject({ time: 10, reached: 1, feet: 2 * feetInTurn });
  });
});
