import { useState, type ReactElement } from 'react';
import { date } from '../../display/words';
import { sessionsOf } from '../../game/campaign';
import type { Move } from '../../game/desk';
import { openCampaign } from '../../game/moves/restore';
import { newCampaign, newSession, nextName, rename } from '../../game/moves/sessions';
import { byAge } from '../../game/records/schemas';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextBox, TextSetting } from '../../ui/fields';
import { Form } from '../../ui/form';
import { useMore } from '../../ui/more';
import { closeDialog, openDialog } from '../dialogs';
import { getState, play, theStore, useCampaign, useStore } from '../store';
import { DeleteCampaign, DeleteSession } from './deleting';

interface ListProps {
  noun: 'session' | 'campaign';
  /** Oldest first. */
  records: { id: string; name: string; created: number }[];
  inPlay: string;
  inView: string;
  onOpen: (id: string) => Promise<void>;
  start: (name: string) => Move;
}

function Starter({ noun, records, start }: ListProps): ReactElement {
  const [typed, setTyped] = useState('');
  const next = nextName(noun === 'session' ? 'Session' : 'Campaign', records);
  const send = (): Promise<unknown> =>
    play(start(typed.trim() || next)).then(() => getState().notice ?? closeDialog());
  return (
    <Form className="row mb-2" onSend={send}>
      <TextBox
        className="w-64"
        label={`New ${noun}’s name`}
        placeholder={next}
        value={typed}
        onChange={setTyped}
      />
      <Button data-once type="submit" look={noun === 'session' ? 'main' : undefined}>
        Start a new {noun}
      </Button>
    </Form>
  );
}

function List(props: ListProps): ReactElement {
  const { noun, records, inPlay, inView, onOpen } = props;
  const [shown, more] = useMore(records.toReversed(), 20, `${noun}s`);
  const [doomed, setDoomed] = useState<ListProps['records'][number]>();
  const Question = noun === 'session' ? DeleteSession : DeleteCampaign;
  return (
    <>
      <Starter {...props} />
      <ul className="space-y-1.5">
        {shown.map((record) => {
          const { id, name, created } = record;
          return (
            <li key={id} className="row">
              <TextSetting
                label={`Name of the ${noun} ${name}`}
                className="grow"
                value={name}
                onCommit={(text) => play(rename(`${noun}s`, id, text))}
              />
              <span className="hint w-44">
                {date(created)}
                {id === inPlay && ' · in play'}
              </span>
              <Button
                aria-label={`Open ${name}`}
                disabled={id === inView}
                onClick={() => onOpen(id).then(closeDialog)}
              >
                Open
              </Button>
              <Button aria-label={`Delete ${name}`} onClick={() => setDoomed(record)}>
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
      {more}
      {doomed && <Question {...doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

export function Sessions(): ReactElement {
  const campaign = useCampaign();
  const inView = useStore(({ session }) => session.id);
  const sessions = sessionsOf(
    useStore(({ records }) => records.list('sessions')),
    campaign.id,
  );
  const campaigns = useStore(({ records }) => records.list('campaigns')).toSorted(byAge);
  const footer = <Button onClick={() => openDialog({ name: 'recover' })}>Deleted, and other versions</Button>;
  return (
    <Dialog title="Sessions and campaigns" size="wide" onClose={closeDialog} footer={footer}>
      <h3 className="subhead wrap-anywhere">Sessions of {campaign.name}</h3>
      <p className="hint mb-2">
        The clock, party, weather, journey and wards carry on. An old session opens to be read and printed;
        what you roll still goes to the one in play.
      </p>
      <List
        noun="session"
        records={sessions}
        inPlay={campaign.session}
        inView={inView}
        onOpen={(id) => theStore().read(id)}
        start={newSession}
      />
      <h3 className="subhead">Campaigns</h3>
      <p className="hint mb-2">
        One for each group. They share only your tables and your notes on creatures.
      </p>
      <List
        noun="campaign"
        records={campaigns}
        inPlay={campaign.id}
        inView={campaign.id}
        onOpen={(id) => play(openCampaign(id))}
        start={newCampaign}
      />
    </Dialog>
  );
}
