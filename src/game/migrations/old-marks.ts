import { counted, heldIn, idFrom, plainDisplay, type Entry, type Fact } from '../core';
import { creatureKey } from '../creatures';
import { monsterFoundDisplay } from '../dungeon';
import { isStones } from '../goods';
import { findDisplay, findPlaces } from '../treasure';
import type { OldEntry } from './format-1';

// Format 1 kept what became of a result as marks on its entry. They become entries of their own.

type Marks = OldEntry['marks'];

function markFacts(entry: Entry, marks: Marks): Fact[] {
  const facts: Fact[] = [];
  for (const [path, { note, seen }] of Object.entries(marks)) {
    if (note) facts.push({ is: 'noted', entry: entry.id, path, note });
    if (seen !== undefined) facts.push({ is: 'seen', entry: entry.id, seen });
  }
  for (const { id, path } of heldIn(entry, 'pile'))
    if (marks[path]?.identified) facts.push({ is: 'identified', pile: id, known: true });
  for (const band of heldIn(entry, 'band')) {
    band.hitPoints.forEach((full, index) => {
      const { hp = full, out } = marks[`${band.origin}/hp/${index + 1}`] ?? {};
      const who = creatureKey(band, index);
      if (hp < full) facts.push({ is: 'hurt', who, damage: full - hp });
      if (out) facts.push({ is: 'condition', who, condition: 'slain', one: band.one, many: band.many });
    });
  }
  return facts;
}

/**
 * Converts a "found" mark to an entry. It gets the id that the same find would get now, so it counts once.
 */
function findOf(source: Entry, path: string, marks: Marks): Pick<Entry, 'id' | 'move' | 'display' | 'facts'> {
  const band = heldIn(source, 'band').find((held) => held.path === path);
  if (band) {
    const { one, many, seeming = band, hitPoints, room } = band;
    const [who, seen] = [
      counted(hitPoints.length, one, many),
      counted(hitPoints.length, seeming.one, seeming.many),
    ];
    const display = monsterFoundDisplay(findPlaces(source.display, room), who, seen);
    return { id: idFrom('meet', band.id, 0), move: 'meet', display, facts: [{ is: 'met', band: band.id }] };
  }
  const piles = heldIn(source, 'pile').filter(({ hoard }) => hoard === path);
  const left = piles.filter((pile) => marks[pile.path]?.left);
  return {
    id: idFrom('find', ...(piles.length ? piles.map(({ id }) => id) : [source.id, path]), 0),
    move: 'find',
    display: findDisplay(findPlaces(source.display, piles[0]?.room), piles, new Set()),
    facts: [
      ...piles.map((pile): Fact => ({ is: 'took', pile, isOld: true })),
      // Format 1 told the players what gems were worth.
      ...piles.flatMap(({ id, goods }): Fact[] =>
        isStones(goods.what) ? [{ is: 'identified', pile: id, known: true }] : [],
      ),
      ...left.map(({ id }): Fact => ({ is: 'left', pile: id })),
    ],
  };
}

/**
 * Converts an entry's marks to entries. A find goes in the session that made it, and other marks go in the
 * entry's session. `copies` are the entry's losing versions.
 */
export function entriesFromMarks(entry: Entry, marks: Marks, copies: Entry[]): Entry[] {
  const { campaign, session, stamp, time, created } = entry;
  const entries = Object.entries(marks).flatMap(([path, { found }]): Entry[] => {
    const holds = (version: Entry): boolean =>
      version.holds.some(
        (held) => (held.is === 'pile' ? held.hoard : held.is === 'band' && held.path) === path,
      );
    const source = [entry, ...copies].find(holds) ?? entry;
    const from = { entry: entry.id, path };
    return found ? [{ campaign, stamp, holds: [], from, ...found, ...findOf(source, path, marks) }] : [];
  });
  const facts = markFacts(entry, marks);
  if (facts.length === 0) return entries;
  const display = plainDisplay(entry.display.place, 'its wounds, notes and marks');
  const id = idFrom('marks', entry.id);
  return [
    ...entries,
    {
      id,
      campaign,
      session,
      stamp,
      time,
      created: created + 0.5,
      move: 'mark',
      hidden: true,
      display,
      facts,
      holds: [],
    },
  ];
}
