import type * as z from 'zod/mini';
import type { Library } from '../../engine/library';
import type { CampaignEntity } from './campaign-entities';
import type { Display } from './display';
import type { CampaignEntityKinds, CampaignFields, FactKinds, RolledEntityKinds, World } from './extensions';
import type { Fact, Reducer } from './facts';
import type { MoveContext } from './move-context';
import type { RolledEntityKind } from './rolled-entities';
import type { MoveDefinition } from './rolls';
import type { Campaign, CampaignId, Entry, EntryId } from './schemas';
import type { Settings, View } from './view';

/** Holds the current name of a place that an entry made, such as a dungeon level. */
export interface PlaceName {
  /** This is the name alone, such as "The Sunken Vault". */
  name: string;
  /** This adds the level and any room, as in "The Sunken Vault, level 2, room 6". */
  full: string;
}

/** Describes an activity that takes over the screen until it ends, such as a fight. */
export interface Running {
  entry: EntryId;
  /** This entry stays in the result area while the activity runs. */
  source?: EntryId;
}

/** One feature's part of the game. All but its version is optional, and `Game` adds the features up. */
export interface Feature {
  /** Raise this when its slice changes shape, or a fact changes what it does. Checkpoints are then made again. */
  version: number;
  /** Returns the feature's slice of the world for a new campaign. */
  initialState?: (campaign: Campaign | undefined) => Partial<World>;
  /** Lists the kinds of fact that the feature owns. */
  facts?: { [Kind in keyof FactKinds]?: FactKinds[Kind] };
  /** These reducers react to the facts of earlier features. They run after the fact's own reducer. */
  listeners?: { [Kind in keyof FactKinds]?: Reducer<Fact<Kind>> };
  /** Lists the moves that roll, and any others whose entries need more than a stored display and facts. */
  moves?: MoveDefinition[];
  rolledEntities?: { [Kind in keyof RolledEntityKinds]?: RolledEntityKind<RolledEntityKinds[Kind]> };
  campaignEntities?: { [Kind in keyof CampaignEntityKinds]?: z.ZodMiniType<CampaignEntityKinds[Kind]> };
  /** Returns the id of the stored picture that one of the feature's campaign entities holds. */
  pictureOf?: (entity: CampaignEntity) => string | undefined;
  /** These give the schemas of the feature's fields on a campaign, and their values in a new campaign. */
  campaignFields?: z.core.$ZodShape;
  newCampaign?: (library: Library, id: CampaignId) => Partial<CampaignFields>;
  /** Changes the settings that rollers are given. It receives those of the features before it. */
  settings?: (settings: Settings, view: View) => Settings;
  /** Tests whether what an entry rolled must stay in the world, however old the entry is. */
  isPlayable?: (entry: Entry) => boolean;
  running?: (world: World) => Running | undefined;
  /** Runs before an entry with a clock fact comes into force, unless that entry is part of what is running. */
  beforeTimePasses?: (context: MoveContext, clock: Fact<'clock'>) => void;
  /**
   * Runs after an entry has moved the clock forward, to log whatever happened in that time. Each entry that
   * it logs must give the `time` at which it happened, and is undone if the first entry is (see
   * `brought.ts`). If a revision makes the first entry pass more time, this runs again for the extra time.
   */
  afterTimePasses?: (context: MoveContext, clock: Fact<'clock'>, entry: Entry) => void;
  /** Returns the next moment, later than now, at which time must stop for the referee. */
  nextStop?: (view: View) => number | undefined;
  placeName?: (view: View, entry: EntryId, room?: number) => PlaceName | undefined;
  /**
   * Adds the feature's own words to the display of any entry, such as a rumour about a room. It is called for
   * every entry that is drawn, so it must return quickly when it has nothing to add. It may change only the lines.
   */
  annotate?: (view: View, entry: Entry, display: Display) => Display;
  /** Runs when any entry has been revised or, with no `after`, deleted. */
  afterChange?: (context: MoveContext, before: Entry, after: Entry | undefined) => void;
  /** Returns a sentence for the referee about what deleting this entry does to the feature. */
  deletionWords?: (world: World, entry: Entry) => string | undefined;
}
