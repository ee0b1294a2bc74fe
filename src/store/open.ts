import { loadLibrary } from '../engine/tables/library';
import { openDatabase, storageFailed } from './database';
import { mend } from './mend';
import { adoptOwnTables, setShipped } from './own-tables';
import { STORES, type Write } from './records';
import { getState, remember, setState, useStore, type KeptName } from './state';
import { tabs, transact, type Transaction } from './transaction';

async function fetchJson(file: string): Promise<unknown> {
  try {
    const response = await fetch(`tables/${file}`);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.json();
  } catch (cause) {
    throw new Error(`tables/${file} is missing or is not JSON: ${(cause as Error).message}.`, { cause });
  }
}

async function loadShipped(): Promise<void> {
  const files = await fetchJson('index.json');
  if (!Array.isArray(files)) throw new Error('tables/index.json must be a list of file names.');
  const packs = await Promise.all(files.map((file) => fetchJson(String(file))));
  setShipped(
    loadLibrary(
      packs,
      files.map((file) => `tables/${String(file)}`),
    ),
  );
}

async function readAll(tx: Transaction): Promise<void> {
  const kept = STORES.filter((store) => store !== 'rolls');
  const stores = await Promise.all(
    kept.map(async (store) => [store, new Map((await tx.all(store)).map((record) => [record.id, record]))]),
  );
  setState(Object.fromEntries(stores) as object);
}

async function follow(changed: { store: KeptName; id: string }[]): Promise<void> {
  await transact(async (tx) => {
    const writes = changed.map(async ({ store, id }): Promise<Write> => ({
      store,
      id,
      value: await tx.get(store, id),
    }));
    remember(await Promise.all(writes));
  });
}

/** Loads the tables and all that is stored. Rejects only when a shipped pack cannot be used. */
export async function openStore(): Promise<void> {
  tabs.onmessage = ({ data }: MessageEvent<{ store: KeptName; id: string }[]>) => void follow(data);
  const stored = openDatabase().then(() => transact(readAll).catch(storageFailed));
  await Promise.all([loadShipped(), stored]);
  adoptOwnTables();
  useStore.subscribe((now, before) => now.tables !== before.tables && adoptOwnTables());
  await transact(mend);
  setState({ campaign: String(getState().prefs.get('campaign')?.value) });
  void navigator.storage?.persist?.();
}
