import { useState, type ReactElement } from 'react';
import { markAt } from '../store/log';
import { mark } from '../store/marks';
import type { Entry } from '../store/records';
import { Button } from '../ui/button';
import { Complaint } from '../ui/fields';
import { Form } from '../ui/form';
import { askFor, readNumber } from '../ui/numbers';

const DAMAGE = { least: -999, most: 999 };

interface Props {
  holder: Entry;
  path: string;
  full: number;
  onDone: () => void;
}

export default function Wound({ holder, path, full, onDone }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const damage = readNumber(typed, DAMAGE);
  const { out } = markAt(holder, path);
  const hit = (): void => {
    if (typed && damage === undefined) return;
    if (damage) {
      void mark(holder.id, path, ({ hp = full }) => {
        const left = Math.max(0, Math.min(full, hp - damage));
        return { hp: left, out: left === 0 };
      });
    }
    onDone();
  };
  const strike = (): void => {
    void mark(holder.id, path, ({ hp }) => ({ out: !out, hp: hp || undefined }));
    onDone();
  };
  return (
    <Form
      onSend={hit}
      className="row bg-wash my-1 w-fit rounded-sm px-2 py-1 font-sans"
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <label className="relative flex items-center gap-1.5 text-sm">
        Damage
        <input
          autoFocus
          className="input w-12 text-center"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {/[^-−+]/.test(typed) && damage === undefined && <Complaint>{askFor(DAMAGE)}</Complaint>}
      </label>
      <Button type="submit">Mark down</Button>
      <Button onClick={strike}>{out ? 'Bring back' : 'Strike out'}</Button>
      <span className="hint">A minus heals.</span>
    </Form>
  );
}
