import type { Switches } from '../../engine/common';
import type { Throw } from '../../engine/dice';
import type { Library } from '../../engine/library';

/** What a result is put into words with, besides its inputs. */
export interface Setting {
  library: Library;
  switches: Switches;
  throws: Throw[];
}
