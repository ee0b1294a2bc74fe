export interface Member {
  name: string;
  ac?: number;
}

export interface Party {
  /** Movement rate in inches. */
  move: number;
  /** The speaker's. */
  charisma: number;
  outsiders: boolean;
  /** Prohibited weapons are carried openly. */
  weapons: boolean;
  /** A Beastial or Slayer is along. */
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
