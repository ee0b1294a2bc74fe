import type * as z from 'zod/mini';
import type { Library } from '../../engine/library';
import type { CampaignEntityKinds, CampaignFields, FactKinds, RolledEntityKinds, World } from './extensions';
import type { Fact, Reducer } from './facts';
import type { MoveContext } from './move-context';
import type { RolledEntityKind } from './rolled-entities';
import type { MoveDefinition } from './rolls';
import type { Campaign, CampaignId, Entry, EntryId } from './schemas';
import type { Settings, View } from './view';

/** A place that an entry made, such as a dungeon's level, as it is called now. */
export interface PlaceName {
  /** The name alone: "The Sunken Vault". */
  name: string;
  /** With the part that was asked for: "The Sunken Vault, level 2, room 6". */
  full: string;
}

/** Something that takes over the screen until it ends, as a fight does. */
export interface Running {
  entry: EntryId;
  /** The entry that stays in the result area meanwhile. */
  source?: EntryId;
}

/** One feature's part of the game. Everything in it is optional, and `Game` adds the features up. */
export interface Feature {
  /** Its slice of the world in a new campaign. */
  initialState?: (campaign: Campaign | undefined) => Partial<World>;
  /** The kinds of fact that it owns. */
  facts?: { [Kind in keyof FactKinds]?: FactKinds[Kind] };
  /** What it does about the facts of features that come before it. These run after the fact's own reducer. */
  listeners?: { [Kind in keyof FactKinds]?: Reducer<Fact<Kind>> };
  /** Its moves that roll, and any others whose entries need more than their stored words and facts. */
  moves?: MoveDefinition[];
  rolledEntities?: { [Kind in keyof RolledEntityKinds]?: RolledEntityKind<RolledEntityKinds[Kind]> };
  campaignEntities?: { [Kind in keyof CampaignEntityKinds]?: z.ZodMiniType<CampaignEntityKinds[Kind]> };
  /** The schemas of the fields that it keeps on a campaign, and their values in a new one. */
  campaignFields?: z.core.$ZodShape;
  newCampaign?: (library: Library, id: CampaignId) => Partial<CampaignFields>;
  /** Changes the settings that rollers are given. It receives those of the features before it. */
  settings?: (settings: Settings, view: View) => Settings;
  /** Tests whether what an entry rolled must stay in the world, however old the entry is. */
  isPlayable?: (entry: Entry) => boolean;
  running?: (world: World) => Running | undefined;
  placeName?: (view: View, entry: EntryId, room?: number) => PlaceName | undefined;
  /** Runs when any entry has been revised or, with no `after`, deleted. */
  afterChange?: (context: MoveContext, before: Entry, after: Entry | undefined) => void;
  /** Returns a sentence for the referee about what deleting this entry does to the feature. */
  deletionWords?: (world: World, entry: Entry) => string | undefined;
}
