import { useState, type ReactElement } from 'react';
import { counted, date } from '../display/words';
import {
  deleteCampaign,
  deleteSession,
  newCampaign,
  newSession,
  openCampaign,
  rename,
  reopenSession,
  sessionsOf,
} from '../store/sessions';
import { rowsOf, waitingIn } from '../store/log';
import { byAge, type Entry } from '../store/records';
import { useCampaign, useStore } from '../store/state';
import { closeDialog } from '../store/view';
import { Button } from '../ui/button';
import { Confirm, type Question } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import { TextBox, TextSetting } from '../ui/fields';
import { Form } from '../ui/form';

interface ListProps {
  noun: 'session' | 'campaign';
  records: { id: string; name: string; created: number }[];
  current: string;
  onOpen: (id: string) => Promise<void>;
  onStart: (name: string) => Promise<void>;
  onDelete: (id: string) => Promise<void>;
}

function warning(entries: Entry[]): string {
  const waiting = waitingIn(entries.flatMap(rowsOf)).length;
  const among = waiting
    ? `, among them ${counted(waiting, 'hoard, map or key', 'hoards, maps or keys')} not yet found`
    : '';
  return `It holds ${counted(entries.length, 'entry', 'entries')}${among}. This cannot be undone, except from a backup.`;
}

function List({ noun, records, current, onOpen, onStart, onDelete }: ListProps): ReactElement {
  const entries = [...useStore((state) => state.entries).values()];
  const [typed, setTyped] = useState('');
  const [question, setQuestion] = useState<Question>();
  const next = `${noun === 'session' ? 'Session' : 'Campaign'} ${records.length + 1}`;
  return (
    <>
      <ul className="space-y-1.5">
        {records.map(({ id, name, created }) => {
          const own = entries.filter((entry) => entry[noun] === id);
          const ask = (): void =>
            setQuestion({
              title: `Delete “${name}”?`,
              text: warning(own),
              action: `Delete the ${noun}`,
              onAgree: () => onDelete(id),
            });
          return (
            <li key={id} className="row">
              <TextSetting
                label={`Name of the ${noun} ${name}`}
                className="grow"
                value={name}
                onCommit={(text) => text && rename(`${noun}s`, id, text)}
              />
              <span className="hint w-56">
                {date(created)} · {counted(own.length, 'entry', 'entries')}
              </span>
              <Button
                className="w-20"
                aria-label={id === current ? `${name} is in play` : `Open ${name}`}
                disabled={id === current}
                onClick={() => onOpen(id).then(closeDialog)}
              >
                {id === current ? 'In play' : 'Open'}
              </Button>
              <Button aria-label={`Delete ${name}`} onClick={ask}>
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
      <Form className="row mt-3" onSend={() => onStart(typed.trim() || next).then(closeDialog)}>
        <TextBox
          className="w-64"
          label={`New ${noun}’s name`}
          placeholder={next}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" look={noun === 'session' ? 'main' : undefined}>
          Start a new {noun}
        </Button>
      </Form>
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

export default function Sessions(): ReactElement {
  const campaign = useCampaign();
  const sessions = sessionsOf(
    useStore((state) => state.sessions),
    campaign.id,
  );
  const campaigns = [...useStore((state) => state.campaigns).values()].sort(byAge);
  return (
    <Dialog title="Sessions and campaigns" size="wide" onClose={closeDialog}>
      <h3 className="subhead">Sessions of {campaign.name}</h3>
      <p className="hint mb-2">
        The clock, party, weather, journey and wards carry on. The log’s filter “Not yet found” lists the
        keys, maps and hoards that do.
      </p>
      <List
        noun="session"
        records={sessions}
        current={campaign.session}
        onOpen={reopenSession}
        onStart={newSession}
        onDelete={deleteSession}
      />
      <h3 className="subhead">Campaigns</h3>
      <p className="hint mb-2">
        One for each group. They share only your tables and your notes on creatures.
      </p>
      <List
        noun="campaign"
        records={campaigns}
        current={campaign.id}
        onOpen={openCampaign}
        onStart={newCampaign}
        onDelete={deleteCampaign}
      />
    </Dialog>
  );
}
