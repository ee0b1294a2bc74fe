import { rollAttack, rollAttacks, rollMorale } from './blows';
import { rollChase } from './chase';
import { rollPrisoners } from './prisoners';
import { nextRound, rollFoes, rollInitiative } from './rounds';
import { rollSave, rollSaves } from './saves';
import { rollTurning } from './turning';

export const FIGHT_ROLLERS = {
  rollInitiative,
  nextRound,
  rollFoes,
  rollAttack,
  rollAttacks,
  rollSave,
  rollSaves,
  rollMorale,
  rollChase,
  rollTurning,
  rollPrisoners,
};
