import { createDice, rollPerson } from '../../src/engine';
import { addPage } from '../../src/game/binder';
import { addEvent } from '../../src/game/calendar';
import { newSession } from '../../src/game/campaign';
import { FORMAT, heldIn, roll } from '../../src/game/core';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo, wayOut } from '../../src/game/dungeon/walk';
import { factionsInPlay, rollFactions, rollGoal } from '../../src/game/factions';
import { endFight, foesAttack, nextRound } from '../../src/game/fight';
import { bandsToFight } from '../../src/game/fight/bands';
import { beginFight } from '../../src/game/fight/begin';
import { DAYS_IN_TOWN, endSession } from '../../src/game/ledger';
import { travelTo } from '../../src/game/marsh/journeys';
import { march } from '../../src/game/marsh/marching';
import { addMember, editMember } from '../../src/game/party/members';
import { talkTo } from '../../src/game/people/remember';
import { rollMarshMap } from '../../src/game/region/mapping';
import { markFound } from '../../src/game/treasure/finds';
import { InMemoryGame } from '../support/in-memory-game';
import { mixedMove } from '../support/mixed-log';
import { library } from '../support/library';
import { PAGE_NAMES, pageName, pageText } from './pages';

// The campaigns that are measured. Each has a name, and a function that gives the texts of its backups.
// docs/performance.md says what they hold.

/** A usual campaign has this many sessions. They are played, and a longer campaign repeats them under other ids. */
const USUAL_SESSIONS = 50;
const ENTRIES_IN_SESSION = 100;
const PAGES_IN_SESSION = 6;
const ROOMS = 12;
const SESSIONS_IN_FILE = 100;
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const MOMENT = /\b17\d{11}\b/g;
const DAY = 86_400_000;

const backupText = (backup) => JSON.stringify({ app: 'referee-screen', format: FORMAT, part: {}, ...backup });

/** Between sessions the referee writes pages and a dated event, and gives idle factions new goals. */
function prepare(top, session) {
  for (let n = session * PAGES_IN_SESSION; n < (session + 1) * PAGES_IN_SESSION; n++)
    top.play((context) => void addPage(context, pageName(n), pageText(n, USUAL_SESSIONS * PAGES_IN_SESSION)));
  top.play(addEvent(`in 9 days: [[${pageName(session)}]] calls in a debt`));
  if (session % 10 === 9) for (const { page } of factionsInPlay(top.view)) top.play(rollGoal(page.id));
}

function playSession(top, rolls) {
  const { session } = top.memory.get('campaigns', top.campaign);
  const entries = () => top.whole(() => top.memory.session(session));
  const places = top.memory.list('things').filter(({ is }) => is === 'place');
  top.play(roll(DAYS_IN_TOWN, { days: 5 }));
  top.play(travelTo([places[rolls.count % places.length].hex]));
  top.play(roll(LEVEL, { level: (rolls.count % 6) + 1, rooms: ROOMS }));
  const site = entries().findLast(({ move }) => move === 'rollLevel').id;
  for (let room = 1; room <= ROOMS; room++) top.play(walkTo(site, room));
  top.play(wayOut);
  let hasFought = false;
  while (entries().length < ENTRIES_IN_SESSION - 1) {
    const n = rolls.count++;
    // A key with no map is of format 1, and a march on the map is a move of its own.
    top.play(n % 10 === 7 ? mixedMove(n - 1) : n % 10 === 1 ? march('period') : mixedMove(n));
    const entry = entries().at(-1);
    const [speaker] = heldIn(entry, 'person');
    if (entries().length > ENTRIES_IN_SESSION - 10) continue;
    if (n % 20 === 0 && heldIn(entry, 'pile').length > 0) top.play(markFound(entry.id));
    else if (!hasFought && bandsToFight(entry).length > 0) {
      for (const move of [beginFight(entry.id), foesAttack, nextRound, foesAttack, endFight]) top.play(move);
      hasFought = true;
    } else if (speaker && n % 10 === 2) top.play(talkTo({ id: speaker.id, entry: entry.id }));
  }
  top.play(endSession(session));
}

/** Plays a campaign. Gives its backup, and the ids of the records that its repeats share with it. */
function play(sessions) {
  const top = new InMemoryGame('long', { now: Date.UTC(2025, 0, 1) });
  for (let n = 0; n < 5; n++) top.play(addMember());
  for (const { id } of top.memory.list('things')) top.play(editMember(id, { ac: 4, hp: 500 }));
  top.play(rollMarshMap({ columns: 22, rows: 14 }));
  top.play(rollFactions);
  const factions = factionsInPlay(top.view).map(({ page }) => page.id);
  const shared = [top.campaign, ...factions, ...top.memory.list('things').map(({ id }) => id)];
  const rolls = { count: 0 };
  for (let session = 0; session < sessions; session++) {
    if (session > 0) top.play(newSession(`Session ${session + 1}`));
    prepare(top, session);
    playSession(top, rolls);
    top.done = [];
  }
  return { backup: top.backup(), shared: new Set(shared.flatMap((id) => id.match(ID) ?? [])) };
}

/** The same sessions again, made later, under other ids and with other names for their pages. */
function repeated({ backup, shared }, times) {
  if (times === 0) return backup;
  return JSON.parse(
    JSON.stringify(backup)
      .replace(ID, (id) => (shared.has(id) ? id : id.slice(0, -3) + times.toString(16).padStart(3, '0')))
      .replace(MOMENT, (moment) => `${Number(moment) + times * DAY}`)
      .replace(PAGE_NAMES, (name) => `${name} ${times + 1}`)
      .replace(/"Session (\d+)"/g, (_, n) => `"Session ${Number(n) + times * USUAL_SESSIONS}"`),
  );
}

let usual;

/** The backups that together hold a campaign. Past the usual number, `sessions` must be a multiple of it. */
function* backupsOf(sessions) {
  if (sessions < USUAL_SESSIONS) return yield backupText(play(sessions).backup);
  usual ??= play(USUAL_SESSIONS);
  for (let start = 0; start < sessions; start += SESSIONS_IN_FILE) {
    const copies = Array.from(
      { length: Math.min(SESSIONS_IN_FILE, sessions - start) / USUAL_SESSIONS },
      (_, n) => repeated(usual, start / USUAL_SESSIONS + n),
    );
    const lists = ['sessions', 'things', 'entries', 'rolls'].map((store) => [
      store,
      [...new Map(copies.flatMap((copy) => copy[store].map((record) => [record.id, record]))).values()],
    ]);
    yield backupText({ ...copies.at(-1), ...Object.fromEntries(lists) });
  }
}

/** A campaign of so many sessions' entries, all in its first session. */
function inOneSession(sessions) {
  const { backup } = play(sessions);
  const [session] = backup.sessions;
  const moved = (records) => records.map((record) => ({ ...record, session: session.id }));
  return backupText({
    ...backup,
    sessions: [session],
    campaigns: moved(backup.campaigns),
    entries: moved(backup.entries),
  });
}

/** A campaign of one entry, with so many records that `fieldsOf` describes. */
function withRecords(length, fieldsOf) {
  const top = new InMemoryGame('records');
  top.play(mixedMove(0));
  const things = Array.from({ length }, (_, n) => ({
    id: `record ${n}`,
    campaign: top.campaign,
    created: top.clock.now + n,
    stamps: {},
    ...fieldsOf(n),
  }));
  return backupText({ ...top.backup(), things });
}

const person = (n) => ({
  is: 'person',
  people: 'Saan',
  ward: (n % 98) + 1,
  ...rollPerson(library, createDice(`${n}`), { people: 'Saan', isClassed: n % 3 === 0 }),
});

const ofSessions = (sessions) => ({
  name: `${sessions.toLocaleString('en')} session${sessions > 1 ? 's' : ''}`,
  backups: () => backupsOf(sessions),
});

export const EMPTY = { name: 'An empty campaign', backups: () => [] };
export const ONE_SESSION = ofSessions(1);
export const USUAL = ofSessions(USUAL_SESSIONS);
export const TEN_TIMES = ofSessions(10 * USUAL_SESSIONS);
/** It has 100,000 entries. */
export const LONGEST = ofSessions(20 * USUAL_SESSIONS);
export const LONG_SESSION = { name: 'One session of 1,000 entries', backups: () => [inOneSession(10)] };
export const CROWD = { name: '5,000 people', backups: () => [withRecords(5000, person)] };
export const FULL_BINDER = {
  name: '2,000 pages',
  backups: () => [withRecords(2000, (n) => ({ is: 'page', name: pageName(n), note: pageText(n, 2000) }))],
};

/** The same campaign on a static host, where there is no copy on disk. */
export const onStaticHost = (campaign) => ({ ...campaign, isStatic: true });
