import type { ReactElement } from 'react';
import { addMember, editMember, type Member } from '../../game/party';
import { useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { MemberFigures, MemberName, stateOf } from '../party';
import { choose } from './give';
import { HealthBar } from './health-bar';

function Card({ member }: { member: Member }): ReactElement {
  const store = useStore();
  const {
    key,
    one,
    hp,
    full,
    record: { behind },
    isDown,
  } = member;
  return (
    <li aria-label={one} className={`fighter cursor-default ${isDown ? 'out' : ''}`}>
      <span className="flex items-baseline justify-between gap-1">
        <MemberName member={member} />
        <Button
          look="small plain"
          className="min-h-5"
          title="Hurt or heal"
          aria-label={`Choose ${one}`}
          onClick={() => choose(store, one)}
        >
          {stateOf(member) ?? '±'}
        </Button>
      </span>
      <span className="flex items-baseline justify-between">
        <MemberFigures member={member} />
        <Button
          look="small plain"
          className="min-h-5 px-0.5"
          title="Foes strike only at the front rank"
          aria-label={`${one} is ${behind ? 'behind' : 'in front'}`}
          onClick={() => store.play(editMember(key, { behind: !behind }))}
        >
          {behind ? 'behind' : 'front'}
        </Button>
      </span>
      <HealthBar hp={hp} full={full} />
    </li>
  );
}

export function Members({ members }: { members: Member[] }): ReactElement {
  const store = useStore();
  return (
    <div className="mt-1">
      <p className="flex items-baseline gap-2">
        <span className="caption">The party</span>
        <Button look="small plain" onClick={() => store.play(addMember)}>
          Add a member
        </Button>
      </p>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(9.75rem,1fr))] gap-1">
        {members.map((member) => (
          <Card key={member.key} member={member} />
        ))}
      </ul>
    </div>
  );
}
