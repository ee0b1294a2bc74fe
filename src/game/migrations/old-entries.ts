import { hasArrived } from '../../engine/region';
import { plain } from '../../engine/roll';
import {
  allLines,
  firstId,
  heldIn,
  idFrom,
  withIds,
  type Entry,
  type Fact,
  type RolledEntity,
  type Version,
} from '../core';
import type { Old, OldEntry, OldWorld } from './format-1';
import { displayOf, entitiesOf } from './old-lines';
import { entriesFromMarks } from './old-marks';

/** Converts a format 1 world into facts that set each of its values. */
export const worldFacts = (
  { time, weather, checked, rerollDay, hoursLeft, journey }: OldWorld,
  from = time,
): Fact[] => [
  { is: 'clock', from, time },
  { is: 'weather', row: weather },
  { is: 'checked', checked },
  { is: 'reroll', day: rerollDay },
  { is: 'hoursLeft', hours: hoursLeft },
  { is: 'journey', journey },
];

function ownFacts({ roller, effect, display: { tally, trail } }: OldEntry): Fact[] {
  const facts: Fact[] = [];
  if (effect && roller === 'rollWeather') facts.push({ is: 'weather', row: effect.after.weather });
  else if (effect) facts.push(...worldFacts(effect.after, effect.before.time));
  const journey = effect?.before.journey;
  if (trail)
    facts.push({
      is: 'marched',
      miles: tally.miles ?? 0,
      trail: journey && !hasArrived(journey) ? trail : undefined,
    });
  if (tally.encounters && roller !== 'openDoor') facts.push({ is: 'met' });
  return facts;
}

interface Converted {
  entries: Entry[];
  versions: Version[];
  rolls: Old['rolls'];
}

/** Converts format 1 entries, with their marks and copies. `stampOf` gives a campaign's stamp. */
export function convertEntries(old: Old, stampOf: (campaign: string) => number): Converted {
  const olds = new Map(old.entries.map((entry) => [entry.id, entry]));
  const rolls = new Map(old.rolls.map((roll) => [roll.id, roll]));
  const originalOf = (id: string): string => {
    const seen = new Set<string>();
    for (let next; (next = olds.get(id)?.copyOf) && olds.has(next) && seen.size < seen.add(id).size;)
      id = next;
    return id;
  };

  function holdings(entry: OldEntry): RolledEntity[] {
    const id = originalOf(entry.id);
    const holds = entitiesOf(entry, rolls.get(entry.id));
    const { ward = 0 } = (rolls.get(entry.id)?.inputs ?? {}) as { ward?: number };
    if (entry.roller === 'rollBuilding')
      holds.push({
        is: 'building',
        id,
        path: 'building',
        origin: 'building',
        ward,
        what: entry.display.headline,
      });
    // A door entry shares its source's band id. So does a treasure map's end, unless it recorded wounds.
    const isWounded = Object.values(entry.marks).some(({ hp, out }) => hp !== undefined || out);
    const lender =
      entry.roller === 'openDoor' || (entry.roller === 'rollMap' && !isWounded) ? entry.from : undefined;
    return withIds(
      id,
      holds.map((held) =>
        lender && held.is === 'band' ? { ...held, id: firstId(originalOf(lender.entry), held) } : held,
      ),
    );
  }

  function followUpFacts({ roller, from }: OldEntry, holds: RolledEntity[]): Fact[] {
    const source = olds.get(from?.entry ?? '');
    if (roller === 'openDoor') {
      const band = heldIn({ holds }, 'band')[0]?.id ?? '';
      return [
        { is: 'met', band },
        { is: 'followed', kind: 'door', holding: band },
      ];
    }
    if (!from || !source || (roller !== 'rollMap' && roller !== 'rollHoard')) return [];
    const theirs = { holds: holdings(source) };
    const isSameMap = allLines(displayOf(source).lines).some(
      ({ path, detail }) => path === from.path && detail === from.what,
    );
    const held =
      roller === 'rollMap'
        ? heldIn(theirs, 'pile').find(({ path }) => isSameMap && path === from.path)
        : heldIn(theirs, 'band').find(({ creature }) => creature?.path === from.path);
    return held ? [{ is: 'followed', kind: roller === 'rollMap' ? 'map' : 'lair', holding: held.id }] : [];
  }

  function convert(entry: OldEntry): Entry {
    const { campaign, session, created, time, roller = 'note', from } = entry;
    const holds = holdings(entry);
    return plain({
      ...{
        id: originalOf(entry.id),
        stamp: stampOf(campaign),
        campaign,
        session,
        created,
        time,
        move: roller,
      },
      display: displayOf(entry),
      aside: ['note', 'rollDice', 'rollInitiative'].includes(roller) || undefined,
      quiet:
        /^(A quiet turn|Quiet: |\d+ quiet hour)/.test(entry.effect ? entry.display.headline : '') ||
        undefined,
      facts: [...ownFacts(entry), ...followUpFacts(entry, holds)],
      holds,
      from: from && { entry: originalOf(from.entry), path: from.path },
    });
  }

  const copies = new Map<string, OldEntry[]>();
  for (const entry of old.entries) {
    const id = originalOf(entry.id);
    if (id !== entry.id) copies.set(id, [...(copies.get(id) ?? []), entry]);
  }
  const done: Converted = { entries: [], versions: [], rolls: [] };
  for (const original of old.entries.filter(({ id }) => originalOf(id) === id)) {
    const entry = convert(original);
    const marks = { ...original.marks };
    const losers = (copies.get(entry.id) ?? []).map((copy) => {
      for (const [path, mark] of Object.entries(copy.marks)) marks[path] = { ...mark, ...marks[path] };
      const value = { ...convert(copy), stamp: 0 };
      const id = idFrom('entries', entry.id, { value });
      const dice = rolls.get(copy.id);
      done.versions.push({ id, store: 'entries', of: entry.id, value });
      if (dice) done.rolls.push({ ...dice, id });
      return value;
    });
    done.entries.push(entry, ...plain(entriesFromMarks(entry, marks, losers)));
  }
  return { ...done, rolls: [...old.rolls.filter(({ id }) => originalOf(id) === id), ...done.rolls] };
}
