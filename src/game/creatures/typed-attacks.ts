import type { Stats } from '../../engine/creatures';
import { isDice, parseDice } from '../../engine/notation';
import { isDamage } from '../../engine/packs';

// This file reads a creature's attacks as a stat line or a bestiary prints them.

const MOST = { attacks: 20, damage: 9999 };

const USAGE = `Give the damage of up to ${MOST.attacks} attacks, as in 1d4/1d4/2d6 or 4 × 1d6.`;

/** Reads one attack's damage, which may be named, as in "claw (1d3)" or "1d3 claw". */
function damageIn(text: string): string | undefined {
  if (/^no damage$/i.test(text)) return '0';
  const damage = text
    .replace(/^(?:\p{L}{2,}\s+|\p{L}{2,}(?=\())+|(?:\s+\p{L}{2,})+$/gu, '')
    .replace(/^\((.*)\)$/, '$1');
  return isDamage(damage) && (!isDice(damage) || parseDice(damage).max <= MOST.damage) ? damage : undefined;
}

/** Reads one part of a list of attacks, such as "1d8" or "2 × claw (1d3)". It returns a message if it cannot. */
function attacksIn(part: string): string[] | string {
  const [, times = '1', rest = part] = /^(\d{1,2}) ?[×x*] ?(.+)$/i.exec(part) ?? [];
  const [, dice, multiplier] = /^(.*d\d.*?) ?\(?[×x*] ?(\d+)\)?$/i.exec(rest) ?? [];
  if (dice)
    return `“${part}” could be one attack or ${multiplier}. For ${multiplier}, type ${multiplier} × ${dice}.`;
  const damage = damageIn(rest);
  return damage && Number(times) > 0 ? Array<string>(Number(times)).fill(damage) : USAGE;
}

/** Returns the attacks that a text means, or else a message that says what is wrong with it. */
export function readAttacks(text: string): Pick<Stats, 'attacks' | 'perHead'> | string {
  const [, each] = /^(.+) (?:a|per|each) head$/i.exec(text) ?? [];
  const parts = (each ?? text).split(/[/,;]| and /).flatMap((part) => part.trim() || []);
  const read = parts.map(attacksIn);
  const [attacks, fault] = [read.flat(), read.find((part) => typeof part === 'string')];
  if (fault) return fault;
  const most = each ? 1 : MOST.attacks;
  return attacks.length > 0 && attacks.length <= most ? { attacks, perHead: each ? true : undefined } : USAGE;
}
