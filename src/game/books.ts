import type { WorldProjection } from './chronicle';
import type { LongStore, Records, ShortStore, StoreName } from './records';
import type { Entry } from './records/schemas';

export type MissingRecords =
  { store: LongStore; ids: string[] } | { session: string } | { history: string } | { projection: string };

/** Thrown by the books for what is not in memory. Whoever asked has it read, and starts again. */
export class NotLoaded extends Error {
  readonly need: MissingRecords;

  constructor(need: MissingRecords) {
    super('That is not in memory yet.');
    this.need = need;
  }
}

/** The records, as the game reads them. Lists of entries are oldest first, and include the deleted. */
export interface RecordReader {
  get<Name extends StoreName>(store: Name, id: string): Records[Name] | undefined;
  /** Asks for many at once. */
  expect(store: LongStore, ids: string[]): void;
  list<Name extends ShortStore>(store: Name): readonly Records[Name][];
  session(id: string): readonly Entry[];
  history(campaign: string): readonly Entry[];
  projection(campaign: string): WorldProjection;
}
