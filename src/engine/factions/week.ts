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
  /** These sentences have been news already. */
  told: string[];
  /** The faction works unseen, so it makes no general news, all of which names it. */
  isSecret?: boolean;
}

export interface TurnWithNews extends FactionTurn {
  /** People notice these things. */
  news: string[];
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

function generalNews(library: Library, dice: Dice, id: string, { called, told, isSecret }: Mover): string[] {
  const table = isSecret ? undefined : library.tables.get(id);
  const isNew = (row: Row): boolean => !told.includes(sentenceOf(row, called));
  return table && canGive(table, isNew)
    ? [sentenceOf(drawAmong(dice.at('news'), id, table, isNew), called)]
    : [];
}

/** Returns a goal's next sign for each mark gained. They are spread over its marks, so that the last is not early. */
function signsOf(library: Library, dice: Dice, mover: Mover, gained: number): string[] {
  const { signs = [], told, marks, needs } = mover;
  const due = signs.slice(0, Math.ceil((signs.length * (marks + gained)) / needs));
  const next = due.filter((sign) => !told.includes(sign)).slice(0, gained);
  // After a goal's last sign, its outcome is the next thing that people should hear.
  const isOver = signs.length > 0 && marks + gained >= needs;
  return next.length > 0 || isOver ? next : generalNews(library, dice, SIGNS, mover);
}

function setbackOf(library: Library, dice: Dice, mover: Mover): string[] {
  const chance = library.sections.factionTurns?.setback;
  if (!chance || !dice.check('setback', 'A setback that people notice', chance)) return [];
  const { setback, signs = [], told } = mover;
  // A goal's own setback answers its first two signs, and would make no sense before them or after a third.
  const isDue = signs.every((sign, index) => told.includes(sign) === index < 2);
  return setback && isDue && !told.includes(setback)
    ? [setback]
    : generalNews(library, dice, SETBACKS, mover);
}

/** Returns the path of the throws of the faction at this index. */
export const turnPath = (index: number): string => `faction-${index + 1}`;

/** Rolls a week's turn for each faction, with the news that it makes (S216). */
export const rollFactionWeek = (
  library: Library,
  dice: Dice,
  { factions }: { factions: Mover[] },
): { turns: TurnWithNews[] } => ({
  turns: factions.map((mover, index) => {
    const own = dice.at(turnPath(index));
    const turn = rollFactionTurn(library, own, mover);
    return {
      ...turn,
      news: turn.marks ? signsOf(library, own, mover, turn.marks) : setbackOf(library, own, mover),
    };
  }),
});
