import { useEffect, useState, type ReactElement } from 'react';
import { forecast, restore, type Forecast } from '../../game/campaign';
import { counted, dayAndTime, entitiesOfKind, isLive, listed, type Backup } from '../../game/core';
import { useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import { Button } from '../../ui/button';
import { date } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { closeDialog } from '../frame';

const entries = (count: number): string => counted(count, 'entry', 'entries');

function contentsOf(backup: Backup): string[] {
  const count = (records: { campaign: string; deleted?: unknown; hidden?: boolean }[], id: string): number =>
    records.filter((record) => record.campaign === id && isLive(record) && !record.hidden).length;
  const campaigns = backup.campaigns.map(({ id, name }) => {
    const buildings = entitiesOfKind({ entities: backup.things, campaign: { id } }, 'building').length;
    return `${name}: ${listed([counted(count(backup.sessions, id), 'session'), entries(count(backup.entries, id)), counted(buildings, 'building')])}`;
  });
  const [tables, creatures] = [backup.tables, backup.creatures].map(
    (records) => records.filter(isLive).length,
  );
  return [
    ...campaigns,
    `${counted(tables ?? 0, 'table')} of your own and notes on ${counted(creatures ?? 0, 'creature')}`,
    backup.aside.length > 0
      ? `${counted(backup.aside.length, 'record')} that cannot be read, to be kept aside`
      : '',
  ];
}

function changesOf({ added, replaced, deleted, others, stayDeleted, clocks, settings }: Forecast): string[] {
  return [
    `${added ? entries(added) : 'No entry'} will be added.`,
    replaced ? `${entries(replaced)} will take the backup’s later version.` : '',
    deleted ? `${entries(deleted)} will go, having been deleted there since.` : '',
    stayDeleted ? `${entries(stayDeleted)} that you have deleted or undone since will stay so.` : '',
    others ? `${counted(others, 'other version')} will be kept, and not counted.` : '',
    ...settings.map((name) => `${name} will take the backup’s later changes to its party or settings.`),
    ...clocks.map(({ name, from, to }) =>
      from === undefined || from === to
        ? `The clock of ${name} ${from === to ? 'stays at' : 'will be'} ${dayAndTime(to)}.`
        : `The clock of ${name} will go from ${dayAndTime(from)} to ${dayAndTime(to)}.`,
    ),
  ];
}

const Points = ({ all }: { all: string[] }): ReactElement => (
  <ul className="mb-3 list-disc pl-5 font-serif wrap-anywhere">
    {all.map((text, index) => text && <li key={index}>{text}</li>)}
  </ul>
);

export function Restore({ backup }: { backup: Backup }): ReactElement {
  const store = useStore();
  const [changes, setChanges] = useState<string[]>();
  useEffect(() => {
    store
      .tryOut((context) => changesOf(forecast(context, backup)))
      .then(setChanges, (error: unknown) => setChanges([`That cannot be worked out: ${messageOf(error)}`]));
  }, [store, backup]);
  const merge = (): void => {
    closeDialog(store);
    void store.play(restore(backup));
  };
  const footer = (
    <>
      <Button onClick={() => closeDialog(store)}>Cancel</Button>
      <Button look="main" disabled={!changes} onClick={merge}>
        Restore and merge
      </Button>
    </>
  );
  return (
    <Dialog title={`Backup of ${date(backup.made)}`} onClose={() => closeDialog(store)} footer={footer}>
      <h3 className="subhead">What it holds</h3>
      <Points all={contentsOf(backup)} />
      <h3 className="subhead">What will change</h3>
      <Points all={changes ?? ['Comparing it with what is here…']} />
      <p className="hint">
        Nothing is counted twice, and nothing is lost: what is deleted, and other versions, can be brought
        back under Sessions and campaigns.
      </p>
    </Dialog>
  );
}
