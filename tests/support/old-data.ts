import { openDB } from 'idb';
import { STORES } from '../../src/game/core/record-kinds';

/** Makes the browser's database as commit 69a48fa left it, with the records of a backup. */
export async function layDownFormat2(data) {
  const upgrade = (db) => {
    for (const name of [...STORES, 'prefs', 'meta', 'checkpoints']) {
      const store = db.createObjectStore(name, { keyPath: 'id' });
      for (const record of data[name] ?? []) store.put(record);
      if (name === 'checkpoints')
        store.put({ id: data.campaigns[0].id, shape: 'time,weather', horizon: Infinity, base: { time: 1 } });
      if (name !== 'entries') continue;
      store.createIndex('session', 'session');
      store.createIndex('age', ['campaign', 'created']);
    }
  };
  (await openDB('referee-screen', 2, { upgrade })).close();
}
