import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, vi } from 'vitest';

let channels = [];

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', globalThis.navigator ?? {});
  vi.stubGlobal('fetch', async (path) => new Response(readFileSync(`public/${path}`)));
});

afterEach(() => {
  for (const channel of channels) channel.close();
  channels = [];
  vi.restoreAllMocks();
});

/** The store as a newly opened tab has it. Tabs of one test share a database. */
export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../src/store/backup')),
    ...(await import('../../src/store/campaigns')),
    ...(await import('../../src/store/follow-ups')),
    ...(await import('../../src/store/log')),
    ...(await import('../../src/store/marks')),
    ...(await import('../../src/store/open')),
    ...(await import('../../src/store/read-backup')),
    ...(await import('../../src/store/restore')),
    ...(await import('../../src/store/revising')),
    ...(await import('../../src/store/rolling')),
    ...(await import('../../src/store/sessions')),
    ...(await import('../../src/store/state')),
    ...(await import('../../src/store/transaction')),
    ...(await import('../../src/store/undo')),
    ...(await import('../../src/library/saving')),
  };
  const { record } = await import('../../src/engine');
  channels.push(tab.tabs);
  await tab.openStore();
  const campaign = () => tab.campaignOf(tab.getState());
  const entries = () =>
    tab
      .logOf(tab.getState())
      .filter(({ found }) => found === undefined)
      .map(({ entry }) => entry);
  return {
    ...tab,
    campaign,
    entries,
    world: () => campaign().world,
    entry: (id) => tab.getState().entries.get(id),
    /** Logs a roll with some totals given, under the campaign's clock and party. */
    async play(roller, inputs = {}, given = {}) {
      await tab.act('the roll', (tx, now) => {
        const all = { ...tab.circumstances(now), checked: now.world.checked, ...inputs };
        tab.logRoll(
          tx,
          now,
          record(tab.libraryOf(tab.getState()), { roller, inputs: all, seed: 'test', given }),
        );
      });
      if (tab.getState().notice) throw new Error(tab.getState().notice.text);
      return entries().at(-1);
    },
  };
}

/** As if the next tab were on another computer. */
export function newBrowser() {
  for (const channel of channels.splice(0)) channel.close();
  vi.stubGlobal('indexedDB', new IDBFactory());
}
