import { capitalised } from '../common';
import type { Dice } from '../dice';
import { canGive, drawAmong, type Library } from '../library';
import type { Row } from '../packs';
import type { Goal } from './goal';
import { rollFactionTurn, type FactionTurn, type TurnInputs } from './turn';

/** Describes a faction at the start of its turn. */
export interface Mover extends Required<TurnInputs>, Pick<Goal, 'needs' | 'signs' | 'setback'> {
  /** This is its name as a sentence has it, such as "the Eel Cult". */
  called: string;
  marks: number;
  /** It has made news of these sentences already. */
  told: string[];
}

export interface TurnWithNews extends FactionTurn {
  news?: string;
}

const [SIGNS, SETBACKS] = ['faction-signs', 'faction-setbacks'];

const sentenceOf = ({ label }: Row, called: string): string =>
  capitalised(label.replace(/\bFACTION\b/g, () => called));

/** Lists every sentence that a faction's turn could make news of. */
export function possibleNews(library: Library, mover: Pick<Mover, 'called' | 'signs' | 'setback'>): string[] {
  const { called, signs = [], setback } = mover;
  const general = [SIGNS, SETBACKS].flatMap((id) => library.tables.get(id)?.rows ?? []);
  return [...signs, ...(setback ? [setback] : []), ...general.map((row) => sentenceOf(row, called))];
}

function generalNews(library: Library, dice: Dice, id: string, { called, told }: Mover): string | undefined {
  const table = library.tables.get(id);
  const isNew = (row: Row): boolean => !told.includes(sentenceOf(row, called));
  return table && canGive(table, isNew) ? sentenceOf(drawAmong(dice, id, table, isNew), called) : undefined;
}

/** Returns a goal's next sign. The signs are spread over its marks, so that the last does not come early. */
function nextSign({ signs = [], told, marks, needs }: Mover, gained: number): string | undefined {
  const due = Math.ceil((signs.length * (marks + gained)) / needs);
  return signs.slice(0, due).find((sign) => !told.includes(sign));
}

/** Returns what people notice of a turn, if anything (S216). */
function newsOf(library: Library, dice: Dice, mover: Mover, gained: number): string | undefined {
  if (gained > 0) return nextSign(mover, gained) ?? generalNews(library, dice.at('news'), SIGNS, mover);
  const chance = library.sections.factionTurns?.setback;
  if (!chance || !dice.check('setback', 'A setback that people notice', chance)) return undefined;
  const { setback, told } = mover;
  return setback && !told.includes(setback)
    ? setback
    : generalNews(library, dice.at('news'), SETBACKS, mover);
}

/** Returns the path of the throws of the faction at this index. */
export const turnPath = (index: number): string => `faction-${index + 1}`;

/** Rolls a week's turn for each faction, with the news that it makes. */
export const rollFactionWeek = (
  library: Library,
  dice: Dice,
  { factions }: { factions: Mover[] },
): { turns: TurnWithNews[] } => ({
  turns: factions.map((mover, index) => {
    const own = dice.at(turnPath(index));
    const turn = rollFactionTurn(library, own, mover);
    const news = newsOf(library, own, mover, turn.marks);
    return news ? { ...turn, news } : turn;
  }),
});
