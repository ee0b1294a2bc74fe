import { nameOf } from '../display/form';
import type { Library } from '../engine/library';
import type { Books } from '../game/books';
import { settingsOf } from '../game/campaign';
import { underLoad } from '../game/ledger/load';
import { memo } from '../game/memo';
import { withOwnTables } from '../game/own-tables';
import type { Records } from '../game/records';
import { isLive, type Thing } from '../game/records/schemas';
import { lastUndoneIn, newestIn } from '../game/undo';
import type { World } from '../game/world';
import type { Drawn } from './state';

export interface Looking {
  campaign: string;
  /** A session that is being read, and is not the one in play. */
  session?: string;
  undo?: string;
  redo?: string;
}

export interface Drawer {
  tables: (books: Books) => Pick<Drawn, 'library' | 'tables' | 'tableFaults'>;
  /** Throws `NotLoaded` for what it lacks. */
  all: (books: Books, looking: Looking) => Drawn;
}

export function createDrawer(shipped: Library): Drawer {
  const tablesOf = memo((records: readonly Records['tables'][]) => {
    const own = records.filter(isLive).map(({ table }) => table);
    const { library, faults } = withOwnTables(shipped, own);
    return { library, tableFaults: faults, tables: new Map(own.map((table) => [table.id, table])) };
  });
  const creaturesOf = memo(
    (notes: readonly Records['creatures'][]) => new Map(notes.filter(isLive).map((note) => [note.id, note])),
  );
  const settings = memo(settingsOf);
  const loaded = memo(underLoad);
  const thingsById = memo((things: readonly Thing[]) => new Map(things.map((thing) => [thing.id, thing])));
  const viewOf = memo((world: World, things: ReadonlyMap<string, Thing>) => ({
    world,
    thing: (id: string) => things.get(id),
  }));
  const tables: Drawer['tables'] = (books) => tablesOf(books.list('tables'));
  return {
    tables,
    all(books, looking) {
      const campaign = books.get('campaigns', looking.campaign) ?? books.list('campaigns')[0];
      const reading = books.get('sessions', looking.session ?? '');
      const isReading = reading && isLive(reading) && reading.campaign === campaign?.id;
      const session = isReading ? reading : books.get('sessions', campaign?.session ?? '');
      if (!campaign || !session) throw new Error('No campaign is open.');
      const { world } = books.chronicle(campaign.id);
      const things = books.list('things');
      const inPlay = books.session(campaign.session);
      const [newest, undone] = [newestIn(inPlay), lastUndoneIn(inPlay)];
      return {
        books,
        ...tables(books),
        creatures: creaturesOf(books.list('creatures')),
        campaign,
        settings: loaded(
          settings(campaign, things),
          tables(books).library,
          campaign,
          things,
          campaign.countsLoad ? world : undefined,
        ),
        world,
        view: viewOf(world, thingsById(books.list('things'))),
        session,
        entries: books.session(session.id),
        undo: looking.undo ?? (newest && nameOf(newest.display)),
        redo: looking.redo ?? (undone && nameOf(undone.display)),
      };
    },
  };
}
