import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { printoutMarkdown } from '../../src/features/print/markdown';
import { printoutOf } from '../../src/features/print/printout';
import { game } from '../../src/game';
import { entitiesOfKind } from '../../src/game/core';
import { currentDisplay, hasRow } from '../../src/game/core/current-display';
import { heldIn } from '../../src/game/core/rolled-entities';
import { roll } from '../../src/game/core/rolls';
import { outdoorsOf } from '../../src/game/party/location';
import { readBackup } from '../../src/store/backup-file';
import { Store } from '../../src/store/store';
import { library } from './library';
import { restore } from './restore';

const stores = [];

/** As if the next tab were on another computer. Tabs that are open already keep their own storage. */
export const newBrowser = () => vi.stubGlobal('indexedDB', new IDBFactory());

beforeEach(newBrowser);

export function closeTabs() {
  for (const store of stores.splice(0)) store.close();
}

afterEach(() => {
  closeTabs();
  vi.restoreAllMocks();
});

/** The store as a newly opened tab has it. Everything goes through `play`, as the buttons do. */
export async function openTab(shipped = library, options = {}) {
  const store = await new Store(game, shipped, options).open();
  stores.push(store);
  const state = () => store.state.getState();
  const rows = () => state().entries.filter((entry) => hasRow(state(), entry));
  const entry = (id) => state().records.get('entries', id);
  const backUp = async (mostBytes?) => {
    const files = [];
    await store.backUp((file) => void files.push(file), mostBytes);
    return files;
  };
  return {
    store,
    state,
    rows,
    entry,
    backUp,
    play: (move, given?) => store.play(move, given),
    undo: () => store.undo(),
    redo: () => store.redo(),
    world: () => state().world,
    notice: () => state().notice?.text,
    accept: (label) => store.play(state().notice.offers.find((offer) => label.test(offer.label)).move),
    words: ({ id }) => currentDisplay(state().view, entry(id)),
    headlines: () => rows().map((row) => currentDisplay(state().view, row).headline),
    /** What an entry holds now, of one kind, and perhaps at one path. */
    held: ({ id }, kind, path?) =>
      heldIn(entry(id), kind).find((one) => path === undefined || one.path === path),
    summary: (job = {}) => Object.fromEntries(printoutOf(state(), job).summary),
    copy: (job = {}) => printoutMarkdown(printoutOf(state(), job)),
    /** Rolls with some totals given, and gives the entry. */
    async roll(definition, request = {}, given = {}) {
      await store.play(roll(definition, request), given);
      if (state().notice) throw new Error(state().notice.text);
      return rows().at(-1);
    },
    restore: async (file) => store.play(restore(await readBackup(game, file))),
    stored: async () => readBackup(game, (await backUp())[0]),
  };
}

/** Where the party is outdoors, and when. */
export const placeAndTime = (world) => ({ ...outdoorsOf(world), time: world.clock.time });

/** Returns the open campaign's entities of one kind, oldest first. */
export const things = (tab, kind) => entitiesOfKind(tab.state(), kind);
