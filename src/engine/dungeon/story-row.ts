import type { Dice } from '../dice';
import { deal, type Library } from '../library';
import { fill } from './blanks';
import { fixedPhrase } from './room-links';

const FIELDS = ['office', 'want', 'payoff', 'folk', 'prize', 'thinkers', 'beasts', 'undead'] as const;
type Field = (typeof FIELDS)[number];

/** These fields go into the middle of sentences, so they lose their full stop. */
const PHRASES: string[] = ['office', 'want', 'folk', 'prize'];

const LABEL = new RegExp(`(?:^|\\s+)(${FIELDS.join('|')}):\\s*`, 'i');

/** A row of a table of stories. `past` is its first two sentences, and a row may lack any other field. */
export type StoryRow = { past: string } & Partial<Record<Field, string>>;

export function readStory(line: string): StoryRow {
  const [past = '', ...pieces] = line.trim().split(LABEL);
  const story: StoryRow = { past: /[.!?”]$/.test(past) ? past : `${past}.` };
  for (let index = 0; index < pieces.length; index += 2) {
    const [field, text] = [pieces[index]?.toLowerCase() as Field, pieces[index + 1]];
    if (text) story[field] = PHRASES.includes(field) ? text.replace(/\.$/, '') : text;
  }
  return story;
}

const isStoryTable = (id: string): boolean => id.endsWith('-stories');

export interface Place {
  name: string;
  /** The ids of the kind's own tables begin with this. */
  prefix: string;
  /** True for a further level of a dungeon. */
  isDeeper: boolean;
}

/** Draws a level's story (S170). A level has none if the packs have none, or if it was first rolled without one. */
export function rollStoryRow(library: Library, dice: Dice, place: Place): StoryRow | undefined {
  const at = dice.at('story').at('row');
  const isRevised = dice.at('room').at(1).at('dressing').had?.('own');
  if (isRevised && ![...library.tables.keys()].some((id) => isStoryTable(id) && at.had?.(id)))
    return undefined;
  const [first, ...rest] = [place.prefix, 'dungeon'].flatMap(
    (id) => library.tables.get(`${id}-stories`) ?? [],
  );
  if (!first) return undefined;
  const line = deal(library, [{ room: 1, dice: at, tables: [first, ...rest] }]).get(1) ?? '';
  const founders = library.tables.get('dungeon-founder')?.rows ?? [];
  const founder = founders.find(({ label }) => place.name.includes(label))?.label;
  const here = fixedPhrase(library, place.isDeeper ? 'Deeper level' : 'Top level', {}, 'these rooms');
  return readStory(fill(line, { founder, here }));
}
