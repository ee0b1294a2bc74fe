import { grouped } from '../../engine/common';
import { namesAt } from '../../import/pages/file-names';
import { nameIn, nameKey } from '../../import/pages/links';
import { entitiesOfKind, isLive, liveEntity, memo, type View } from '../core';
import { oncePer, pageOfRecord, type Page, type PageKind } from './page';

// These functions list a campaign's pages, and find one by its id or its name.

/** Returns the pages that the referee made, oldest first, or only those of one kind. */
export function writtenPages(view: Pick<View, 'entities' | 'campaign'>, kind?: PageKind): Page[] {
  const pages = entitiesOfKind(view, 'page').map(pageOfRecord);
  return kind ? pages.filter((page) => page.kind === kind) : pages;
}

export function writtenPage(view: Pick<View, 'entity'>, id: string | undefined): Page | undefined {
  const record = liveEntity(view, 'page', id ?? '');
  return record && pageOfRecord(record);
}

const pagesByDungeon = oncePer(
  (entities: View['entities']) =>
    new Map(
      entities.flatMap((entity) =>
        entity.is === 'page' && entity.dungeon && isLive(entity) ? [[entity.dungeon, entity.id]] : [],
      ),
    ),
);

/** Returns the page that the referee made for a dungeon, if there is one. */
export const pageOfDungeon = (view: View, dungeon: string): Page | undefined =>
  writtenPage(view, pagesByDungeon(view.entities).get(dungeon));

/** Returns every page: those that the referee made, and then those of what was rolled and is remembered. */
export const pagesOf = oncePer((view: View): readonly Page[] => [
  ...writtenPages(view),
  ...view.game.features
    .flatMap(({ remembered }) => remembered?.(view) ?? [])
    .map((remembered) => {
      const { kind, name, record } = remembered;
      return { ...pageOfRecord(record), kind, name, remembered };
    }),
]);

/** Lists of pages are kept for each view, so a move that may yet add pages asks a view of its own. */
export function viewApart({ game, library, campaign, world, entities, entity, creatureNote }: View): View {
  return { game, library, campaign, world, entities, entity, creatureNote };
}

export const pageWithId = (view: View, id: string | undefined): Page | undefined =>
  writtenPage(view, id) ?? pagesOf(view).find((page) => page.id === id);

const keyOf = oncePer(({ name }: Page) => nameKey(name));
const nameIndex = oncePer((view: View) => grouped(pagesOf(view), keyOf));

/**
 * Returns the page that a name or a link means, in any letter case and with or without folders. One that the
 * referee made comes first.
 */
export function pageNamed(view: View, nameOrLink: string): Page | undefined {
  const name = nameIn(nameOrLink);
  const called = (one: string): Page | undefined => nameIndex(view).get(nameKey(one))?.[0];
  return called(name) ?? (name.includes('/') ? namesAt(name).map(called).find(Boolean) : undefined);
}

const alphabet = new Intl.Collator('en', { numeric: true });

/** Typing changes no name, so the last order is kept. The names are given as JSON, which `memo` can compare. */
const orderOf = memo((json: string): number[] => {
  const names = JSON.parse(json) as string[];
  return [...names.keys()].sort((a, b) => alphabet.compare(names[a] ?? '', names[b] ?? ''));
});

/** Returns every page in the order of their names. */
export const pagesByName = oncePer((view: View): readonly Page[] => {
  const pages = pagesOf(view);
  return orderOf(JSON.stringify(pages.map(({ name }) => name))).map((index) => pages[index] as Page);
});
