export interface Member {
  name: string;
  ac?: number;
  /** The member keeps this watch of the night, counted from 1. */
  watch?: number;
}

export interface Party {
  /** Movement rate in inches. */
  move: number;
  /** The charisma of the member who speaks for the party. */
  charisma: number;
  outsiders: boolean;
  /** Prohibited weapons are carried openly. */
  weapons: boolean;
  /** True if a Beastial or Slayer is guiding. That allows a reroll (M4) and stops getting lost (S82). */
  guide: boolean;
  members: Member[];
}

export const DEFAULT_PARTY: Party = {
  move: 12,
  charisma: 9,
  outsiders: false,
  weapons: false,
  guide: false,
  members: [],
};
