import type * as z from 'zod/mini';
import {
  asideSchema,
  campaignEntitySchema,
  campaignSchema,
  creatureSchema,
  entrySchema,
  ownTableSchema,
  pictureSchema,
  rollSchema,
  sessionSchema,
  versionSchema,
} from './schemas';
import { byField, unversioned, whole, type Versioning } from './versioning';

interface RecordKind<Value> extends Versioning<Value> {
  schema: z.ZodMiniType<Value>;
}

const kind = <Value>(
  schema: z.ZodMiniType<Value>,
  versioning: Versioning<NoInfer<Value>>,
): RecordKind<Value> => ({
  schema,
  ...versioning,
});

/** Every kind of record. Storage, undo, backups and the merge follow from this list. */
const KINDS = {
  campaigns: kind(campaignSchema, byField(['name'])),
  sessions: kind(sessionSchema, byField(['name', 'recap'])),
  things: kind(
    campaignEntitySchema,
    byField(['name', 'note', 'manner', 'want', 'ground', 'rivers', 'roads']),
  ),
  tables: kind(ownTableSchema, whole()),
  creatures: kind(creatureSchema, byField(['stats'])),
  versions: kind(versionSchema, unversioned()),
  aside: kind(asideSchema, unversioned()),
  entries: kind(entrySchema, whole()),
  /** The dice of an entry, or of a version of one, under its id. They go wherever it goes. */
  rolls: kind(rollSchema, unversioned()),
  pictures: kind(pictureSchema, unversioned()),
};

export type StoreName = keyof typeof KINDS;
export type Records = { [Name in StoreName]: z.infer<(typeof KINDS)[Name]['schema']> };

/** These are read as they are needed. The short stores are read whole as the page opens. */
const LONG_STORES = ['entries', 'rolls', 'pictures'] as const;
export type LongStore = (typeof LONG_STORES)[number];
export type ShortStore = Exclude<StoreName, LongStore>;

export const isLong = (store: StoreName): store is LongStore => LONG_STORES.some((name) => name === store);

export const STORES = Object.keys(KINDS) as StoreName[];
export const SHORT_STORES = STORES.filter((name): name is ShortStore => !isLong(name));

export const kindOfRecord = <Name extends StoreName>(store: Name): RecordKind<Records[Name]> =>
  KINDS[store] as unknown as RecordKind<Records[Name]>;

/** Why a value does not fit a schema, if it does not. The value itself is never altered. */
export function faultIn(schema: z.ZodMiniType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && [issue.path.join('.'), issue.message].filter(Boolean).join(': ');
}

/** One record, before and after a move. With no `after`, it is erased. */
export interface Change {
  store: StoreName;
  id: string;
  before?: Records[StoreName];
  after?: Records[StoreName];
}
