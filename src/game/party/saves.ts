import type { Save } from '../../engine/packs';
import type { MemberRecord } from './roster';

/** With no level typed, a character counts as level 1, and a hireling with no class as level 0 (S120). */
export const levelOfMember = ({ level, role, class: className }: MemberRecord): number =>
  level ?? (role && !className ? 0 : 1);

/** Returns the figures with which a member saves: their level as hit dice, and any number typed over that. */
export const saveFigures = (record: MemberRecord, against: Save): { hd: number; needs?: number } => ({
  hd: levelOfMember(record),
  needs: record.saves?.[against],
});
