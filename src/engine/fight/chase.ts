import type { Dice } from '../dice';
import type { Library } from '../library';

interface Side {
  move: number;
  /** How many are on this side, if that is known. */
  count?: number;
}

export interface ChaseInputs {
  party: Side;
  foes: Side & { surprised?: boolean; thinks?: boolean };
  ground: 'open' | 'forest' | 'city' | 'below';
  dropped?: 'food' | 'treasure';
}

export interface Chase {
  escaped: boolean;
  /** The percent chance of escape that was rolled against. It is absent below ground. */
  chance?: number;
  /** True if the pursuers stopped for what was dropped, which happens only below ground. */
  distracted?: boolean;
}

function escapeChance(library: Library, { party, foes, ground }: ChaseInputs): number {
  const rules = library.rules('fights').escape;
  const speed = party.move >= 2 * foes.move ? rules.speed : foes.move >= 2 * party.move ? -rules.speed : 0;
  const odds = party.count && foes.count ? Math.sign(foes.count - party.count) : 0;
  const numbers = odds > 0 ? rules.fewer : odds < 0 ? rules.more : 0;
  const chance = rules.base + (ground === 'forest' ? rules.forest : 0) + speed + numbers;
  return Math.max(rules.least, Math.min(rules.most, chance));
}

/** Rolls whether the party escapes (S46). It always escapes foes that cannot move. */
export function rollChase(library: Library, dice: Dice, inputs: ChaseInputs): Chase {
  const { foes, ground, dropped } = inputs;
  if (foes.move === 0 || (foes.surprised && ground !== 'below')) return { escaped: true };
  if (ground !== 'below') {
    const chance = escapeChance(library, inputs);
    return { escaped: dice.check('escape', 'The party escapes', [chance, 100]) > 0, chance };
  }
  const { pursuit, distraction } = library.rules('fights');
  const tempts = dropped === (foes.thinks ? 'treasure' : 'food');
  if (tempts && dice.check('distraction', `They stop for the ${dropped}`, distraction))
    return { escaped: true, distracted: true };
  return { escaped: !dice.check('pursuit', 'They follow past a corner', pursuit) };
}
