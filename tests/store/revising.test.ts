import { expect, test } from 'vitest';
import { evenTable } from '../support/packs';
import { clock, under } from '../support/rolls';
import { openTab } from '../support/tab';

const MARCH = { terrain: 'marshland', until: 'period', weather: 1 };
const QUIET = { 'period/1/check': 12 };
/** The morning's check comes up, in its fourth hour. */
const MEETING = { 'period/1/check': 1, 'period/1/hour': 4 };
const SWORD = { magic: 1, 'magic/1': 1, 'magic/1/sword': 1 };

test('undoing a march takes back its clock, weather and check, and redo brings them again', async () => {
  const tab = await openTab();
  const before = tab.world();
  await tab.play('travel', MARCH, { ...QUIET, ...under('period/1/weather/1', { way: 1, places: 4 }) });
  expect(tab.world()).toEqual({ time: clock(12), weather: 4, checked: { period: 1 } });
  await tab.undo();
  expect([tab.world(), tab.entries()]).toEqual([before, []]);
  await tab.redo();
  expect([tab.world().time, tab.entries().length]).toEqual([clock(12), 1]);
});

test('after a reload, undo still takes back the newest roll and its clock', async () => {
  await (await openTab()).play('travel', MARCH, QUIET);
  const tab = await openTab();
  await tab.undo();
  expect([tab.world().time, tab.entries()]).toEqual([clock(6), []]);
});

test('undoing a roll leaves a later change to the party alone', async () => {
  const tab = await openTab();
  await tab.play('travel', MARCH, QUIET);
  await tab.changeCampaign(({ party }) => ({ party: { ...party, move: 6 } }));
  await tab.undo();
  expect([tab.world().time, tab.campaign().party.move]).toEqual([clock(6), 6]);
});

test('changing the newest check moves the clock, and changing an older one does not', async () => {
  const tab = await openTab();
  const { id } = await tab.play('travel', MARCH, MEETING);
  expect(tab.world().time).toBe(clock(9));
  await tab.setTotal(id, 'period/1/hour', 2, false);
  expect(tab.world().time).toBe(clock(7));
  await tab.play('rollHoard', { type: 'C' });
  await tab.setTotal(id, 'period/1/check', 12, false);
  expect(tab.world().time).toBe(clock(7));
  expect(tab.entry(id).display.headline).toBe('Quiet: 3 miles, 6 am to noon');
});

test('changing weather updates the sky only while no later roll has set it', async () => {
  const tab = await openTab();
  const first = await tab.play('rollWeather', {}, { weather: 2 });
  await tab.addNote('They look up.');
  await tab.setTotal(first.id, 'weather', 9, true);
  expect(tab.world().weather).toBe(9);
  await tab.play('rollWeather', {}, { weather: 5 });
  await tab.setTotal(first.id, 'weather', 1, true);
  expect(tab.world().weather).toBe(5);
});

test('M4: the reroll needs a guide, comes once a day, and returns with undo or at 6 am', async () => {
  const tab = await openTab();
  const may = ({ id }) => tab.canAvoid(tab.getState(), tab.entry(id));
  const met = await tab.play('travel', MARCH, MEETING);
  expect(may(met)).toBe(false);
  await tab.changeCampaign(({ party }) => ({ party: { ...party, guide: true } }));
  expect(may(met)).toBe(true);
  await tab.avoid(met);
  expect(may(met)).toBe(false);
  expect(tab.entry(met.id).display.lines.map(({ label }) => label)).toContain('Avoided');
  await tab.undo();
  expect([may(met), tab.world().time]).toEqual([true, clock(9)]);
  await tab.redo();
  expect(may(await tab.play('travel', { ...MARCH, time: clock(0, { day: 2 }) }, MEETING))).toBe(false);
  expect(may(await tab.play('travel', { ...MARCH, time: clock(6, { day: 2 }) }, MEETING))).toBe(true);
});

test('a sword that is changed is no longer identified, while its hoard stays found', async () => {
  const tab = await openTab();
  const { id } = await tab.play('rollHoard', { type: 'B' }, SWORD);
  await tab.toggleFound(id, '');
  await tab.mark(id, 'magic/1', () => ({ identified: true }));
  await tab.rerollPaths(id, ['gold']);
  expect(Object.keys(tab.entry(id).marks)).toEqual(['', 'magic/1']);
  await tab.setTotal(id, 'magic/1/sword', 81, true);
  expect(Object.keys(tab.entry(id).marks)).toEqual(['']);
});

test('an entry whose table has since changed stands, and a new one is offered', async () => {
  const tab = await openTab();
  await tab.saveTables([evenTable('my-omens', ['A crow', 'A comet'])]);
  const entry = await tab.play('rollTable', { table: 'my-omens' }, { row: 1 });
  await tab.saveTables([evenTable('my-omens', ['A raven'])]);
  await tab.rerollPaths(entry.id, ['row']);
  expect(tab.entries()).toEqual([entry]);
  await tab.getState().notice.offer.run();
  expect(tab.entries().map(({ display }) => display.headline)).toEqual(['A crow', 'A raven']);
});

test('a followed map keeps what it led to, counts its value, and can be changed like any hoard', async () => {
  const tab = await openTab();
  const map = {
    magic: 1,
    'magic/1': 20,
    ...under('magic/1/map/map', { 'treasure/leads-to': 2, 'treasure/leads-to/gold/number': 17000 }),
    'magic/1/map/map': 1,
  };
  const hoard = await tab.play('rollHoard', { type: 'I' }, { gems: 100, jewellery: 100, ...map });
  expect(hoard.display.tally).toEqual({ maps: 1 });
  await tab.toggleFound(hoard.id, '');
  const waiting = () => tab.waitingIn(tab.logOf(tab.getState())).map(({ entry }) => entry.id);
  expect(waiting()).toEqual([hoard.id]);
  await tab.followMap(hoard.id, tab.lineAt(hoard, 'magic/1'));
  const { id, display } = tab.entries()[1];
  expect([display.tally.value, waiting()]).toEqual([17000, [id]]);
  await tab.setTotal(id, 'magic/1/map/map/treasure/leads-to/gold/number', 5000, false);
  expect(tab.entry(id).display.tally.value).toBe(5000);
});
