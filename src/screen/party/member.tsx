import type { ReactElement } from 'react';
import { figure } from '../../display/words';
import type { Member } from '../../game/creatures';
import type { Move } from '../../game/desk';
import { editMember, MEMBER_BOUNDS } from '../../game/moves/party';
import { setHitPoints } from '../../game/moves/wounds';
import { InPlace } from '../../ui/in-place';
import { askFor, readNumber, type Bounds } from '../../ui/numbers';
import { play } from '../store';

// A member is a name, an armour class and hit points, each typed where it is shown.

export const stateOf = ({ condition, isDown }: Member): string | undefined =>
  condition === 'slain' ? 'dead' : isDown ? 'down' : condition;

const keeping =
  (bounds: Bounds, move: (number: number) => Move) =>
  (typed: string): string | undefined => {
    const number = readNumber(typed, bounds);
    return number === undefined ? askFor(bounds) : void play(move(number));
  };

export const MemberName = ({ member: { key, one } }: { member: Member }): ReactElement => (
  <InPlace
    label="Name"
    className="min-w-0 truncate"
    width={10}
    value={one}
    onCommit={(name) => (name ? void play(editMember(key, { name })) : 'A name cannot be blank.')}
  >
    <bdi>{one}</bdi>
  </InPlace>
);

export function MemberFigures({
  member: { key, one, ac, hp, full, damage },
}: {
  member: Member;
}): ReactElement {
  return (
    <span className="text-faint inline-flex items-baseline text-sm whitespace-nowrap">
      {full !== undefined && (
        <InPlace
          label={`${one}’s hit points now`}
          className={`text-base font-semibold ${damage ? 'text-accent' : 'text-ink'}`}
          value={`${hp}`}
          onCommit={keeping({ least: 0, most: full }, (now) => setHitPoints({ member: key }, now))}
        >
          {hp}
        </InPlace>
      )}
      <InPlace
        label={`${one}’s full hit points`}
        className="mr-1.5"
        value={`${full ?? ''}`}
        onCommit={keeping(MEMBER_BOUNDS.hp, (most) => editMember(key, { hp: most }))}
      >
        {full === undefined ? (damage ? `took ${damage}` : 'hp ?') : `/${full}`}
      </InPlace>
      <InPlace
        label={`${one}’s armour class`}
        value={`${ac ?? ''}`}
        onCommit={keeping(MEMBER_BOUNDS.ac, (armour) => editMember(key, { ac: armour }))}
      >
        AC {ac === undefined ? '?' : figure(ac)}
      </InPlace>
    </span>
  );
}
