import { capitalised } from '../common';
import type { Dice } from '../dice';
import { rollFitting } from '../encounter';
import type { Library } from '../library';

/** Someone in town whom the party knows. */
export interface Neighbour {
  id: string;
  name: string;
  /** The party has not learnt their name, and knows them only by this building. */
  knownBy?: string;
  /** These words follow "wants". */
  want?: string;
  /** This is the name of the building that they keep. */
  shop?: string;
  keepsTavern?: boolean;
  /** This is the party's standing with them and their faction. */
  standing: number;
  /** The referee wrote them, so the dice invent nothing about their life. */
  isWritten?: boolean;
}

export interface TownNewsInputs {
  days: number;
  isVillage?: boolean;
  neighbours: Neighbour[];
}

/** `neighbour` is an index among the neighbours. */
interface About {
  path: string;
  neighbour: number;
  text: string;
}

export interface TownNews {
  gossip: About[];
  visitor?: About;
}

/** A stay brings a line for every four days, up to four lines, and a visitor on as many in 20 as it has days, up to 15 (S240). */
const ODDS = { daysToALine: 4, mostLines: 4, visitorSides: 20, mostVisitorChances: 15 };

function fill(text: string, { name, knownBy, want = '', shop = '' }: Neighbour): string {
  const introduced =
    knownBy && !/\bSHOP\b/.test(text) ? text.replace(/\bWHO\b/, () => `WHO of ${knownBy}`) : text;
  return capitalised(
    introduced.replace(/\b(?:WHO|WANT|SHOP)\b/g, (blank) =>
      blank === 'WHO' ? name : blank === 'WANT' ? want : shop,
    ),
  );
}

/** Rolls one of `among`, and a row of the table that fits them. */
function rollAbout(
  library: Library,
  dice: Dice,
  table: string,
  { neighbours, isVillage }: TownNewsInputs,
  among: Neighbour[],
): About | undefined {
  const names = among.map(({ name }) => name);
  const who = among[among.length > 1 ? dice.choose('who', 'Who', names) : 0];
  if (!who) return undefined;
  const { want, shop, keepsTavern, standing, isWritten } = who;
  const text = rollFitting(library, dice, table, [
    [0, [isVillage ? 'village' : 'city', want && 'want']],
    [1, [shop && 'keeper', keepsTavern && 'tavern', standing > 0 && 'friend', standing < 0 && 'enemy']],
    [1, [isWritten && 'written']],
  ]);
  return text ? { path: dice.path, neighbour: neighbours.indexOf(who), text: fill(text, who) } : undefined;
}

/** Rolls what some days in town bring: gossip about the neighbours, each at most once, and perhaps a visitor (S240). */
export function rollTownNews(library: Library, dice: Dice, inputs: TownNewsInputs): TownNews {
  const { days, neighbours } = inputs;
  const gossip: About[] = [];
  let left = neighbours.filter(({ isWritten }) => !isWritten);
  const isEventful =
    left.length > 0 &&
    (days >= ODDS.daysToALine || dice.check('gossip', 'Any news', [days, ODDS.daysToALine]));
  const lines = isEventful ? Math.min(ODDS.mostLines, Math.ceil(days / ODDS.daysToALine)) : 0;
  for (let line = 1; line <= lines; line++) {
    const about = rollAbout(library, dice.at('gossip').at(line), 'town-gossip', inputs, left);
    if (!about) break;
    gossip.push(about);
    left = left.filter((one) => one !== neighbours[about.neighbour]);
  }
  const chance = [Math.min(days, ODDS.mostVisitorChances), ODDS.visitorSides] as const;
  const isVisited = neighbours.length > 0 && dice.check('visitor', 'A visitor', chance);
  const visitor = isVisited
    ? rollAbout(library, dice.at('visitor'), 'town-visitor', inputs, neighbours)
    : undefined;
  return { gossip, ...(visitor && { visitor }) };
}
