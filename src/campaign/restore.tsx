import { useState, type ReactElement } from 'react';
import { counted, date, dayAndTime, joined, listed } from '../display/words';
import type { Backup } from '../store/backup';
import type { Campaign } from '../store/records';
import { disputes, restore } from '../store/restore';
import { messageOf, tell, useStore } from '../store/state';
import { closeDialog } from '../store/view';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

const summary = ({ world, party }: Campaign): string =>
  joined(
    [
      dayAndTime(world.time),
      `move ${party.move}″`,
      `charisma ${party.charisma}`,
      listed(party.members.map(({ name }) => name)),
    ],
    ' · ',
  );

export default function Restore({ backup }: { backup: Backup }): ReactElement {
  const campaigns = useStore((state) => state.campaigns);
  const [fromBackup, setFromBackup] = useState<string[]>([]);
  const merge = async (): Promise<void> => {
    closeDialog();
    try {
      const { added, twice } = await restore(backup, fromBackup);
      tell(
        `The backup is merged: ${counted(added, 'entry', 'entries')} added${twice ? `, and ${twice} kept in both versions` : ''}.`,
      );
    } catch (error) {
      tell(`The backup was not merged, and nothing has changed: ${messageOf(error)}`);
    }
  };
  const footer = (
    <>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button look="main" onClick={merge}>
        Restore and merge
      </Button>
    </>
  );
  const count = (records: { campaign: string }[], id: string): number =>
    records.filter(({ campaign }) => campaign === id).length;
  return (
    <Dialog title={`Backup of ${date(backup.made)}`} onClose={closeDialog} footer={footer}>
      <ul className="mb-3 list-disc pl-5 font-serif">
        {backup.campaigns.map(({ id, name }) => (
          <li key={id}>
            <b className="font-semibold">{name}:</b>{' '}
            {listed([
              counted(count(backup.sessions, id), 'session'),
              counted(count(backup.entries, id), 'entry', 'entries'),
              counted(count(backup.buildings, id), 'building'),
            ])}
          </li>
        ))}
        <li>
          {listed([
            `${counted(backup.tables.length, 'table')} of your own`,
            `notes on ${counted(backup.creatures.length, 'creature')}`,
          ])}
        </li>
        {backup.aside.length > 0 && (
          <li>{counted(backup.aside.length, 'record')} that cannot be read, to be kept aside</li>
        )}
      </ul>
      <p className="hint">
        Nothing here is removed. What you already have is not added twice, and where two versions differ both
        are kept.
      </p>
      {disputes(campaigns, backup).map(({ here, there }) => (
        <fieldset key={here.id} className="mt-3">
          <legend className="font-semibold">Which clock and party should {here.name} keep?</legend>
          {[here, there].map((side) => (
            <label key={side === here ? 'here' : 'there'} className="flex min-h-7 items-center gap-2 text-sm">
              <input
                type="radio"
                name={here.id}
                checked={fromBackup.includes(here.id) === (side === there)}
                onChange={() =>
                  setFromBackup([
                    ...fromBackup.filter((id) => id !== here.id),
                    ...(side === there ? [here.id] : []),
                  ])
                }
              />
              {side === here ? 'This browser’s' : 'The backup’s'}: {summary(side)}
            </label>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}
