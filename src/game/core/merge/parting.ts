import type { MoveContext } from '../move-context';
import { recordKindOf, type Records } from '../record-kinds';
import type { Campaign, CampaignId } from '../schemas';
import { MOST_TEXT } from '../typed-text';
import { withFieldsAt } from '../versioning';
import { emptyCampaignData, fullyRead, storedCampaign, type CampaignData } from './campaign-data';
import type { Conflict, Contender } from './merge-campaign';
import { copiedCampaign, headOf, movingTo } from './new-ids';
import { lineOf, type LineOfPlay } from './splits';

// When two copies of a campaign have been played on differently, one stays the campaign and the other is
// copied to a new id. No stamp comes from the clock unless the referee chose, so two machines that find the
// same conflict settle it in the same way.

/** Says whose line of play stays the campaign. */
export type Choice = 'ours' | 'theirs';

/** Holds the campaigns as a merge has left them so far. Any other is as it is stored. */
export class MergedCampaigns {
  readonly changed = new Map<CampaignId, CampaignData>();
  private readonly asStored = new Map<CampaignId, CampaignData>();
  private readonly context: MoveContext;

  constructor(context: MoveContext) {
    this.context = context;
  }

  get(id: CampaignId): CampaignData {
    return this.changed.get(id) ?? this.stored(id);
  }

  /** Returns a campaign as it was before the merge. It is gathered only once, since that walks all its records. */
  stored(id: CampaignId): CampaignData {
    const data = this.asStored.get(id) ?? storedCampaign(this.context, id);
    this.asStored.set(id, data);
    return data;
  }

  set(data: CampaignData): void {
    this.changed.set(data.id, data);
  }

  /** Returns every campaign's own record, in the order of their ids. */
  list(): Campaign[] {
    const { records } = this.context;
    return [...new Set([...records.list('campaigns').map(({ id }) => id), ...this.changed.keys()])]
      .sort()
      .flatMap((id) => (this.changed.has(id) ? this.get(id).campaign : records.get('campaigns', id)) ?? []);
  }
}

const withFields = (data: CampaignData, fields: Partial<Campaign>, stamp: number): CampaignData => ({
  ...data,
  campaign: data.campaign && withFieldsAt(data.campaign, fields, stamp),
});

const nextStamp = ({ campaign }: CampaignData): number =>
  Math.max(0, ...Object.values(campaign?.stamps ?? {})) + 1;

function unusedName(name: string, campaigns: Campaign[]): string {
  for (let number = 1; ; number++) {
    const ending = ` (played differently${number > 1 ? ` ${number}` : ''})`;
    const other =
      name.replace(/ \(played differently( \d+)?\)$/, '').slice(0, MOST_TEXT.name - ending.length) + ending;
    if (!campaigns.some((campaign) => campaign.name === other)) return other;
  }
}

/** Tests whether `whole` has every record of `part`, in the same version or a later one. */
function contains({ game }: MoveContext, whole: CampaignData, part: CampaignData): boolean {
  return (['sessions', 'things', 'entries'] as const).every((store) =>
    [...part[store].values()].every((record: Records[typeof store]) => {
      const own = whole[store].get(record.id);
      return own !== undefined && recordKindOf(game, store).merged(own, record).kept === own;
    }),
  );
}

/** Returns the line that stays and the line that leaves. Without a choice or an earlier decision, the one further on stays. */
function decide(
  context: MoveContext,
  merged: MergedCampaigns,
  { ours, theirs }: Conflict,
  choice?: Choice,
): [Contender, Contender] {
  if (choice) return choice === 'ours' ? [ours, theirs] : [theirs, ours];
  const progressOf = ({ data, key }: Contender): LineOfPlay & { setApartAt: number } => ({
    ...lineOf(context.game, data.campaign, data.entries.values()),
    setApartAt: merged.get(movingTo(key)(data.id)).campaign?.stamps.otherLineOf ?? -1,
  });
  const [here, there] = [progressOf(ours), progressOf(theirs)];
  const order =
    here.setApartAt - there.setApartAt ||
    there.time - here.time ||
    there.length - here.length ||
    ours.at - theirs.at;
  return (order || (ours.key < theirs.key ? -1 : 1)) < 0 ? [ours, theirs] : [theirs, ours];
}

/** Returns a line as a campaign of its own. If an earlier merge has set it apart, it keeps that name. */
export function setApart(
  context: MoveContext,
  merged: MergedCampaigns,
  { data, key }: Omit<Contender, 'at'>,
  isChosen = false,
): CampaignData {
  const copy = copiedCampaign(fullyRead(context, data), key);
  const earlier = merged.get(copy.id).campaign;
  const name = earlier?.name ?? unusedName(data.campaign?.name ?? '', merged.list());
  const named = withFields(
    copy,
    { name, otherLineOf: data.id },
    earlier?.stamps.otherLineOf ?? nextStamp(copy),
  );
  return isChosen ? withFields(named, { otherLineOf: data.id }, context.input.now) : named;
}

/** Settles a conflict in `merged`, and returns the line that leaves, as a campaign that is still to be merged in. */
export function settle(
  context: MoveContext,
  merged: MergedCampaigns,
  conflict: Conflict,
  choice?: Choice,
): CampaignData {
  const [stays, leaves] = decide(context, merged, conflict, choice);
  merged.set(stays.data);
  // The other machine may have decided the other way. Its copy of the line that stays goes, unless it has been used.
  const spare = merged.get(movingTo(stays.key)(stays.data.id));
  if (
    spare.campaign &&
    spare.id !== stays.data.id &&
    contains(context, copiedCampaign(fullyRead(context, stays.data), stays.key), spare)
  )
    merged.set(emptyCampaignData(spare.id));
  return setApart(context, merged, leaves, choice !== undefined);
}

/** Renames any line that has the name of another line of its campaign, as it can when both sides have set one apart. */
export function separateNames(merged: MergedCampaigns): void {
  for (const { id, name, otherLineOf } of merged.list()) {
    const all = merged.list();
    if (
      !otherLineOf ||
      !all.some((other) => other.id !== id && headOf(other.id) === headOf(id) && other.name === name)
    )
      continue;
    const data = merged.get(id);
    merged.set(withFields(data, { name: unusedName(name, all) }, nextStamp(data)));
  }
}
