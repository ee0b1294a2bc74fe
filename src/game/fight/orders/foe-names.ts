import type { Sort } from '../../../engine/fight';
import type { Library } from '../../../engine/library';
import { creatureOfPage, type Page } from '../../binder';
import { matches, searchable, wordsOf } from '../../core';
import { nounsOfPage, pluralOf, singularOf, type Nouns } from '../../creatures';

export interface Match extends Nouns {
  sort: Sort;
  /** This names the creature's table, or gives its hit dice. */
  from: string;
}

const WITH_HIT_DICE = /^(.*?)[\s,]+(?:(\d{1,2}(?:[-+]\d)?|1\/[2-9]) ?hd|hd ?(\d{1,2}(?:[-+]\d)?|1\/[2-9]))$/i;

/** Lists the creatures of every table, and the ranks of the ward patrol. */
export function foeNames(library: Library): (Match & { isDungeons: boolean })[] {
  const creatures = [...library.tables.values()].flatMap((table) =>
    table.rows.flatMap(({ id, label: one, creature, link, tokens }) => {
      if (!creature || link || tokens.length > 1) return [];
      const [sort, many] = [{ table: table.id, row: id }, creature.plural ?? pluralOf(one)];
      return [{ sort, one, many, from: table.name, isDungeons: table.id.startsWith('dungeon') }];
    }),
  );
  const troops = (library.sections.city?.troops ?? []).map(({ name: one, plural: many }) => ({
    sort: { troop: one },
    one,
    many,
    from: 'Ward patrol',
    isDungeons: false,
  }));
  return [...creatures, ...troops];
}

const matchOf = (page: Page): Match => ({
  sort: { written: creatureOfPage(page) },
  ...nounsOfPage(page),
  from: 'its page',
});

/**
 * Finds the creature that a typed name means. An exact name beats a prefix, and then a `written` page beats a table.
 * Dungeon tables are preferred only below ground. Any name is accepted if hit dice follow it.
 */
export function foeMeant(
  library: Library,
  typed: string,
  isBelow: boolean,
  written: readonly Page[] = [],
): Match | undefined {
  const [, own, before, after] = WITH_HIT_DICE.exec(typed) ?? [];
  const hd = before ?? after;
  if (own && hd)
    return {
      sort: { name: singularOf(own), hd },
      one: singularOf(own),
      many: pluralOf(singularOf(own)),
      from: `HD ${hd}, estimated`,
    };
  const [words, said] = [wordsOf(typed), searchable(typed)];
  // A plural must match a whole word, so that "guards" does not match "guardian naga".
  const whole = singularOf(typed) === typed ? '' : searchable(singularOf(typed)).trim().split(' ').at(-1);
  const isMeant = (names: string): boolean =>
    matches(names, words) && (!whole || searchable(names).includes(` ${whole} `));
  const rankOf = ({ one, many }: Nouns, preference: number): number | undefined => {
    const isExact = [one, many].some((name) => searchable(name) === said);
    return isExact || isMeant(`${one} ${many}`)
      ? Number(!isExact) * 1000 + preference * 100 + one.length
      : undefined;
  };
  const ranked = [
    ...written.map((page) => ({ rank: rankOf(nounsOfPage(page), 0), match: () => matchOf(page) })),
    ...foeNames(library).map(({ isDungeons, ...match }) => ({
      rank: rankOf(match, isDungeons === isBelow ? 1 : 2),
      match: () => match,
    })),
  ].flatMap(({ rank, match }) => (rank === undefined ? [] : { rank, match }));
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.match();
}
