import { deleteDB, openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { deleteCampaign, newCampaign, newSession } from '../../src/game/campaign/sessions';
import { FORMAT } from '../../src/game/core/format';
import { setTotal } from '../../src/game/core/revise';
import { roll } from '../../src/game/core/rolls';
import { TURN } from '../../src/game/dungeon/keys';
import { addNote } from '../../src/game/log/notes';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';

const turn = (tab) => tab.play(roll(TURN, { level: 1 }), { check: 1 });
const minutes = (minute) => clock(6, { minute });

async function tamper(store, change) {
  const db = await openDB('referee-screen');
  const damaged = change((await db.getAll(store))[0]);
  await db.put(store, damaged);
  db.close();
  return damaged;
}

test('a result is in the state before the click returns', async () => {
  const tab = await openTab();
  const stored = turn(tab);
  expect([tab.headlines(), tab.world().clock.time]).toEqual([['A quiet turn'], minutes(10)]);
  await stored;
});

describe('two tabs', () => {
  test('rolling at once each build on the other’s clock', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await Promise.all([turn(one), turn(two), turn(one), turn(two)]);
    await vi.waitFor(() => expect([one.rows().length, two.rows().length]).toEqual([4, 4]));
    for (const tab of [one, two, await openTab()])
      expect(tab.rows().map(({ time }) => time)).toEqual([10, 20, 30, 40].map(minutes));
  });

  test('that open at once for the first time make one campaign', async () => {
    await Promise.all([openTab(), openTab()]);
    expect((await (await openTab()).stored()).campaigns).toHaveLength(1);
  });

  test('keep apart with no channel between them, however far one falls behind', async () => {
    vi.stubGlobal('BroadcastChannel', function () {
      throw new DOMException('Denied', 'SecurityError');
    });
    const [one, two] = [await openTab(), await openTab()];
    vi.unstubAllGlobals();
    for (let count = 0; count < 30; count++) await turn(one);
    await turn(two);
    await two.undo();
    await two.redo();
    expect([two.rows().length, two.world().clock.time]).toEqual([31, minutes(310)]);
  });

  test('undo in one leaves a clock that the other has moved on', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await turn(one);
    await turn(two);
    await one.undo();
    expect((await openTab()).world().clock.time).toBe(minutes(20));
  });

  test('undoing the start of a session is refused once the other has played in it', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.play(newSession('Second'));
    await two.play(addNote('From the other tab'));
    await one.undo();
    const tab = await openTab();
    expect([tab.state().session.name, tab.headlines()]).toEqual(['Second', ['From the other tab']]);
    expect(one.notice()).toMatch(/Another tab has played in Second/);
  });

  test('deleting a campaign tells the other, and Undo in neither touches the campaign that is left', async () => {
    const one = await openTab();
    await one.play(addNote('Spared'));
    await one.play(newCampaign('Doomed'));
    const two = await openTab();
    await two.play(addNote('Goes with it'));
    await one.play(deleteCampaign(one.state().campaign.id));
    await vi.waitFor(() => expect(two.notice()).toMatch(/“Doomed”.*has been deleted/));
    for (const tab of [one, two]) {
      await tab.undo();
      expect([tab.state().undo, tab.headlines()]).toEqual([undefined, ['Spared']]);
    }
  });

  test('reading an old session in one does not redirect play in either', async () => {
    const one = await openTab();
    const old = one.state().session.id;
    await one.play(newSession('Second'));
    const two = await openTab();
    await two.store.viewSession(old);
    expect(two.state().session.name).toBe('Session 1');
    await one.play(addNote('One'));
    await two.play(addNote('Two'));
    expect([two.state().session.name, two.headlines()]).toEqual(['Second', ['One', 'Two']]);
  });
});

describe('a long campaign', () => {
  async function fiveSessions() {
    const tab = await openTab();
    const hoard = await tab.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }));
    for (const number of [2, 3, 4, 5]) {
      await turn(tab);
      await tab.play(newSession(`Session ${number}`));
    }
    await tab.play(markFound(hoard.id));
    // The first opening since stores the checkpoint.
    await openTab();
    return hoard;
  }

  test('opens without reading its older sessions, to the same world', async () => {
    const hoard = await fiveSessions();
    const tab = await openTab();
    expect(() => tab.entry(hoard.id)).toThrow(/not in memory/);
    expect([tab.world().clock.time, tab.headlines()]).toEqual([minutes(40), ['Found: 2,000 gp']]);
    const db = await openDB('referee-screen');
    await db.clear('checkpoints');
    db.close();
    expect((await openTab()).world()).toEqual(tab.world());
  });

  test('follows a change to its oldest entry, in this tab, another and the next', async () => {
    const { id } = await fiveSessions();
    const [one, two] = [await openTab(), await openTab()];
    await one.play(setTotal(id, 'gold/number', 3000));
    await vi.waitFor(() => expect(two.headlines()).toEqual(['Found: 3,000 gp']));
    for (const tab of [one, await openTab()]) expect(tab.headlines()).toEqual(['Found: 3,000 gp']);
  });
});

describe('a record that cannot be read', () => {
  test.each([
    ['no result', (entry) => ({ ...entry, display: null })],
    [
      'a line whose text is no text',
      (entry) => ({ ...entry, display: { ...entry.display, lines: [{ path: '', text: {} }] } }),
    ],
    ['a time in words', (entry) => ({ ...entry, time: 'noon' })],
    ['a fact of no known kind', (entry) => ({ ...entry, facts: [{ is: 'toString' }] })],
    ['nothing but an id', ({ id }) => ({ id })],
  ])('is set aside as it was, and the rest opens: an entry with %s', async (_, damage) => {
    const first = await openTab();
    await turn(first);
    await turn(first);
    const damaged = await tamper('entries', damage);
    const tab = await openTab();
    await tab.store.inspect();
    expect(tab.rows()).toHaveLength(1);
    await vi.waitFor(async () =>
      expect((await tab.stored()).aside).toMatchObject([{ store: 'entries', value: damaged }]),
    );
  });

  test('is looked for once a week in a long log, if opening the page would not meet it', async () => {
    const first = await openTab();
    await turn(first);
    const db = await openDB('referee-screen');
    const entries = db.transaction('entries', 'readwrite').store;
    const elsewhere = { ...first.rows()[0], campaign: 'other', session: 'other' };
    await Promise.all(Array.from({ length: 2000 }, (_, n) => entries.put({ ...elsewhere, id: `${n}` })));
    await first.store.inspect();
    await db.put('entries', { id: 'stray' });
    db.close();
    const tab = await openTab();
    await tab.store.inspect();
    expect(tab.state().records.list('aside')).toEqual([]);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 24 * 60 * 60 * 1000);
    await tab.store.inspect();
    await vi.waitFor(() =>
      expect(tab.state().records.list('aside')).toMatchObject([{ value: { id: 'stray' } }]),
    );
  }, 60_000);

  test.each(['campaigns', 'sessions'])(
    'among the %s is replaced, and its entries open under their clock',
    async (store) => {
      await turn(await openTab());
      await tamper(store, (record) => ({ ...record, name: null }));
      await (await openTab()).stored();
      const tab = await openTab();
      expect([tab.rows().length, tab.world().clock.time, (await tab.stored()).aside.length]).toEqual([
        1,
        minutes(10),
        1,
      ]);
    },
  );
});

describe('when storage fails', () => {
  const counts = async (tab) => {
    const { entries, rolls } = await tab.stored();
    return [entries.length, rolls.length];
  };

  test('rolls that it had no room for are in the backup, and are stored once there is room', async () => {
    const tab = await openTab();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    await turn(tab);
    await turn(tab);
    expect([tab.state().storageWarning.cause, await counts(tab)]).toEqual([
      expect.stringMatching(/storage is full/),
      [2, 2],
    ]);
    put.mockRestore();
    await turn(tab);
    expect(tab.state().storageWarning).toBeUndefined();
    const reloaded = await openTab();
    expect([reloaded.rows().length, reloaded.world().clock.time]).toEqual([3, minutes(30)]);
  });

  const failToOpen = () => {
    throw new DOMException('Internal error', 'UnknownError');
  };

  test('a database that fails to open once is opened again', async () => {
    await turn(await openTab());
    vi.spyOn(IDBFactory.prototype, 'open').mockImplementationOnce(failToOpen);
    const tab = await openTab();
    expect([tab.rows().length, tab.state().storageWarning]).toEqual([1, undefined]);
  });

  test('one that stays shut gives no empty backup, and its campaign appears when it opens', async () => {
    await turn(await openTab());
    const open = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(failToOpen);
    const tab = await openTab();
    expect([tab.state().storageWarning.cause, await tab.backUp()]).toEqual([
      expect.stringMatching(/keeps trying/),
      [],
    ]);
    open.mockRestore();
    await vi.waitFor(
      () => expect([tab.rows().length, tab.state().storageWarning]).toEqual([1, undefined]),
      10_000,
    );
    expect((await tab.stored()).campaigns).toHaveLength(1);
  });

  test('what was rolled while it was shut is kept beside what it held', async () => {
    await turn(await openTab());
    const open = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(failToOpen);
    const tab = await openTab();
    await turn(tab);
    expect([(await tab.store.backUp(() => undefined)).lacks.length, tab.store.hasUnsavedMoves()]).toEqual([
      1,
      true,
    ]);
    open.mockRestore();
    await tab.store.flush();
    expect([await counts(await openTab()), tab.store.hasUnsavedMoves()]).toEqual([[2, 2], false]);
  });

  test('a connection that the browser closes is opened again', async () => {
    const tab = await openTab();
    const opened = vi.spyOn(IDBDatabase.prototype, 'transaction');
    await turn(tab);
    opened.mock.contexts[0].close();
    await turn(tab);
    expect([tab.state().storageWarning, await counts(await openTab())]).toEqual([undefined, [2, 2]]);
  });

  test('a backup says what it lacks', async () => {
    await turn(await openTab());
    const tab = await openTab();
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Lost', 'UnknownError');
    });
    await turn(tab);
    expect((await tab.store.backUp(() => undefined)).lacks).toEqual([
      expect.stringMatching(/has not read/),
      'the dice of 1 entry',
    ]);
  });

  test('what the page holds is stored again after the site’s data is erased', async () => {
    const tab = await openTab();
    await turn(tab);
    await deleteDB('referee-screen');
    await turn(tab);
    expect(await counts(await openTab())).toEqual([2, 2]);
  });

  test('a tab whose data a newer version has taken is told to reload, and takes no roll that it would lose', async () => {
    const tab = await openTab();
    (await openDB('referee-screen', FORMAT + 1)).close();
    await turn(tab);
    expect([tab.state().storageWarning.cause, tab.rows()]).toEqual([expect.stringMatching(/Reload/), []]);
  });
});
