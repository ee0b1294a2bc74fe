import type { ReactElement } from 'react';
import { figure, type Move } from '../../game/core';
import { isDead } from '../../game/creatures';
import { editMember, MEMBER_BOUNDS, setHitPoints, type Member } from '../../game/party';
import { useStore } from '../../store/context';
import type { Store } from '../../store/store';
import { InPlace } from '../../ui/in-place';
import { askFor, readNumber, type Bounds } from '../../ui/numbers';

// These components show a party member's name, armour class and hit points, each editable in place.

export const stateOf = (member: Member): string | undefined =>
  isDead(member) ? 'dead' : member.isDown ? 'down' : member.condition;

const keeping =
  (store: Store, bounds: Bounds, move: (number: number) => Move) =>
  (typed: string): string | undefined => {
    const number = readNumber(typed, bounds);
    return number === undefined ? askFor(bounds) : void store.play(move(number));
  };

export function MemberName({ member: { key, one } }: { member: Member }): ReactElement {
  const store = useStore();
  return (
    <InPlace
      label="Name"
      className="min-w-0 truncate"
      width={10}
      value={one}
      onCommit={(name) => (name ? void store.play(editMember(key, { name })) : 'A name cannot be blank.')}
    >
      <bdi>{one}</bdi>
    </InPlace>
  );
}

export function MemberFigures({
  member: {
    key,
    one,
    record: { ac },
    hp,
    full,
    damage,
  },
}: {
  member: Member;
}): ReactElement {
  const store = useStore();
  return (
    <span className="text-faint inline-flex items-baseline text-sm whitespace-nowrap">
      {full !== undefined && (
        <InPlace
          label={`${one}’s hit points now`}
          className={`text-base font-semibold ${damage ? 'text-accent' : 'text-ink'}`}
          value={`${hp}`}
          onCommit={keeping(store, { least: 0, most: full }, (now) => setHitPoints({ member: key }, now))}
        >
          {hp}
        </InPlace>
      )}
      <InPlace
        label={`${one}’s full hit points`}
        className="mr-1.5"
        value={`${full ?? ''}`}
        onCommit={keeping(store, MEMBER_BOUNDS.hp, (most) => editMember(key, { hp: most }))}
      >
        {full === undefined ? (damage ? `took ${damage}` : 'hp ?') : `/${full}`}
      </InPlace>
      <InPlace
        label={`${one}’s armour class`}
        value={`${ac ?? ''}`}
        onCommit={keeping(store, MEMBER_BOUNDS.ac, (armour) => editMember(key, { ac: armour }))}
      >
        AC {ac === undefined ? '?' : figure(ac)}
      </InPlace>
    </span>
  );
}
