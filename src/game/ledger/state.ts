import * as z from 'zod/mini';

export const coinsSchema = z.object({ gp: z.int(), sp: z.int(), cp: z.int() });
export type Coins = z.infer<typeof coinsSchema>;

export const NO_COINS: Coins = { gp: 0, sp: 0, cp: 0 };

export const plus = (a: Coins, b: Coins, times = 1): Coins => ({
  gp: a.gp + b.gp * times,
  sp: a.sp + b.sp * times,
  cp: a.cp + b.cp * times,
});

export const FLOWS = ['received', 'spent', 'shared'] as const;
export type Flow = (typeof FLOWS)[number];

/** What has become of something that the party took or bought. */
export interface Fate {
  /** How many have been sold, dearest first. */
  sold?: number;
  /** The rest has been used up or parted with. */
  isGone?: boolean;
  /** A member's id. */
  carrier?: string;
  stash?: string;
  chargesSpent?: number;
}
