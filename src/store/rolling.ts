import { describe, type LoggedRoller } from '../display/describe';
import type { Display } from '../display/form';
import { noteDisplay } from '../display/sundries';
import { record, type Roll } from '../engine/roll';
import type { InputsOf } from '../engine/rollers';
import { currentCampaign, newId } from './campaigns';
import { effectOf } from './effects';
import { nextMoment } from './log';
import type { Campaign, Entry } from './records';
import { getState, libraryOf, messageOf, tell } from './state';
import { transact, type Transaction } from './transaction';

/** A transaction whose failure is told to the referee. Nothing of it is then kept. */
export const act = (
  label: string,
  work: (tx: Transaction, campaign: Campaign) => Promise<unknown> | unknown,
): Promise<unknown> =>
  transact(async (tx) => {
    tx.also.notice = undefined;
    await work(tx, await currentCampaign(tx));
  }, label).catch((error: unknown) => tell(messageOf(error)));

export async function readRoll(tx: Transaction, id: string): Promise<Roll<LoggedRoller>> {
  const roll = await tx.get('rolls', id);
  if (!roll)
    throw new Error('This entry’s dice cannot be read, so it cannot be changed. The result itself stands.');
  return roll as unknown as Roll<LoggedRoller>;
}

export const announce = (tx: Transaction, { place, headline, brief }: Display): void => {
  tx.also.announcement = `${place}: ${brief ?? headline}`;
};

function addEntry(
  tx: Transaction,
  campaign: Campaign,
  fields: Pick<Entry, 'display'> & Partial<Entry>,
): Entry {
  const entry: Entry = {
    id: newId(),
    campaign: campaign.id,
    session: campaign.session,
    created: nextMoment(getState()),
    marks: {},
    ...fields,
    time: fields.time ?? campaign.world.time,
  };
  tx.put('entries', entry);
  tx.also.selected = entry.id;
  announce(tx, entry.display);
  return entry;
}

/** Writes a roll's entry, its dice and its effect on the campaign. */
export function logRoll(
  tx: Transaction,
  campaign: Campaign,
  roll: Roll<LoggedRoller>,
  from?: Entry['from'],
): Entry {
  const effect = effectOf(roll, campaign.world);
  const entry = addEntry(tx, campaign, {
    ...describe(libraryOf(getState()), roll),
    roller: roll.roller,
    effect,
    from,
  });
  tx.put('rolls', { ...roll, id: entry.id });
  if (effect) tx.put('campaigns', { ...campaign, world: effect.after });
  if (roll.roller === 'rollBuilding') {
    const { ward } = roll.inputs as InputsOf<'rollBuilding'>;
    tx.put('buildings', {
      id: entry.id,
      campaign: campaign.id,
      ward,
      time: entry.time,
      what: entry.display.headline,
    });
  }
  return entry;
}

export const fresh = <Name extends LoggedRoller>(roller: Name, inputs: InputsOf<Name>): Roll<LoggedRoller> =>
  record(libraryOf(getState()), { roller, inputs, seed: newId() }) as Roll<LoggedRoller>;

/** One click, one entry. `inputs` sees the campaign as it is stored at this moment. */
export const roll = <Name extends LoggedRoller>(
  roller: Name,
  inputs: (campaign: Campaign) => InputsOf<Name>,
  from?: Entry['from'],
): Promise<unknown> =>
  act('the roll', (tx, campaign) => logRoll(tx, campaign, fresh(roller, inputs(campaign)), from));

/** The clock, weather, party and switches, as a roll's inputs hold them. */
export const circumstances = ({
  world: { time, weather },
  party,
  switches,
}: Campaign): Pick<Campaign['world'], 'time' | 'weather'> & Pick<Campaign, 'party' | 'switches'> => ({
  time,
  weather,
  party,
  switches,
});

export const addNote = (text: string): Promise<unknown> =>
  act('the note', (tx, campaign) => addEntry(tx, campaign, { display: noteDisplay(text) }));

export const deleteEntry = (id: string): Promise<unknown> =>
  act('the deletion', async (tx) => {
    for (const store of ['entries', 'rolls'] as const) if (await tx.get(store, id)) tx.delete(store, id);
    tx.also.notice = { text: 'The entry is deleted. Undo brings it back.' };
  });

export const rollTable = (table: string): Promise<unknown> => roll('rollTable', () => ({ table }));
