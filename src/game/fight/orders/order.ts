import type { Move, View } from '../../core';
import type { FightStatus } from '../status';

/** `says` previews what Enter will do. With no `move`, it explains why nothing will happen. */
export interface Order {
  says: string;
  move?: Move;
}

/** A reader returns nothing if the text is not its kind of order. */
export type Reader = (text: string, status: FightStatus) => Order | undefined | false;

/** An order for a wound, a condition or a save needs only this, so it can be read outside a fight too. */
export type Scope = Pick<View, 'library' | 'world'>;
