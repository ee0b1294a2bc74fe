import { bandOf, type Added } from '../../engine/creatures';
import { hexesApart, type Hex } from '../../engine/region';
import { creatureOfPage, dungeonOf, pageLinked, spotOf, writtenPages, type Page } from '../binder';
import type { View } from '../core';
import { isDrivenOut } from '../people';
import { additionsOf, ENCOUNTERS, type AddedTo } from './additions';
import { leadsTo } from './creature-tables';

// These functions give a roller the added creatures that bear on it, and no others.

/** Says where the encounters of one roll can happen. */
interface Scope {
  /** These are the ids of the tables that its encounters can start on. */
  tables: string[];
  ward?: number;
  hexes?: Hex[];
  /** This is present below ground. It has no `id` if the party is in no mapped dungeon. */
  dungeon?: { id?: string };
}

export function dungeonNamed(view: View, name: string): string | undefined {
  const page = pageLinked(view, name);
  return page && dungeonOf(page);
}

/** Returns what limits an addition within a roll, or false if it has no bearing on the roll. */
function bearingOf(view: View, page: Page, to: AddedTo, scope: Scope): Pick<Added, 'table' | 'near'> | false {
  const { tables, ward, dungeon, hexes = [] } = scope;
  switch (to.is) {
    case 'table':
      return tables.some((start) => leadsTo(view.library, start, to.table)) && { table: to.table.id };
    case 'ward':
      return ward !== undefined && (to.ward ?? ward) === ward && {};
    case 'dungeon':
      return !!dungeon && (!to.name || (!!dungeon.id && dungeonNamed(view, to.name) === dungeon.id)) && {};
    case 'hexes': {
      const [{ hex }, { within }] = [hexes.length > 0 ? spotOf(view, page) : {}, to];
      return (
        !!hex &&
        !isDrivenOut(view, page) &&
        hexes.some((other) => hexesApart(hex, other) <= within) && { near: { hex, within } }
      );
    }
  }
}

/** Returns a roller's input `added`, which is undefined if no creature is. */
export function addedIn(view: View, scope: Scope): Added[] | undefined {
  const added = writtenPages(view, 'creature')
    .filter(({ fields }) => fields.has(ENCOUNTERS))
    .flatMap((page) =>
      additionsOf(view.library, page).flatMap(({ to, odds }): Added[] => {
        const limits = to && odds && bearingOf(view, page, to, scope);
        return limits ? [{ creature: creatureOfPage(page), odds, ...limits }] : [];
      }),
    );
  return added.length > 0 ? added : undefined;
}

export const addedInWard = (view: View, ward: number): Added[] | undefined =>
  addedIn(view, { ward, tables: ['city-people', 'city-monsters'] });

/** Returns those that may wander these levels of a dungeon. */
export function addedBelow(view: View, levels: number[], id?: string): Added[] | undefined {
  const bands = view.library.rules('dungeon').levels;
  return addedIn(view, { dungeon: { id }, tables: levels.map((level) => bandOf(bands, level).monsters) });
}

/** Returns those that may come up when a table is rolled by itself. A ward's or a level's table stands for its place. */
export function addedOnTable(view: View, id: string): Added[] | undefined {
  const { tables, sections } = view.library;
  const isOfLevel = sections.dungeon?.levels.some(({ monsters }) => monsters === id);
  return addedIn(view, {
    tables: [id],
    ward: tables.get(id)?.ward?.number,
    dungeon: isOfLevel ? {} : undefined,
  });
}
