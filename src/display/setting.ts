import type { Throw } from '../engine/dice/recorder';
import type { Switches } from '../engine/switches';
import type { Library } from '../engine/tables/library';

/** What a result is put into words with, besides its inputs. */
export interface Setting {
  library: Library;
  switches: Switches;
  throws: Throw[];
}
