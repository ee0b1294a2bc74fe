import { dequal } from 'dequal/lite';
import { currentCampaign } from './campaigns';
import { carryOver, carryWorld } from './carry-over';
import { newestInSession } from './log';
import type { Campaign } from './records';
import { getState, type Step } from './state';
import { transact, type Transaction } from './transaction';

const reversed = ({ label, changes }: Step): Step => ({
  label,
  changes: changes.map(({ before, value, ...which }) => ({ ...which, before: value, value: before })),
});

/** Applies a step, unless another tab has changed one of its records since. The campaign is merged by field. */
async function apply(tx: Transaction, { changes }: Step): Promise<boolean> {
  const now = await Promise.all(changes.map(({ store, id }) => tx.get(store, id)));
  if (changes.some(({ store, before }, index) => store !== 'campaigns' && !dequal(now[index], before)))
    return false;
  changes.forEach(({ store, id, before, value }, index) => {
    if (store === 'campaigns') {
      const [current, from, to] = [now[index], before, value] as Campaign[];
      if (current && from && to)
        tx.put(store, {
          ...carryOver(current, from, to),
          world: carryWorld(current.world, from.world, to.world),
        });
    } else if (value) tx.put(store, value);
    else tx.delete(store, id);
    if (store === 'entries' && value && !before) tx.also.selected = id;
  });
  return true;
}

/** After a reload the steps are gone, but the newest entry still says what it did. */
async function stepOfNewest(tx: Transaction): Promise<Step | undefined> {
  const id = newestInSession(getState())?.id;
  const entry = id && (await tx.get('entries', id));
  if (!entry) return undefined;
  const changes: Step['changes'] = [];
  for (const store of ['entries', 'rolls', 'buildings'] as const) {
    const value = await tx.get(store, id);
    if (value) changes.push({ store, id, value });
  }
  const campaign = await currentCampaign(tx);
  if (entry.effect) {
    const { before, after } = entry.effect;
    changes.push({
      store: 'campaigns',
      id: campaign.id,
      before: { ...campaign, world: before },
      value: { ...campaign, world: after },
    });
  }
  return { label: 'the last entry', changes };
}

const STALE = { text: 'That has been changed since, in another tab, so it stays as it is.' };

export const undo = (): Promise<void> =>
  transact(async (tx) => {
    const { done, undone } = getState();
    const step = done.at(-1) ?? (await stepOfNewest(tx));
    if (!step) return;
    const worked = await apply(tx, reversed(step));
    const outcome = worked
      ? { undone: [...undone, step], announcement: `Undid ${step.label}`, notice: undefined }
      : { notice: STALE };
    Object.assign(tx.also, { done: done.slice(0, -1) }, outcome);
  });

export const redo = (): Promise<void> =>
  transact(async (tx) => {
    const { done, undone } = getState();
    const step = undone.at(-1);
    if (!step) return;
    const worked = await apply(tx, step);
    const outcome = worked
      ? { done: [...done, step], announcement: `Redid ${step.label}`, notice: undefined }
      : { notice: STALE };
    Object.assign(tx.also, { undone: undone.slice(0, -1) }, outcome);
  });
