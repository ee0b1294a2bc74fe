import { findCreature, isFromDungeon } from '../creatures';
import type { Dice } from '../dice';
import { rollText, type Library } from '../library';
import { kindOf, rollLine, wordsOf } from './lines';

/** The fields are worded to fit the sentence "`name`, `face`, who `manner`, wants `want`." */
export interface Person {
  name: string;
  /** The feature that they are known by. People from earlier releases have none. */
  face?: string;
  manner: string;
  want: string;
}

export interface PersonInputs {
  people: string;
  /** Names the table of faces, if it is not that of `people`, as "below" names `face-below`. */
  faces?: string;
  motive?: string;
  /** An establishment or an occupation, in the tables' words. */
  trade?: string;
  isHostile?: boolean;
  isClassed?: boolean;
  isMonster?: boolean;
}

export const namesOf = (library: Library, people: string): string | undefined =>
  library.tables.get(`name-${wordsOf(people).join('-')}`)?.id;

/** Rolls a name that suits the person's people (S90), with an epithet if they have a class (S91). */
export function rollName(library: Library, dice: Dice, { people, isClassed }: PersonInputs): string {
  const name = rollText(library, dice, 'name', namesOf(library, people) ?? 'name-stranger');
  return isClassed ? `${name} ${rollText(library, dice.at('name'), '_epithet', 'epithet')}` : name;
}

/**
 * Rolls a face that suits the person's people, or else one that suits any body (S132). A person who is kept
 * through a revision, and who had no throw for a face, was rolled before people had them and is left without.
 */
export function rollFace(
  library: Library,
  dice: Dice,
  { people, faces = people }: PersonInputs,
): Pick<Person, 'face'> {
  const table = [`face-${wordsOf(faces).join('-')}`, 'face-monster'].find((id) => library.tables.has(id));
  const isKept = dice.keeps?.('name') || dice.keeps?.('manner');
  return table && (!isKept || dice.had?.('face')) ? { face: rollText(library, dice, 'face', table) } : {};
}

/** Names the faces of a human with no people, such as a bandit. `sort` is the group's table and row. */
export const humanFaces = (sort = ''): string => (isFromDungeon(sort) ? 'below' : 'Emberi');

/** Rolls a want to suit the motive, mood and trade (S93). `dice` must already be at the want's path. */
function rollWant(library: Library, dice: Dice, inputs: PersonInputs): string {
  const rules = library.rules('people');
  const mood = inputs.isHostile ? '-hostile' : '';
  const calling = inputs.isMonster ? 'monster' : kindOf(rules.callings, inputs.trade);
  const own = `want-${calling}${mood}`;
  const isOwn =
    calling &&
    library.tables.has(own) &&
    (rules.wholly.includes(calling) || dice.check('_trade', 'A want of the trade', rules.tradeWant));
  return rollLine(library, dice, isOwn ? own : `want${mood}`, inputs.motive);
}

export const rollPerson = (library: Library, dice: Dice, inputs: PersonInputs): Person => ({
  name: rollName(library, dice, inputs),
  manner: rollText(library, dice, 'manner', inputs.isMonster ? 'manner-monster' : 'manner'),
  want: rollWant(library, dice.at('want'), inputs),
  ...rollFace(library, dice, inputs),
});

/** Rolls a people on the city's table, for someone whose people the source does not give. */
export const rollPeople = (library: Library, dice: Dice): string =>
  findCreature(library, dice, 'people', 'city-people').name;
