export type ItemKind = 'sword' | 'armour' | 'weapon' | 'potion' | 'scroll' | 'ring' | 'wand' | 'misc';

/** For each kind, the words that name it in a table and how it looks to the players by default. */
export const ITEM_KINDS: Record<ItemKind, { words: RegExp; look: string }> = {
  sword: { words: /\bswords?\b/i, look: 'a sword' },
  armour: { words: /\b(armou?rs?|shields?)\b/i, look: 'armour' },
  weapon: { words: /\bweapons?\b/i, look: 'a weapon' },
  potion: { words: /\bpotions?\b/i, look: 'a potion' },
  scroll: { words: /\bscrolls?\b/i, look: 'a scroll' },
  ring: { words: /\brings?\b/i, look: 'a ring' },
  wand: { words: /\b(wands?|staffs?|staves|rods?)\b/i, look: 'a wand' },
  misc: { words: /\bmisc(?!.*weapon)/i, look: 'a curious object' },
};

export const ALL_KINDS = Object.keys(ITEM_KINDS) as ItemKind[];

export const kindsIn = (text: string): ItemKind[] =>
  ALL_KINDS.filter((kind) => ITEM_KINDS[kind].words.test(text));
