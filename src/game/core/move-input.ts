import type { Library } from '../../engine/library';
import type { Game } from './game';
import type { RecordReader } from './record-reader';
import type { CampaignId, EntryId } from './schemas';

/** Holds everything that a move receives from outside. */
export interface MoveInput {
  game: Game;
  records: RecordReader;
  library: Library;
  campaign: CampaignId;
  /** This is the entry selected in the result area. */
  shown?: EntryId;
  /** This is the real time, in milliseconds. */
  now: number;
  /** The move's new ids and dice throws are derived from this. */
  seed: string;
  /** These are the totals of physical dice that the referee entered, by path. */
  given?: Record<string, number>;
}
