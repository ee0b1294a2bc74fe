import { nameOf } from '../display/form';
import type { Library } from '../engine/library';
import type { RecordReader } from '../game/books';
import { settingsOf } from '../game/campaign';
import { underLoad } from '../game/ledger/load';
import { memo } from '../game/memo';
import { withOwnTables } from '../game/own-tables';
import type { Records } from '../game/records';
import { isLive, type CampaignEntity } from '../game/records/schemas';
import { lastUndoneIn, newestIn } from '../game/undo';
import type { World } from '../game/world';
import type { DerivedState } from './state';

export interface StateRequest {
  campaign: string;
  /** A session that is being read, and is not the one in play. */
  session?: string;
  undo?: string;
  redo?: string;
}

export interface Drawer {
  tables: (records: RecordReader) => Pick<DerivedState, 'library' | 'tables' | 'tableFaults'>;
  /** Throws `NotLoaded` for what it lacks. */
  all: (records: RecordReader, viewing: StateRequest) => DerivedState;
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
  const thingsById = memo(
    (things: readonly CampaignEntity[]) => new Map(things.map((thing) => [thing.id, thing])),
  );
  const viewOf = memo((world: World, things: ReadonlyMap<string, CampaignEntity>) => ({
    world,
    thing: (id: string) => things.get(id),
  }));
  const tables: Drawer['tables'] = (records) => tablesOf(records.list('tables'));
  return {
    tables,
    all(records, viewing) {
      const campaign = records.get('campaigns', viewing.campaign) ?? records.list('campaigns')[0];
      const reading = records.get('sessions', viewing.session ?? '');
      const isReading = reading && isLive(reading) && reading.campaign === campaign?.id;
      const session = isReading ? reading : records.get('sessions', campaign?.session ?? '');
      if (!campaign || !session) throw new Error('No campaign is open.');
      const { world } = records.projection(campaign.id);
      const things = records.list('things');
      const inPlay = records.session(campaign.session);
      const [newest, undone] = [newestIn(inPlay), lastUndoneIn(inPlay)];
      return {
        records,
        ...tables(records),
        creatures: creaturesOf(records.list('creatures')),
        campaign,
        settings: loaded(
          settings(campaign, things),
          tables(records).library,
          campaign,
          things,
          campaign.countsLoad ? world : undefined,
        ),
        world,
        view: viewOf(world, thingsById(records.list('things'))),
        session,
        entries: records.session(session.id),
        undo: viewing.undo ?? (newest && nameOf(newest.display)),
        redo: viewing.redo ?? (undone && nameOf(undone.display)),
      };
    },
  };
}
