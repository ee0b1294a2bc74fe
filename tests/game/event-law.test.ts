import { expect, test } from 'vitest';
import { addPage } from '../../src/game/binder';
import { deleteSession } from '../../src/game/campaign/sessions';
import { bringBack, deleteEntry, markSeen, rerollThrow, setTotal } from '../../src/game/core';
import { redoLastUndone, undoNewest } from '../../src/game/core/undo';
import { restOn } from '../../src/game/ledger';
import { haltAt, haltsOf } from '../../src/game/marsh';
import { chronicleOf, draftRecap } from '../../src/game/players';
import { playersView } from '../../src/game/players/log';
import { playersWindowView } from '../../src/game/players/window';
import { setClock } from '../../src/game/weather';
import { InMemoryGame } from '../support/in-memory-game';
import { clockOf, DAY, happenedIn, isInForce, timesOf, withPagesDated, writeEvent } from './diary';
import { ANYTHING, evening, lawOf } from './evenings';
import { pick } from './pick';

const borrowed = (names) => Object.fromEntries(names.split(' ').map((name) => [name, ANYTHING[name]]));

/** Changes a check of the move that last passed time, which is how a reroll comes to pass more or less of it. */
function changeCheck(top, n) {
  const id = top.world.clock.movedBy;
  const checks = top.memory.peek('rolls', id ?? '')?.throws.filter(({ path }) => path.endsWith('/check'));
  const check = checks && (n % 2 ? checks.at(-1) : pick(checks, n >> 3));
  if (!check || top.memory.peek('entries', id).deleted) return undefined;
  return n % 3 && check.needs
    ? setTotal(id, check.path, check.total > check.needs ? 1 : check.needs + 1)
    : rerollThrow(id, check.path);
}

const TAKING_BACK = {
  ...borrowed('reroll retype delete clock session'),
  changeCheck,
  faction: (top) => (context) =>
    void addPage(context, `Guild ${top.turns}`, '---\nkind: faction\ngoal: the mill\n---\n'),
  changeCheckAgain: changeCheck,
  deleteLast: (top, n) => top.rows.length > 0 && deleteEntry(pick(top.rows.slice(-3), n).id),
  bringBack(top, n) {
    const gone = top.history.filter(({ deleted, hidden }) => deleted && !hidden).slice(-3);
    return gone.length > 0 && bringBack(pick(gone, n).id);
  },
  undoAfterReload: () => undoNewest(),
  redoAfterReload: () => redoLastUndone,
  setBack: (top, n) => setClock(Math.max(0, top.world.clock.time - (n % (3 * DAY)))),
  setOn: (top, n) => setClock(top.world.clock.time + (n % (9 * DAY))),
  forgetSession: (top, n) => n % 4 === 0 && deleteSession(pick(top.memory.list('sessions'), n >> 2).id, true),
  show(top, n) {
    const events = top.rows.filter(({ move }) => move === 'event');
    return events.length > 0 && markSeen(pick(events, n).id, true);
  },
};

const WAYS_OF_PASSING_TIME = {
  'in town': {
    ...borrowed('hours seek rest member befall'),
    moreHours: ANYTHING.hours,
    restOn: () => restOn,
  },
  'with no map': {
    ...borrowed('route travelOn march guide turn'),
    avoid: (top) => top.rows.some(({ id }) => id === top.world.clock.movedBy) && ANYTHING.avoid(top),
  },
  'on the map': {
    ...borrowed('travelTo marchBy wayfare travelOn march'),
    halt: ({ view, rows }, n) =>
      pick(
        rows.flatMap((row) => haltsOf(view, row).map((place) => haltAt(row.id, place, true))),
        n,
      ),
  },
  'below and in fights': {
    ...borrowed('walk walkOn potter stairs round finish overrule'),
    again: ANYTHING.round,
  },
};

const OWN_DEEDS = { type: 0, typeAnother: 0, writeOnPage: 0, undo: 0, redo: 0 };

/** Plays one deed, and keeps the diary in step with it. `diaries` has the diary as it was before each move. */
function playDeed(top, diaries, deeds, [name, n]) {
  const diary = diaries.now;
  if (name === 'undo' || name === 'redo') {
    const [from, to] = name === 'undo' ? ['done', 'undone'] : ['undone', 'done'];
    if (top[from].length === 0) return undefined;
    const { diary: earlier } = top[from].at(-1);
    top[name]();
    top[to].at(-1).diary = diary;
    // A typed event stays in the diary, since its entry can be brought back.
    const typed = diary.events.filter((event) => event.entry && !earlier.events.includes(event));
    diaries.now = { ...earlier, events: [...earlier.events, ...typed] };

    return undefined;
  }
  const moves = [];
  function play(move) {
    const [before, steps, was] = [
      new Map(top.history.map((entry) => [entry.id, entry])),
      top.done.length,
      diaries.now,
    ];
    const outcome = move();
    if (top.done.length === steps) return outcome;
    [top.done.at(-1).diary, top.undone] = [was, []];
    moves.push({ outcome, ...followLog(top, diaries, before) });
    return outcome;
  }
  if (name in OWN_DEEDS) {
    let event;
    play(() => void (event = writeEvent(top, n, name === 'writeOnPage')));
    diaries.now = { ...diaries.now, events: [...diaries.now.events, event] };
    return undefined;
  }
  // A deed may play a move of its own first, as one that opens a fight does.
  const move = play(() => ({ move: deeds[name](top, n) })).move;
  const offers = move && play(() => top.play(move)).notice?.offers;
  if (offers?.length && n % 2) play(() => top.play(pick(offers, n >> 1).move));
  return moves.at(-1);
}

/** Notes in the diary what a move did to the clock. */
function followLog(top, diaries, before) {
  const { mayBeLate } = diaries.now;
  let { events } = diaries.now;
  const changed = top.history.filter((entry) => entry !== before.get(entry.id));
  const spans = changed.filter(isInForce).flatMap((entry) => {
    const [clock, old] = [clockOf(entry), before.get(entry.id)];
    const isReturning = old && !isInForce(old);
    if (!clock || clock.time === clock.from) return [];
    if (clock.time < clock.from) return !old || isReturning ? [{ from: clock.from, to: clock.time }] : [];
    if (isReturning) return entry.partOf ? [] : [{ from: clock.from, to: clock.from }];

    const from = (old && clockOf(old)?.time) ?? clock.from;
    return clock.time > from ? [{ from, to: clock.time }] : [];
  });
  if (spans.length > 0) events = withPagesDated(events, spans[0].from);
  // The clock can get past an event without passing time: the entry that set it back is deleted, or a deleted event
  // returns. Such an event is late, and must fire as soon as any time passes.
  const isBack = ({ id }) => before.has(id) && !isInForce(before.get(id));
  const jumps = changed.some((entry) => !isInForce(entry) && clockOf(entry)?.time < clockOf(entry)?.from);
  const returned = changed.filter((entry) => isInForce(entry) && isBack(entry)).map(({ id }) => id);
  const now = top.world.clock.time;
  const late = events
    .filter(({ entry }) => jumps || returned.includes(entry))
    .flatMap((event) => timesOf(event, now).map((time) => `${event.text} ${time}`));
  diaries.now = { events, mayBeLate: new Set([...mayBeLate, ...late]) };
  const fired = changed.filter(({ id, move }) => move === 'event' && !before.has(id));
  return { hasPassedTime: spans.some(({ from, to }) => to > from), fired };
}

/** A dungeon turn is ten minutes, and is played to its end. Nothing else runs past an event at all. */
const MOST_OVERRUN = { delve: 9, nextTurn: 9 };

function checkEvents(top, { events, mayBeLate }, { hasPassedTime, fired = [], outcome } = {}) {
  const now = top.world.clock.time;
  const happened = happenedIn(top.history);
  const keys = happened.map(({ text, due }) => `${text} ${due}`);
  expect(keys, 'none fires twice').toEqual([...new Set(keys)]);
  for (const event of events.filter(({ entry }) => !entry || isInForce(top.memory.peek('entries', entry))))
    for (const key of timesOf(event, now).map((time) => `${event.text} ${time}`))
      if (hasPassedTime || !mayBeLate.has(key)) expect(keys, 'none is jumped over').toContain(key);
  for (const { entry, text, due } of happened) {
    const event = { ...events.find((one) => one.text === text), writtenAt: undefined };
    expect(timesOf(event, now), 'none fires early, or at a time of its own').toContain(due);
    const cause = top.memory.peek('entries', entry.broughtBy);

    if (!mayBeLate.has(`${text} ${due}`))
      expect(clockOf(cause).time - due, 'time stops at each').toBeLessThanOrEqual(
        MOST_OVERRUN[cause.move] ?? 0,
      );
  }
  if (fired.length > 0)
    expect(
      fired.flatMap(({ id, broughtBy }) => [id, broughtBy]),
      'it is in the result',
    ).toContain(outcome.selected?.id);
}

/** Whatever time has brought, of any kind, is in force only while its cause passes that time. */
function checkBrought(top) {
  const brought = top.history.filter((entry) => entry.broughtBy && isInForce(entry));
  for (const { broughtBy, time } of brought) {
    const cause = top.memory.peek('entries', broughtBy);
    expect(isInForce(cause) && clockOf(cause)?.time >= time, 'nothing outlives its time').toBe(true);
  }
  const turns = brought.filter(({ move }) => move === 'rollFactionWeek').map(({ time }) => time);
  expect(turns, 'no week has two turns').toEqual([...new Set(turns)]);
}

function checkSecrecy(top) {
  const { view, history } = top;
  const isShown = ({ id }) =>
    history.some((entry) => isInForce(entry) && entry.facts.some((fact) => fact.entry === id && fact.seen));
  const shown = new Set(history.filter(isShown).map(({ display }) => display.headline));
  const copy = playersView(view, history);
  const windows = top.rows.map((entry) => playersWindowView(view, { entry }));
  const text = JSON.stringify([copy, windows, chronicleOf(view, history, copy), draftRecap(view, history)]);
  expect((text.match(/Omen\d+x/g) ?? []).filter((omen) => !shown.has(omen))).toEqual([]);
  return text.includes('Omen');
}

const CAMPAIGNS = 25;

test.each(Object.entries(WAYS_OF_PASSING_TIME))(
  'every event fires exactly once in a line of play, and none reaches the players unshown: %s',
  (_, ways) => {
    const deeds = { ...TAKING_BACK, ...ways };
    const doubled = Object.fromEntries(Object.entries(ways).map(([name, deed]) => [`${name} too`, deed]));
    Object.assign(deeds, doubled);
    const seen = { firings: 0, campaignsWithOneShown: 0 };
    lawOf(CAMPAIGNS)(evening({ ...deeds, ...OWN_DEEDS }, 90), (seed, run) => {
      const top = new InMemoryGame(`${seed}`);
      const diaries = { now: { events: [], mayBeLate: new Set() } };
      for (const deed of run) {
        const played = playDeed(top, diaries, deeds, deed);
        checkEvents(top, diaries.now, played);
        checkBrought(top);

        seen.firings += played?.fired.length ?? 0;
      }
      seen.campaignsWithOneShown += Number(checkSecrecy(top));
    });
    // Otherwise the law would hold only because nothing had happened.
    expect(seen.firings).toBeGreaterThan(CAMPAIGNS);
    expect(seen.campaignsWithOneShown).toBeGreaterThan(0);
  },
);
