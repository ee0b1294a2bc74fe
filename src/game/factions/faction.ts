import type { Goal } from '../../engine/factions';
import { closureOf, holderOf, pageOfRecord, pageWithId, writtenPages, type Page } from '../binder';
import { entitiesOfKind, type EntryId, type View } from '../core';
import { isBeaten } from '../creatures';
import { factionNamed, fateOf, isAtLarge } from '../people';
import { settledOf } from './state';
import { occupantsOf } from './taking';
import { writtenFaction } from './written';

/** Says how a faction stands now, from what play has settled and, for the rest, from its page's fields. */
export interface Faction {
  page: Page;
  goal?: Goal;
  /** This entry set the goal. A goal from the page's fields has none. */
  setBy?: EntryId;
  marks: number;
  resources: string[];
  rival?: Page;
  /** Its goal has all its marks, and waits for the referee to decide what comes of it. */
  isReached: boolean;
  /** These words, such as "Hask is slain", say why its goal can no longer be pursued. */
  obstacle?: string;
}

function obstacleTo(view: View, faction: Page, { subject, change }: Goal): string | undefined {
  if (!subject) return undefined;
  const page = pageWithId(view, subject.id);
  if (!page) return `${subject.name} is no longer in the campaign`;
  if (subject.kind === 'person' && !isAtLarge(view.world, page.record))
    return `${page.name} is ${fateOf(view.world, page.record)}`;
  const closure = subject.kind !== 'person' && closureOf(view, page.id);
  if (closure) return `${page.name} is ${closure}`;
  const occupants = subject.kind === 'lair' ? occupantsOf(view, page) : [];
  if (occupants.length > 0 && occupants.every((band) => isBeaten(view.world, band)))
    return `${page.name} is empty`;
  const isHeld = change === 'taken' && holderOf(view, page.id)?.id === faction.id;
  return isHeld ? `${page.name} is already in its hands` : undefined;
}

export function factionNow(view: View, page: Page): Faction {
  const [settled, written] = [settledOf(view.world.factions, page.id), writtenFaction(page)];
  const { wants, needs } = written;
  const goal = settled.goal === undefined && wants ? { wants, needs } : (settled.goal ?? undefined);
  const marks = Math.min(goal?.needs ?? 0, settled.marks ?? written.marks);
  const resources = new Set([...(settled.resources ?? written.resources), ...settled.gained]);
  const rival =
    settled.rival === undefined
      ? factionNamed(view, written.rival)
      : settled.rival && pageWithId(view, settled.rival);
  return {
    page,
    goal,
    setBy: settled.setBy,
    marks,
    resources: [...resources].filter((one) => !settled.lost.includes(one)),
    rival: rival && rival.kind === 'faction' && rival.id !== page.id ? rival : undefined,
    isReached: marks === goal?.needs,
    obstacle: goal && obstacleTo(view, page, goal),
  };
}

/** Returns how the faction with this id stands, unless its page is deleted or is no longer a faction's. */
export function factionWithId(view: View, id: string): Faction | undefined {
  const page = pageWithId(view, id);
  return page?.kind === 'faction' ? factionNow(view, page) : undefined;
}

/** Lists the factions that have a goal or have had one, in the order of their names. */
export function factionsInPlay(view: View): Faction[] {
  const pages = [...writtenPages(view, 'faction'), ...entitiesOfKind(view, 'tie').map(pageOfRecord)];
  const ids = new Set([
    ...pages.filter((page) => writtenFaction(page).wants).map(({ id }) => id),
    ...[...view.world.factions.byPage].flatMap(([id, { goal }]) => (goal === undefined ? [] : id)),
  ]);
  return [...ids]
    .flatMap((id) => factionWithId(view, id) ?? [])
    .sort((a, b) => a.page.name.localeCompare(b.page.name, 'en'));
}
