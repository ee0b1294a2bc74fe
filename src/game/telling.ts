import type { Display, Line } from '../display/form';
import { contentsOf, isBeaten, isCleared } from './dungeon/rooms';
import { factsIn } from './facts';
import type { RolledEntity } from './holdings';
import { definitionOf } from './moves';
import { isUnfound, takenIn } from './moves/finds';
import { speakerNews } from './people/known';
import { isLive, type Entry } from './records/schemas';
import type { View } from './rolling';
import { followUpKey, noteKey, remainsOf, type World } from './world';

// An entry's words are stored as they were rolled. Here they meet what has happened since.

export const isFollowed = (world: World, { id }: RolledEntity): boolean =>
  world.followUps.has(followUpKey('map', id));

/** Whether the party has yet to come to it: a pile not found, a map not followed, a room's monster not met. */
export function isWaiting(world: World, entity: RolledEntity): boolean {
  if (entity.is === 'band')
    return (
      entity.room !== undefined && !entity.beyond && !world.met.has(entity.id) && !isBeaten(world, entity)
    );
  if (entity.is !== 'pile') return false;
  return entity.goods.what === 'map' ? !isFollowed(world, entity) : isUnfound(world, entity);
}

export const waitsIn = (world: World, entry: Entry): boolean =>
  entry.holds.some((held) => isWaiting(world, held));

/** What has become of the thing on a line. */
function newsOf(view: View, entry: Entry, entity: RolledEntity): Partial<Line> | undefined {
  const { world } = view;
  if (entity.is === 'person' || entity.is === 'acquaintance') return speakerNews(view, entry, entity);
  const { id, path } = entity;
  if (entity.is === 'room') {
    const note = world.notes.get(noteKey(entry.id, path));
    const fate = isCleared(world, contentsOf(entry, entity.room)) ? 'cleared' : undefined;
    return note || fate ? { note, fate } : undefined;
  }
  if (entity.is === 'trap') return world.safe.has(id) ? { fate: 'sprung or made safe' } : undefined;
  if (entity.is !== 'pile') return undefined;
  // From then on, the entry at its end is the one copy of its hoard and guardian.
  if (isFollowed(world, entity)) return { fate: 'followed', detail: undefined, lines: undefined };
  if (world.left.has(id))
    return { fate: `${world.parts.has(id) ? `${remainsOf(world, entity).name} ` : ''}left behind` };
  return world.taken.has(id) ? { fate: world.identified.has(id) ? 'found, identified' : 'found' } : undefined;
}

const withNews = (lines: Line[], news: Map<string, Partial<Line>>): Line[] =>
  lines.map((line) => ({ ...line, lines: line.lines && withNews(line.lines, news), ...news.get(line.path) }));

function withCurrentState(view: View, entry: Entry): Display {
  const display = definitionOf(entry).currentDisplay?.(entry, view) ?? entry.display;
  let news: Map<string, Partial<Line>> | undefined;
  for (const entity of entry.holds) {
    const change = newsOf(view, entry, entity);
    if (change) (news ??= new Map()).set(entity.path, change);
  }
  return news ? { ...display, lines: withNews(display.lines, news) } : display;
}

const tellings = new WeakMap<View, WeakMap<Entry, Display>>();

/** An entry's words as they stand now. They are the stored ones themselves unless something has happened. */
export function currentDisplay(view: View, entry: Entry): Display {
  const known = tellings.get(view) ?? new WeakMap<Entry, Display>();
  const display = known.get(entry) ?? withCurrentState(view, entry);
  if (display !== entry.display) tellings.set(view, known.set(entry, display));
  return display;
}

/** Whether the log has a row for it. A find loses its row when all that it took was counted elsewhere. */
export function hasRow(world: World, entry: Entry): boolean {
  if (!isLive(entry) || entry.hidden) return false;
  return (
    entry.facts[0]?.is !== 'took' ||
    takenIn(world, entry).length > 0 ||
    factsIn(entry, 'took').some(({ pile }) => world.left.has(pile.id))
  );
}

/** Whether it can be opened: it has a row, or it holds a place that has outlived its row. */
export const canOpen = (world: World, entry: Entry): boolean =>
  hasRow(world, entry) || (isLive(entry) && !entry.partOf && entry.holds.length > 0);
