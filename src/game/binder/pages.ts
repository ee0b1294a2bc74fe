import { dequal } from 'dequal/lite';
import { grouped } from '../../engine/common';
import { namesAt } from '../../import/pages/file-names';
import { nameIn, nameKey } from '../../import/pages/links';
import { entitiesOfKind, isLive, liveEntity, memo, type Feature, type View } from '../core';
import { oncePer, pageOfRecord, type Page, type PageKind, type PageRecord, type Remembered } from './page';

// These functions list a campaign's pages, and find one by its id or its name.

const pagesOfRecords = oncePer((records: readonly PageRecord[]) => records.map(pageOfRecord));
const pagesByKind = oncePer((records: readonly PageRecord[]) =>
  grouped(pagesOfRecords(records), ({ kind }) => kind),
);

/** Returns the pages that the referee made, oldest first, or only those of one kind. */
export function writtenPages(view: Pick<View, 'entities' | 'campaign'>, kind?: PageKind): readonly Page[] {
  const records = entitiesOfKind(view, 'page');
  return kind ? (pagesByKind(records).get(kind) ?? []) : pagesOfRecords(records);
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

/** A roll seldom changes what a feature remembers, so its last pages are kept, and with them their indexes. */
const pagesOfFeature = oncePer<Feature, (all: Remembered[]) => readonly Page[]>(() =>
  memo(
    (all: Remembered[]): readonly Page[] =>
      all.map((remembered) => {
        const { kind, name, record } = remembered;
        return { ...pageOfRecord(record), kind, name, remembered };
      }),
    dequal,
  ),
);

const rememberedPages = oncePer((view: View) =>
  oncePer((feature: Feature) => pagesOfFeature(feature)(feature.remembered?.(view) ?? [])),
);

/** Yields the pages that the referee made, and then each feature's. A list is made only when it is reached. */
function* pageLists(view: View): Generator<readonly Page[]> {
  yield writtenPages(view);
  for (const feature of view.game.features) if (feature.remembered) yield rememberedPages(view)(feature);
}

/** Returns every page: those that the referee made, and then those of what was rolled and is remembered. */
export const pagesOf = oncePer((view: View): readonly Page[] => ([] as Page[]).concat(...pageLists(view)));

/** Makes a function that finds the first page with some key. */
function finderBy(keyOf: (page: Page) => string): (view: View, key: string) => Page | undefined {
  const indexOf = oncePer((pages: readonly Page[]) => grouped(pages, keyOf));
  return (view, key) => {
    for (const pages of pageLists(view)) {
      const page = indexOf(pages).get(key)?.[0];
      if (page) return page;
    }
    return undefined;
  };
}

const findById = finderBy(({ id }) => id);
const findByName = finderBy(oncePer(({ name }: Page) => nameKey(name)));

/** Lists of pages are kept for each view, so a move that may yet add pages asks a view of its own. */
export function viewApart({ game, library, campaign, world, entities, entity, creatureNote }: View): View {
  return { game, library, campaign, world, entities, entity, creatureNote };
}

export const pageWithId = (view: View, id: string | undefined): Page | undefined =>
  id ? (writtenPage(view, id) ?? findById(view, id)) : undefined;

/**
 * Returns the page that a name or a link means, in any letter case and with or without folders. One that the
 * referee made comes first.
 */
export function pageNamed(view: View, nameOrLink: string): Page | undefined {
  const name = nameIn(nameOrLink);
  const called = (one: string): Page | undefined => findByName(view, nameKey(one));
  return called(name) ?? (name.includes('/') ? namesAt(name).map(called).find(Boolean) : undefined);
}

const alphabet = new Intl.Collator('en', { numeric: true });

/** Neither typing nor most rolls change a name, so the last order is kept. */
const orderOf = memo(
  (names: string[]): number[] =>
    [...names.keys()].sort((a, b) => alphabet.compare(names[a] ?? '', names[b] ?? '')),
  dequal,
);

/** Returns every page in the order of their names. */
export const pagesByName = oncePer((view: View): readonly Page[] => {
  const pages = pagesOf(view);
  return orderOf(pages.map(({ name }) => name)).map((index) => pages[index] as Page);
});
