import { describe, type LoggedRoller } from '../display/describe';
import { allLines, type Display } from '../display/form';
import { noteDisplay } from '../display/sundries';
import { isWithin } from '../engine/dice/path';
import type { Modifier } from '../engine/encounter/reaction';
import { type Roll } from '../engine/roll';
import { hasMoved, rerun, revise } from '../engine/revise';
import type { InputsOf } from '../engine/rollers';
import type { Library } from '../engine/tables/library';
import { periodOf } from '../engine/time';
import { newId } from './campaigns';
import { effectOf } from './effects';
import { carryWorld } from './carry-over';
import { lastEntry } from './log';
import type { Campaign, Entry, Mark } from './records';
import { act, announce, circumstances, readRoll, roll as rollAfresh } from './rolling';
import { getState, libraryOf, type State } from './state';

type Logged = Roll<LoggedRoller>;

/** What each markable path shows: a line's words, or one creature's hit points. */
function shownAt({ lines }: Display): Map<string, string> {
  const shown = new Map<string, string>();
  for (const { path, text, hp } of allLines(lines)) {
    shown.set(path, text);
    hp?.values.forEach((value, index) => shown.set(`${hp.path}/${index + 1}`, `${value}`));
  }
  return shown;
}

/** A mark stays with the thing it was made on: a rerolled sword is not identified, nor a new monster wounded. */
function marksKept(entry: Entry, display: Display): Entry['marks'] {
  const [before, after] = [shownAt(entry.display), shownAt(display)];
  const kept = Object.entries(entry.marks).flatMap(([path, mark]): [string, Mark][] => {
    if (path === '' || (after.has(path) && before.get(path) === after.get(path))) return [[path, mark]];
    return after.has(path) && (mark.found || mark.note)
      ? [[path, { found: mark.found, note: mark.note }]]
      : [];
  });
  return Object.fromEntries(kept);
}

/** The newest entry moves the clock with it. The last to set the weather still sets it, as no time is at stake. */
function movesWorld(entry: Entry, after: Campaign['world']): boolean {
  const state = getState();
  if (lastEntry(state, ({ roller }) => roller !== 'rollInitiative')?.id === entry.id) return true;
  return lastEntry(state, ({ effect }) => effect)?.id === entry.id && after.time === entry.effect?.after.time;
}

/** The same request under today's clock and party. */
function offerAfresh(roll: Logged): State['notice'] {
  const run = (): unknown =>
    rollAfresh(roll.roller, (campaign) => {
      const { checked, journey } = campaign.world;
      const route = 'route' in roll.inputs ? journey : undefined;
      return { ...roll.inputs, ...circumstances(campaign), checked, route, rerolls: [], situation: [] };
    });
  const text = 'The tables or the rules have changed since this was rolled, so it stands as it is.';
  return { text, offer: { label: 'Roll a new entry', run } };
}

const change = (
  id: string,
  next: (library: Library, roll: Logged) => Logged,
  always = false,
): Promise<unknown> =>
  act('the change', async (tx, campaign) => {
    const library = libraryOf(getState());
    const entry = await tx.get('entries', id);
    if (!entry) return;
    const before = await readRoll(tx, id);
    if (hasMoved(library, before)) return void (tx.also.notice = offerAfresh(before));

    const roll = next(library, before);
    const { display, time } = describe(library, roll);
    const changed: Entry = { ...entry, display, marks: marksKept(entry, display) };
    const effect = entry.effect && effectOf(roll, entry.effect.before);
    if (entry.effect && effect) {
      changed.time = time ?? effect.before.time;
      if (always || movesWorld(entry, effect.after)) {
        changed.effect = effect;
        tx.put('campaigns', {
          ...campaign,
          world: carryWorld(campaign.world, entry.effect.after, effect.after),
        });
      }
    }
    tx.put('entries', changed);
    tx.put('rolls', { ...roll, id });
    const building = await tx.get('buildings', id);
    if (building) tx.put('buildings', { ...building, what: display.headline });
    announce(tx, display);
  });

export const rerollPaths = (id: string, paths: string[]): Promise<unknown> =>
  change(id, (library, roll) =>
    paths.reduce(
      (so, path) =>
        so.throws.some((made) => isWithin(made.path, path))
          ? revise(library, so, { path, seed: newId() })
          : so,
      roll,
    ),
  );

export const setTotal = (id: string, path: string, total: number, picked: boolean): Promise<unknown> =>
  change(id, (library, roll) => revise(library, roll, { path, total, picked, seed: newId() }));

/** The same reaction die, read again with what the players did about it. */
export const changeSituation = (id: string, next: (situation: Modifier[]) => Modifier[]): Promise<unknown> =>
  change(id, (library, roll) => {
    const { situation = [] } = roll.inputs as InputsOf<'rollCityEncounter'>;
    return rerun(library, roll, { ...roll.inputs, situation: next(situation) }, newId());
  });

export const avoid = (entry: Entry): Promise<unknown> =>
  change(
    entry.id,
    (library, roll) => {
      const inputs = roll.inputs as InputsOf<'travel'>;
      const rerolls = [...(inputs.rerolls ?? []), periodOf(entry.time)];
      return rerun(library, roll, { ...inputs, rerolls, situation: [] }, newId());
    },
    true,
  );

export const rewriteNote = (id: string, text: string): Promise<unknown> =>
  act('the change', async (tx) => {
    const entry = await tx.get('entries', id);
    if (entry) tx.put('entries', { ...entry, display: noteDisplay(text) });
  });
