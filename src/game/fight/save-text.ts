import { halfDamage } from '../../engine/fight';
import { capital, joined } from '../core';
import { conditionName, whoWords, type FighterSnapshot } from './step-text';

export interface SaveOutcome {
  saved: FighterSnapshot[];
  failed: FighterSnapshot[];
  /** These were brought to 0 hit points, whether they saved or not. */
  fallen: FighterSnapshot[];
  damage: number;
  condition?: string;
}

function clause(those: FighterSnapshot[], one: string, many: string, more = ''): string {
  if (those.length === 0) return '';
  return `${joined([`${capital(whoWords(those))} ${those.length > 1 ? many : one}`, more], ': ')}.`;
}

/** Describes a round of saves. `versus` says what they were against, as in "against spells at +2". */
export function saveWords({ saved, failed, fallen, damage, condition }: SaveOutcome, versus: string): string {
  const failing = saved.length > 0 ? '' : ` to save ${versus}`;
  const cost = joined([damage && `${damage} damage`, condition && conditionName(condition, failed)]);
  return joined(
    [
      clause(saved, `saves ${versus}`, `save ${versus}`, damage ? `${halfDamage(damage)} damage` : ''),
      clause(failed, `fails${failing}`, `fail${failing}`, cost),
      fallen[0]?.isMember ? clause(fallen, 'goes down', 'go down') : clause(fallen, 'dies', 'die'),
    ],
    ' ',
  );
}
