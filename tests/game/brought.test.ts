import { expect, test } from 'vitest';
import { addPage } from '../../src/game/binder';
import { addEvent } from '../../src/game/calendar';
import { bringBackSession, deleteSession, newSession } from '../../src/game/campaign/sessions';
import { SPENDING } from '../../src/game/city/wards';
import { bringBack, deleteEntry, rerollThrow, roll, setTotal } from '../../src/game/core';
import { redoLastUndone, undoNewest } from '../../src/game/core/undo';
import { passDaysInTown } from '../../src/game/ledger';
import { setClock } from '../../src/game/weather';
import { InMemoryGame } from '../support/in-memory-game';
import { at, eventsIn, quiet, withEvents } from './timing';
import { restore } from '../support/restore';

const idsOfRows = (top) => top.rows.map(({ id }) => id);

/** Returns a campaign that has rested until two events, with the id of that rest. */
function rested() {
  const top = withEvents('day 3: the flood', 'day 3: rent');
  top.play(passDaysInTown(7));
  return [top, top.world.clock.movedBy];
}

test('after a reload, one Undo takes back a rest with what it brought, and Redo returns the same entries', () => {
  const [top] = rested();
  const rows = idsOfRows(top);
  expect(top.play(undoNewest()).label).toBe('In town: 2 days of rest');
  expect([top.world.clock.time, top.rows.length]).toEqual([at(1, 6), 2]);
  top.play(redoLastUndone);
  expect([top.world.clock.time, idsOfRows(top)]).toEqual([at(3, 6), rows]);
});

test('an event on a page fires only once after Undo, a reload and Redo', () => {
  const top = withEvents();
  top.play((context) => void addPage(context, 'The smith', 'in 2 days: plate is ready'));
  top.play(passDaysInTown(7));
  top.undo();
  top.play(redoLastUndone);
  top.play(passDaysInTown(7));
  expect([top.world.clock.time, eventsIn(top)]).toEqual([at(10, 6), ['plate is ready']]);
});

test('deleting the cause says what went with it, and Bring back returns it all', () => {
  const [top, rest] = rested();
  const rows = idsOfRows(top);
  expect(top.play(deleteEntry(rest)).notice.text).toMatch(/entries that its time brought went with it/);
  expect(eventsIn(top)).toEqual([]);
  top.play(bringBack(rest));
  expect(idsOfRows(top)).toEqual(rows);
});

test('a rest that is brought back passes no time if it would jump an event that was written since', () => {
  const [top, rest] = rested();
  top.play(deleteEntry(rest));
  top.play(addEvent('day 2: a duel'));
  top.play(bringBack(rest));
  expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 6), []]);
  top.play(rerollThrow(rest, 'weather'));
  expect(top.world.clock.time).toBe(at(1, 6));
});

test('later moves that are taken back take their events, and a row that is only taken out of the log leaves them', () => {
  const top = withEvents('day 3: the flood');
  top.play(setClock(at(2, 6)));
  const first = top.world.clock.movedBy;
  top.play(setClock(at(3, 6)));
  const second = top.world.clock.movedBy;
  top.play(setClock(at(4, 6)));
  top.play(top.play(deleteEntry(second)).notice.offers[1].move);
  expect(eventsIn(top)).toEqual(['the flood']);
  top.play(top.play(deleteEntry(first)).notice.offers[0].move);
  expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 6), []]);
});

test('an event whose row is deleted has still happened, and does not come again', () => {
  const [top] = rested();
  const flood = top.rows.find(({ move }) => move === 'event');
  expect(top.play(deleteEntry(flood.id)).notice.text).toMatch(/still happened/);
  top.play(passDaysInTown(7));
  expect(eventsIn(top)).toEqual(['rent']);
});

test('a typed die that shortens the hours takes an event back, and one that lengthens them fires it', () => {
  const top = withEvents('day 1, 9 am: a bell');
  top.play(roll(SPENDING, { ward: 1, hours: 6 }), quiet);
  const hours = top.world.clock.movedBy;
  top.play(setTotal(hours, 'hour/1/check', 1));
  expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 7), []]);
  // This event is written after the roll was made, so the roll's own stop knows nothing of it.
  top.play(addEvent('day 1, 8 am: a scream'));
  top.play(setTotal(hours, 'hour/1/check', 6));
  expect([top.world.clock.time, eventsIn(top)]).toEqual([at(1, 8), ['a scream']]);
  const rows = idsOfRows(top);
  top.play(setTotal(hours, 'hour/2/check', 1));
  expect(idsOfRows(top)).toEqual(rows);
});

test.each([true, false])(
  'a deleted session keeps its events in force only with its world: %s',
  (keepsWorld) => {
    const top = withEvents('day 3: the flood');
    top.play(newSession('Second'));
    const { session } = top.view.campaign;
    top.play(setClock(at(3, 6)));
    top.play(deleteSession(session, keepsWorld));
    top.play(setClock(at(3, 7)));
    expect(eventsIn(top)).toEqual(keepsWorld ? [] : ['the flood']);
    top.undo();
    top.play(bringBackSession(session));
    expect([top.world.clock.time, eventsIn(top)]).toEqual([at(3, 6), ['the flood']]);
  },
);

test('a merge leaves an event in force only if the version of its cause that won reaches it', () => {
  const here = withEvents('day 3: the flood');
  here.play(setClock(at(3, 6)));
  const cause = here.world.clock.movedBy;
  const there = new InMemoryGame('there', here.clock);
  there.play(restore(here.backup()));
  there.campaign = here.campaign;
  here.play(deleteEntry(cause));
  // The other machine changes only the event's row, and does so later.
  there.play(deleteEntry(there.rows.at(-1).id));
  here.play(restore(there.backup()));
  here.campaign = there.campaign;
  expect(here.world.clock.time).toBe(at(1, 6));
  here.play(setClock(at(5, 6)));
  expect([here.world.clock.time, eventsIn(here)]).toEqual([at(3, 6), ['the flood']]);
});
