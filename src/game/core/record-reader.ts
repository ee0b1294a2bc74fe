import type { WorldProjection } from './projection';
import type { EagerStore, LazyStore, Records, StoreName } from './record-kinds';
import type { CampaignId, Entry, SessionId } from './schemas';

/** Records that are in storage but not in memory. */
export type MissingRecords =
  | { store: LazyStore; ids: string[] }
  | { idsOf: LazyStore }
  | { session: SessionId }
  | { history: CampaignId }
  | { projection: CampaignId };

/** A `RecordReader` throws this for records not in memory. The store loads them and tries again. */
export class NotLoaded extends Error {
  readonly need: MissingRecords;

  constructor(need: MissingRecords) {
    super('That is not in memory yet.');
    this.need = need;
  }
}

/** Reads the eager stores, which are always in memory. It never throws. */
export interface EagerRecordReader {
  get<Name extends EagerStore>(store: Name, id: Records[Name]['id']): Records[Name] | undefined;
  list<Name extends EagerStore>(store: Name): readonly Records[Name][];
}

/** Reads any record, or throws `NotLoaded`. Entry lists are oldest first and include deleted entries. */
export interface RecordReader extends EagerRecordReader {
  get<Name extends StoreName>(store: Name, id: Records[Name]['id']): Records[Name] | undefined;
  /** Throws unless all of these are in memory, so that they are read together. */
  expect(store: LazyStore, ids: string[]): void;
  /** Returns the ids of all the records in a store, without reading the records. */
  idsOf(store: LazyStore): ReadonlySet<string>;
  session(id: SessionId): readonly Entry[];
  history(campaign: CampaignId): readonly Entry[];
  projection(campaign: CampaignId): WorldProjection;
}
