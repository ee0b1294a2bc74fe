import { isDead } from '../creatures';
import type { Member } from '../party';
import type { Fight } from './state';

type Fate = 'down' | 'slain';

const fateOf = (member: Member): Fate => (isDead(member) ? 'slain' : 'down');

export const fallenAmong = (members: Member[]): Record<string, Fate> =>
  Object.fromEntries(members.filter(({ isDown }) => isDown).map((member) => [member.key, fateOf(member)]));

export interface Losses {
  down: string[];
  dead?: string[];
}

/** Names the members who went down or died in this fight, leaving out any who began it that way. */
export function lossesIn({ fight, members }: { fight: Fight; members: Member[] }): Losses {
  const named = (fate: Fate): string[] =>
    members
      .filter((member) => member.isDown && fateOf(member) === fate && fight.fallen?.[member.key] !== fate)
      .map(({ one }) => one);
  return { down: named('down'), dead: named('slain') };
}
