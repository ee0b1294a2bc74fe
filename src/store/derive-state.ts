import type { Library } from '../engine/library';
import {
  isLive,
  lastUndoneIn,
  memo,
  nameOf,
  newestIn,
  withDates,
  withOwnTables,
  type Campaign,
  type CampaignEntity,
  type CampaignId,
  type Game,
  type RecordReader,
  type Records,
  type SessionId,
  type View,
  type World,
} from '../game/core';
import type { DerivedState } from './state';

export interface StateRequest {
  campaign: CampaignId;
  /** Names a session that the referee is reading instead of the one in play. */
  session?: SessionId;
  /** These name the next steps. With `false` there is none, and by default the session's entries decide. */
  undo?: string | false;
  redo?: string | false;
}

export interface StateDeriver {
  deriveTables: (records: RecordReader) => Pick<DerivedState, 'library' | 'tables' | 'tableFaults'>;
  /** Throws `NotLoaded` if the campaign's world or its sessions in view are not in memory. */
  deriveState: (records: RecordReader, request: StateRequest) => DerivedState;
}

/** Creates the functions that derive the state from the records. They memoise their last results. */
export function createStateDeriver(game: Game, shipped: Library): StateDeriver {
  const tablesOf = memo((records: readonly Records['tables'][]) => {
    const own = records.filter(isLive).map(({ table }) => table);
    const { library, faults } = withOwnTables(shipped, own);
    return { library, tableFaults: faults, tables: new Map(own.map((table) => [table.id, table])) };
  });
  const notesById = memo(
    (notes: readonly Records['creatures'][]) => new Map(notes.filter(isLive).map((note) => [note.id, note])),
  );
  const entitiesById = memo(
    (entities: readonly CampaignEntity[]) => new Map(entities.map((entity) => [entity.id, entity])),
  );
  const viewOf = memo(
    (
      library: Library,
      campaign: Campaign,
      world: World,
      entities: readonly CampaignEntity[],
      notes: DerivedState['creatures'],
    ): View => {
      const byId = entitiesById(entities);
      return {
        game,
        library,
        campaign,
        world,
        entities,
        entity: (id) => byId.get(id),
        creatureNote: (id) => notes.get(id),
      };
    },
  );
  const settingsOf = memo((view: View) => game.settingsOf(view));
  const deriveTables: StateDeriver['deriveTables'] = (records) => tablesOf(records.list('tables'));

  function deriveState(records: RecordReader, request: StateRequest): DerivedState {
    const campaign = records.get('campaigns', request.campaign) ?? records.list('campaigns')[0];
    const reading = records.get('sessions', request.session ?? '');
    const isReading = reading && isLive(reading) && reading.campaign === campaign?.id;
    const session = isReading ? reading : records.get('sessions', campaign?.session ?? '');
    if (!campaign || !session) throw new Error('No campaign is open.');
    const [tables, creatures] = [deriveTables(records), notesById(records.list('creatures'))];
    const view = viewOf(
      tables.library,
      campaign,
      records.projection(campaign.id).world,
      records.list('things'),
      creatures,
    );
    const inPlay = records.session(campaign.session);
    const [newest, undone] = [newestIn(game, inPlay), lastUndoneIn(game, inPlay)];
    const undo = request.undo ?? (newest && nameOf(newest.display));
    const redo = request.redo ?? (undone && nameOf(undone.display));
    return {
      ...tables,
      ...view,
      view,
      records,
      creatures,
      settings: settingsOf(view),
      session,
      entries: records.session(session.id),
      undo: withDates(view, undo || '') || undefined,
      redo: withDates(view, redo || '') || undefined,
    };
  }

  return { deriveTables, deriveState };
}
