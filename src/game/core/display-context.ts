import type { Switches } from '../../engine/common';
import type { Throw } from '../../engine/dice';
import type { Library } from '../../engine/library';

/** Holds what is needed, besides its inputs, to turn a roll's result into text. */
export interface DisplayContext {
  library: Library;
  switches: Switches;
  throws: Throw[];
}
