import { rollAttack, rollAttacks, rollMorale, rollSave, rollSaves } from './blows';
import { rollChase } from './chase';
import { nextRound, rollFoes, rollInitiative } from './rounds';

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
};
