import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { forecast, type Forecast } from '../../game/campaign';
import {
  counted,
  dateAndTime,
  entitiesOfKind,
  isLive,
  listed,
  type Backup,
  type CampaignId,
  type Choice,
  type Split,
} from '../../game/core';
import { useStore } from '../../store/context';
import { messageOf } from '../../store/state';
import { Button } from '../../ui/button';
import { date, dateAndTime as realDateAndTime } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { useIsSlow } from '../../ui/use-is-slow';
import { closeDialog } from '../frame';
import { GoingBack } from './going-back';
import { restoreFiles } from './restoring';
import { SplitChoice } from './split-choice';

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
      ? `${counted(backup.aside.length, 'record')} that cannot be read, to be set aside (${backup.aside.at(-1)?.reason})`
      : '',
  ];
}

function changesOf({
  added,
  replaced,
  deleted,
  others,
  stayDeleted,
  clocks,
  settings,
  splits,
}: Forecast): string[] {
  return [
    added || splits.length === 0 ? `${added ? entries(added) : 'No entry'} will be added.` : '',
    replaced ? `${entries(replaced)} will take the backup’s later version.` : '',
    deleted ? `${entries(deleted)} will go, having been deleted there since.` : '',
    stayDeleted ? `${entries(stayDeleted)} that you have deleted or undone since will stay so.` : '',
    others ? `${counted(others, 'other version')} will be kept, and not counted.` : '',
    ...settings.map((name) => `${name} will take the backup’s later changes to its party or settings.`),
    ...clocks.map(({ campaign, from, to }) => {
      const when = (time: number): string => dateAndTime({ campaign }, time);
      return from === undefined || from === to
        ? `The clock of ${campaign.name} ${from === to ? 'stays at' : 'will be'} ${when(to)}.`
        : `The clock of ${campaign.name} will go from ${when(from)} to ${when(to)}.`;
    }),
  ];
}

const Points = ({ all }: { all: string[] }): ReactElement => (
  <ul className="mb-3 list-disc pl-5 font-serif wrap-anywhere">
    {all.map((text, index) => text && <li key={index}>{text}</li>)}
  </ul>
);

function Progress({ percent }: { percent: number }): ReactNode {
  return (
    useIsSlow() && (
      <label className="row grow">
        Restoring
        <progress
          className="[&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-rule [&::-webkit-progress-value]:bg-accent bg-rule h-2 w-0 grow"
          max={100}
          value={percent}
        />
        <span aria-hidden className="w-9 text-right tabular-nums">
          {percent}%
        </span>
      </label>
    )
  );
}

function partsNote({ part }: Backup, others: File[]): string | undefined {
  if (others.length > 0)
    return `All ${others.length + 1} files will be restored. Only the first file’s entries are counted below.`;
  return part && 'This file is one of several. You can choose them all at once.';
}

interface Props {
  backup: Backup;
  others: File[];
  isDatedCopy: boolean;
}

export function Restore({ backup, others, isDatedCopy }: Props): ReactElement {
  const store = useStore();
  const [outlook, setOutlook] = useState<{ changes: string[]; splits: Split[] }>();
  const [choices, setChoices] = useState(new Map<CampaignId, Choice>());
  useEffect(() => {
    store
      .tryOut((context) => forecast(context, backup))
      .then(
        (ahead) => setOutlook({ changes: changesOf(ahead), splits: ahead.splits }),
        (error: unknown) =>
          setOutlook({ changes: [`That cannot be worked out: ${messageOf(error)}`], splits: [] }),
      );
  }, [store, backup]);
  // This is undefined until the restore begins.
  const [percent, setPercent] = useState<number>();
  const [stop] = useState(() => new AbortController());
  const merge = async (): Promise<void> => {
    setPercent(0);
    const onProgress = (share: number): void => setPercent(Math.floor(share * 100));
    void store.play(await restoreFiles(store, { backup, others, choices, onProgress, signal: stop.signal }));
    closeDialog(store);
  };
  const [isStopping, setStopping] = useState(false);
  // A file that is being stored is always finished, and the dialog closes after it.
  const cancel = (): void => {
    if (percent === undefined) return closeDialog(store);
    stop.abort();
    setStopping(true);
  };
  const footer = (
    <>
      {percent !== undefined && <Progress percent={percent} />}
      <Button disabled={isStopping || (percent !== undefined && others.length === 0)} onClick={cancel}>
        Cancel
      </Button>
      <Button look="main" disabled={!outlook || percent !== undefined} onClick={merge}>
        {outlook?.splits.length ? 'Restore, and keep both' : 'Restore and merge'}
      </Button>
    </>
  );
  const title = isDatedCopy ? `Copy of ${realDateAndTime(backup.made)}` : `Backup of ${date(backup.made)}`;
  return (
    <Dialog title={title} onClose={cancel} footer={footer}>
      <p className="mb-3 empty:hidden">{partsNote(backup, others)}</p>
      <h3 className="subhead">What it holds</h3>
      <Points all={contentsOf(backup)} />
      {isDatedCopy && !backup.part && percent === undefined && <GoingBack copy={backup} />}
      <h3 className="subhead">{isDatedCopy ? 'What merging it would change' : 'What will change'}</h3>
      {outlook?.splits.map((split) => (
        <SplitChoice
          key={split.other.campaign.id}
          split={split}
          choice={choices.get(split.main.campaign.id)}
          onChoose={
            backup.part || percent !== undefined
              ? undefined
              : (choice) => setChoices(new Map(choices).set(split.main.campaign.id, choice))
          }
        />
      ))}
      <Points all={outlook?.changes ?? ['Comparing it with what is here…']} />
      <p className="hint">
        Nothing is counted twice, and nothing is lost: what is deleted, and other versions, can be brought
        back under Sessions and campaigns.
      </p>
    </Dialog>
  );
}
