import { capitalised } from '../common';
import { rollPremises, type Building } from '../city';
import type { Dice } from '../dice';
import { deal, lookUp, peoplesOf, rollAmount, rollText, type Library } from '../library';
import type { Table } from '../packs';
import { rollLine, rollPerson, suiting, untagged, wordsOf, type Person } from '../people';

/** These are the words by which the tables fit a row to a village's ground, the most telling first. */
export type VillageGround = 'coast' | 'water' | 'marsh' | 'forest' | 'fields';

/** Names the nearest place of each sort that a trouble can lead to, with the way there. */
export interface Nearby {
  lair?: string;
  ruin?: string;
  neighbour?: string;
}

/** The referee may have written any of these parts, and the dice then leave it alone. */
export type WrittenPart = 'look' | 'size' | 'elder' | 'inn' | 'trouble';

export interface VillageInputs {
  kind: 'village' | 'town';
  ground: VillageGround[];
  /** These are given if they are settled already, as they are for a village that an encounter found. */
  people?: string;
  living?: string;
  settled?: WrittenPart[];
  nearby?: Nearby;
}

export interface Village {
  people: string;
  /** This completes "who", as "farm, fish and hunt" does. */
  living: string;
  /** This goes before the name of the people, as "A hamlet of about 40" does. */
  size?: string;
  /** These describe the same place, by day and after dark. */
  look?: string;
  lookByNight?: string;
  elder?: Person;
  trouble?: { text: string; reward: string };
  /** The inn comes first. Each `path` is where the building was rolled. */
  buildings: (Building & { path: string })[];
}

/** A trouble that is picked by hand may need a place that the map does not have. */
const ANYWHERE: Required<Nearby> = {
  lair: 'a lair in the wild',
  ruin: 'a ruin in the wild',
  neighbour: 'the next village',
};

function rollLooks(
  library: Library,
  dice: Dice,
  ground: string,
  people: string,
  living: string,
): Pick<Village, 'look' | 'lookByNight'> {
  const folk = peoplesOf(library).get(people) ?? people;
  const scene = (path: string, table: string): string =>
    capitalised(rollLine(library, dice.at(path), table, living).replaceAll('FOLK', folk));
  const [byDay, byNight] = [scene('scene', 'village-scene'), scene('night', 'village-night')];
  const place = rollLine(library, dice, 'village-look', ground);
  return { look: `${place} ${byDay}`, lookByNight: `${place} ${byNight}` };
}

function rollTrouble(library: Library, dice: Dice, fits: string[], nearby: Nearby = {}): Village['trouble'] {
  const sorts = (['lair', 'ruin', 'neighbour'] as const).filter((sort) => nearby[sort]);
  const text = rollLine(library, dice, 'village-trouble', [...fits, ...sorts].join(' ')).replace(
    /LAIR|RUIN|NEIGHBOUR/g,
    (word) => {
      const sort = word.toLowerCase() as keyof Nearby;
      return nearby[sort] ?? ANYWHERE[sort];
    },
  );
  return { text, reward: rollText(library, dice, 'reward', 'village-reward') };
}

/** A table of the referee's may ask for any number, and each trade has a line in the result. */
const MOST_TRADES = 12;

/** Rolls a village's trades, no two alike, and returns each with the dice for its premises. */
function rollTrades(library: Library, dice: Dice, kind: string, fits: string[]): [string, Dice][] {
  const { amount } = rollAmount(dice, 'trade-count', library.table(`${kind}-trade-count`));
  const hands = Array.from({ length: Math.min(amount, MOST_TRADES) }, (_, index) => ({
    room: index + 1,
    dice: dice.at('trades').at(index + 1),
    tables: [library.table('village-trade')] as [Table],
    fits: suiting(fits),
  }));
  const dealt = deal(library, hands);
  return hands.map(({ room, dice: at }) => [untagged(dealt.get(room) ?? ''), at]);
}

/** Rolls who lives in a village (S229), its look (S230), its elder and buildings (S231), and its trouble (S232). */
export function rollVillage(library: Library, dice: Dice, inputs: VillageInputs): Village {
  const { kind, ground, nearby, settled = [] } = inputs;
  const isRolled = (part: WrittenPart): boolean => !settled.includes(part);
  const people = inputs.people ?? rollLine(library, dice.at('people'), 'village-people', ground.join(' '));
  const living = inputs.living ?? lookUp(library, 'village-living', people, ...ground) ?? 'farm';
  const fits = [...ground, ...wordsOf(living).filter((word) => word !== 'and')];
  const inn: [string, Dice][] = isRolled('inn') ? [['Inn', dice.at('inn')]] : [];
  const elder = dice.at('elder');
  return {
    people,
    living,
    ...(isRolled('size') && { size: rollText(library, dice, 'size', `${kind}-size`) }),
    ...(isRolled('look') && rollLooks(library, dice.at('look'), ground.join(' '), people, living)),
    ...(isRolled('elder') && {
      elder: rollPerson(library, elder, { people, want: rollText(library, elder, 'want', 'village-want') }),
    }),
    ...(isRolled('trouble') && { trouble: rollTrouble(library, dice.at('trouble'), fits, nearby) }),
    buildings: [...inn, ...rollTrades(library, dice, kind, fits)].map(([what, at]) => ({
      text: what,
      path: at.path,
      premises: rollPremises(library, at.at('premises'), { what, village: { people } }),
    })),
  };
}
