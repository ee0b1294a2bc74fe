import * as z from 'zod/mini';
import type { CampaignEntity } from './campaign-entities';
import { displaySchema } from './display';
import type { Game } from './game';
import {
  asideSchema,
  campaignSchema,
  creatureSchema,
  entrySchema,
  ownTableSchema,
  pictureSchema,
  rollSchema,
  sessionSchema,
  versionSchema,
  type Campaign,
  type Entry,
  type Session,
  type Version,
} from './schemas';
import { byField, unversioned, whole, type Versioning } from './versioning';

interface RecordKind<Value> extends Versioning<Value> {
  schema: z.ZodMiniType;
}

/** The type of a record in each store. */
export interface Records {
  campaigns: Campaign;
  sessions: Session;
  things: CampaignEntity;
  tables: z.infer<typeof ownTableSchema>;
  creatures: z.infer<typeof creatureSchema>;
  versions: Version;
  aside: z.infer<typeof asideSchema>;
  entries: Entry;
  /** Holds the dice of an entry, or of a version of one, under the same id. */
  rolls: z.infer<typeof rollSchema>;
  pictures: z.infer<typeof pictureSchema>;
}

export type StoreName = keyof Records;
export type RecordKinds = { [Name in StoreName]: RecordKind<Records[Name]> };

/** The parts of the records' schemas that come from the features. */
interface FeatureSchemas {
  fact: z.ZodMiniType;
  rolledEntity: z.ZodMiniType;
  campaignEntity: z.ZodMiniType;
  campaignFields: z.core.$ZodShape;
}

/** Returns how each kind of record is checked and merged. Storage, undo and backups all follow from this. */
export function recordKindsOf({
  fact,
  rolledEntity,
  campaignEntity,
  campaignFields,
}: FeatureSchemas): RecordKinds {
  const holds = z.array(rolledEntity);
  const asLogged = z.optional(z.object({ display: displaySchema, holds }));
  return {
    campaigns: { schema: z.extend(campaignSchema, campaignFields), ...byField(['name']) },
    sessions: { schema: sessionSchema, ...byField(['name', 'recap']) },
    things: {
      schema: campaignEntity,
      ...byField(['name', 'note', 'face', 'manner', 'want', 'ground', 'rivers', 'roads']),
    },
    tables: { schema: ownTableSchema, ...whole() },
    creatures: { schema: creatureSchema, ...byField(['stats']) },
    versions: { schema: versionSchema, ...unversioned() },
    aside: { schema: asideSchema, ...unversioned() },
    entries: { schema: z.extend(entrySchema, { facts: z.array(fact), holds, asLogged }), ...whole() },
    rolls: { schema: rollSchema, ...unversioned() },
    pictures: { schema: pictureSchema, ...unversioned() },
  };
}

/** These stores are read on demand. The eager stores are read whole as the page opens. */
const LAZY_STORES = ['entries', 'rolls', 'pictures'] as const;
export type LazyStore = (typeof LAZY_STORES)[number];
export type EagerStore = Exclude<StoreName, LazyStore>;

export const isLazy = (store: StoreName): store is LazyStore => LAZY_STORES.some((name) => name === store);

/** These records are large and no world depends on them, so they are written without being read first. */
export const isDiceOrPicture = (store: StoreName): store is 'rolls' | 'pictures' =>
  store === 'rolls' || store === 'pictures';

export const EAGER_STORES: EagerStore[] = [
  'campaigns',
  'sessions',
  'things',
  'tables',
  'creatures',
  'versions',
  'aside',
];
export const STORES: StoreName[] = [...EAGER_STORES, ...LAZY_STORES];

/** Holds one record before and after a move. With no `after`, the record was erased. */
export interface Change {
  store: StoreName;
  id: string;
  before?: Records[StoreName];
  after?: Records[StoreName];
}

/** Returns the schema and versioning of a store whose name is known only at run time. */
export const recordKindOf = <Name extends StoreName>(
  { recordKinds }: Game,
  store: Name,
): RecordKind<Records[Name]> => recordKinds[store];
