import { hourOf, isDark } from '../../engine/common';
import type { Village } from '../../engine/villages';
import { heldIn, type Entry, type View } from '../core';
import { isPartyAt, villagePin } from './villages';

// A village has one look by day and another after dark (S230). Its entry keeps the one that the party first saw.

/** Returns the look that suits a time. A village that has no look for the night keeps the one for the day. */
export const lookAt = (
  { look, lookByNight = look }: Pick<Village, 'look' | 'lookByNight'>,
  time: number,
): string | undefined => (isDark(hourOf(time)) ? lookByNight : look);

/** Returns the look for this hour if `text` is the look of a village that the party is in. Other text is unchanged. */
export function atThisHour(view: View, entry: Entry, text: string): string {
  const [village] = heldIn(entry, 'village');
  if (!village || ![village.look, village.lookByNight].includes(text)) return text;
  const pin = villagePin(view, village.pin);
  return (pin && isPartyAt(view, pin) && lookAt(village, view.world.clock.time)) || text;
}
