import type { Party, Switches } from '../../engine/common';
import type { Library } from '../../engine/library';
import type { Pace } from '../../engine/region';
import type { CampaignEntity } from './campaign-entities';
import type { World } from './extensions';
import type { Game } from './game';
import type { Records } from './record-kinds';
import type { Campaign } from './schemas';

/** A campaign's settings, as rollers take them. */
export interface Settings {
  party: Party;
  switches: Switches;
  pace: Partial<Pace>;
}

/** A campaign as it stands now. All of it is in memory, so nothing that reads it can wait or fail. */
export interface View {
  game: Game;
  library: Library;
  campaign: Campaign;
  world: World;
  /** Lists every campaign's entities, including deleted ones. `entitiesOfKind` filters them. */
  entities: readonly CampaignEntity[];
  entity: (id: string) => CampaignEntity | undefined;
  /** Returns the referee's note on a creature, by its name or its sort, unless that has been deleted. */
  creatureNote: (id: string) => Records['creatures'] | undefined;
}

/**
 * A view that also has the campaign's settings. A move's context and the store's state are both of this type.
 */
export type ViewWithSettings = View & { settings: Settings };
