import * as z from 'zod/mini';
import type { CampaignEntityKinds } from './extensions';
import { byAge, campaignEntityFields, isLive, type CampaignId } from './schemas';
import type { View } from './view';

/** A campaign entity, such as a member or a map, has its own record and so outlives any entry. */
export type CampaignEntity<Kind extends keyof CampaignEntityKinds = keyof CampaignEntityKinds> =
  CampaignEntityKinds[Kind];

/** Defines the schema of one kind of campaign entity, adding the fields that every kind shares. */
export const campaignEntitySchema = <const Kind extends string, Shape extends z.core.$ZodShape>(
  is: Kind,
  shape: Shape,
): z.ZodMiniObject<{ is: z.ZodMiniLiteral<Kind> } & typeof campaignEntityFields & Shape> =>
  z.object({ is: z.literal(is), ...campaignEntityFields, ...shape });

/** Caches the results for each entity list, because a long campaign has thousands of entities. */
const sorted = new WeakMap<readonly CampaignEntity[], Map<string, CampaignEntity[]>>();

/** Returns a campaign's entities of one kind that are not deleted, oldest first. It is the same array until one changes. */
export function entitiesOfKind<Kind extends CampaignEntity['is']>(
  { entities, campaign }: { entities: readonly CampaignEntity[]; campaign: { id: CampaignId } },
  kind: Kind,
): readonly CampaignEntity<Kind>[] {
  const [known, key] = [
    sorted.get(entities) ?? new Map<string, CampaignEntity[]>(),
    `${campaign.id} ${kind}`,
  ];
  const found =
    known.get(key) ??
    entities
      .filter((entity) => entity.is === kind && entity.campaign === campaign.id && isLive(entity))
      .sort(byAge);
  sorted.set(entities, known.set(key, found));
  return found as CampaignEntity<Kind>[];
}

/** Returns the entity with this id, if it is of this kind and is not deleted. */
export function liveEntity<Kind extends CampaignEntity['is']>(
  view: Pick<View, 'entity'>,
  kind: Kind,
  id: string,
): CampaignEntity<Kind> | undefined {
  const entity = view.entity(id);
  return entity?.is === kind && isLive(entity) ? (entity as CampaignEntity<Kind>) : undefined;
}
