import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';

const turn = (tab) => tab.play('nextTurn', { level: 1 }, { check: 1 });

async function tamper(store, change) {
  const db = await openDB('referee-screen');
  const damaged = change((await db.getAll(store))[0]);
  await db.put(store, damaged);
  db.close();
  return damaged;
}

test('two tabs rolling at once each build on the other’s clock', async () => {
  const [one, two] = [await openTab(), await openTab()];
  await Promise.all([turn(one), turn(two), turn(one), turn(two)]);
  await vi.waitFor(() => expect([one.entries().length, two.entries().length]).toEqual([4, 4]));
  expect([one.world().time, two.world().time]).toEqual([clock(6, { minute: 40 }), clock(6, { minute: 40 })]);
});

test('undo in one tab leaves a clock that the other has moved on', async () => {
  const [one, two] = [await openTab(), await openTab()];
  await turn(one);
  await turn(two);
  await one.undo();
  expect((await openTab()).world().time).toBe(clock(6, { minute: 20 }));
});

test.each([
  ['no result', (entry) => ({ ...entry, display: undefined })],
  [
    'a line whose text is no text',
    (entry) => ({ ...entry, display: { ...entry.display, lines: [{ path: '', text: {} }] } }),
  ],
  ['a time in words', (entry) => ({ ...entry, time: 'noon' })],
])('an entry with %s is set aside as it was, and the rest opens', async (_, damage) => {
  const first = await openTab();
  await turn(first);
  await turn(first);
  const damaged = await tamper('entries', damage);
  const tab = await openTab();
  expect(tab.entries()).toHaveLength(1);
  expect((await tab.gather()).aside).toMatchObject([{ store: 'entries', value: damaged }]);
});

test('when the campaign cannot be read, its entries open under the clock that the last one left', async () => {
  await turn(await openTab());
  await tamper('campaigns', (campaign) => ({ ...campaign, world: null }));
  const tab = await openTab();
  expect([tab.entries().length, tab.world().time, tab.getState().aside.size]).toEqual([
    1,
    clock(6, { minute: 10 }),
    1,
  ]);
});

test('rolls that a full storage refused are in the backup, and are stored once there is room', async () => {
  const tab = await openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  await turn(tab);
  await turn(tab);
  expect(tab.getState().warnings.storage).toMatch(/storage is full/);
  const { entries, rolls } = await tab.gather();
  expect([entries.length, rolls.length]).toEqual([2, 2]);
  put.mockRestore();
  await turn(tab);
  expect(tab.getState().warnings.storage).toBeUndefined();
  const reloaded = await openTab();
  expect([reloaded.entries().length, reloaded.world().time]).toEqual([3, clock(6, { minute: 30 })]);
});

test('deleting the session in which a hoard was found leaves the hoard to be found again', async () => {
  const tab = await openTab();
  const { id } = await tab.play('rollHoard', { type: 'G' }, { gold: 1 });
  await tab.newSession('Second');
  await tab.toggleFound(id, '');
  await tab.deleteSession(tab.campaign().session);
  expect(tab.waitingIn(tab.logOf(tab.getState())).map(({ key }) => key)).toEqual([id]);
});
