import type { ReactElement } from 'react';
import { sum } from '../../engine/treasure';
import { isDead } from '../../game/creatures';
import { addMember, editMember, stateWords, type PartyLine } from '../../game/party';
import { useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { MemberFigures, MemberName } from '../party';
import { choose } from './give';
import { HealthBar } from './health-bar';

/** Returns the words with which an order for this member or squad begins. */
export const orderName = ({ name, record }: PartyLine): string => (record.count ? record.name : name);

function Card({ line }: { line: PartyLine }): ReactElement {
  const store = useStore();
  const { name, record, members } = line;
  const { id, behind } = record;
  const [states, living] = [stateWords(line).join(', '), members.filter((member) => !isDead(member))];
  return (
    <li
      aria-label={name}
      className={`fighter cursor-default ${members.every(({ isDown }) => isDown) ? 'out' : ''}`}
    >
      <span className="flex items-baseline justify-between gap-1">
        <MemberName line={line} />
        <Button
          look="small plain"
          className={`min-h-5 max-w-3/5 ${states ? 'text-accent!' : ''}`}
          title={states || 'Hurt or heal'}
          aria-label={`Choose ${name}`}
          onClick={() => choose(store, orderName(line))}
        >
          <span className="truncate">{states || '±'}</span>
        </Button>
      </span>
      {living.length > 0 && (
        <span className="flex flex-wrap items-baseline justify-between">
          <MemberFigures line={line} />
          <Button
            look="small plain"
            className="min-h-5 px-0.5"
            title="Foes strike only at the front rank"
            aria-label={`${name} is ${behind ? 'behind' : 'in front'}`}
            onClick={() => store.play(editMember(id, { behind: !behind }))}
          >
            {behind ? 'behind' : 'front'}
          </Button>
        </span>
      )}

      <HealthBar hp={sum(living.map(({ hp = 0 }) => hp))} full={sum(living.map(({ full = 0 }) => full))} />
    </li>
  );
}

export function Members({ lines }: { lines: PartyLine[] }): ReactElement {
  const store = useStore();
  return (
    <div className="max-h-2/5 shrink-0 overflow-y-auto">
      <p className="flex items-baseline gap-2">
        <span className="caption">The party</span>
        <Button data-repeats look="small plain" onClick={() => store.play(addMember())}>
          Add a member
        </Button>
      </p>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-1">
        {lines.map((line) => (
          <Card key={line.record.id} line={line} />
        ))}
      </ul>
    </div>
  );
}
