import type { ReactElement, ReactNode } from 'react';
import { figure, type Move } from '../../game/core';
import { armourBounds, armourWords, convertArmour, isDead } from '../../game/creatures';
import { editMember, MEMBER_BOUNDS, setHitPoints, type PartyLine } from '../../game/party';
import { useCampaign, useStore } from '../../store/context';
import { InPlace } from '../../ui/in-place';
import { askFor, readNumber, type Bounds } from '../../ui/numbers';

// These components show the name and the figures of a member or a squad, each editable in place.

export interface LineProps {
  line: PartyLine;
}

interface FigureProps {
  label: string;
  value: number | undefined;
  bounds: Bounds;
  className?: string;
  /** Builds the move that keeps a typed number. */
  onNumber: (number: number) => Move;
  /** Clearing the field plays this move. Without it, the field cannot be cleared. */
  onClear?: Move;
  children?: ReactNode;
}

export function FigureInPlace({
  value,
  bounds,
  onNumber,
  onClear,
  children,
  ...rest
}: FigureProps): ReactElement {
  const store = useStore();
  const keep = (typed: string): string | undefined => {
    const number = readNumber(typed, bounds);
    const move = number === undefined ? typed === '' && onClear : onNumber(number);
    return move ? void store.play(move) : askFor(bounds);
  };
  return (
    <InPlace {...rest} width={`${bounds.most}`.length + 1} value={`${value ?? ''}`} onCommit={keep}>
      {children ?? (value === undefined ? '?' : figure(value))}
    </InPlace>
  );
}

/** Returns the name as it is typed, which has a squad's number but not a namesake's. */
export const typedName = ({ name, record }: PartyLine): string => (record.count ? name : record.name);

export function MemberName({ line }: LineProps): ReactElement {
  const store = useStore();
  return (
    <InPlace
      label="Name"
      className="min-w-0 truncate"
      width={10}
      value={typedName(line)}
      onCommit={(name) =>
        name ? void store.play(editMember(line.record.id, { name })) : 'A name cannot be blank.'
      }
    >
      <bdi>{line.name}</bdi>
    </InPlace>
  );
}

/** Shows the hit points that a member has left. The dead have none, and a squad's are each man's own. */
export function HitPointsNow({ line: { name, record, members } }: LineProps): ReactNode {
  const [member] = members;
  const { key, hp, full, damage } = member;
  if (full === undefined || record.count || isDead(member)) return undefined;
  return (
    <FigureInPlace
      label={`${name}’s hit points now`}
      className={`text-base font-semibold ${damage ? 'text-accent' : 'text-ink'}`}
      value={hp}
      bounds={{ least: 0, most: full }}
      onNumber={(now) => setHitPoints({ member: key }, now)}
    />
  );
}

/** Shows a living member's hit points as plain text, if anything is known of them. */
export function HitPointsText({ line: { record, members } }: LineProps): ReactNode {
  const [member] = members;
  const { hp, full, damage } = member;
  if (record.count || isDead(member) || (full === undefined && !damage)) return undefined;
  return (
    <span className="text-faint text-sm whitespace-nowrap">
      {full === undefined ? (
        `took ${damage}`
      ) : (
        <>
          <b className={`font-semibold ${damage ? 'text-accent' : 'text-ink'}`}>{hp}</b>/{full}
        </>
      )}
    </span>
  );
}

function fullHitPointWords({ record: { hp, count }, members: [{ damage }] }: PartyLine): string {
  if (count) return `${hp ?? '?'} hp each`;
  if (hp !== undefined) return `/${hp}`;
  return damage ? `took ${damage}` : 'hp ?';
}

export function MemberFigures({ line }: LineProps): ReactNode {
  const campaign = useCampaign();
  const { name, record, members } = line;
  const { id, ac, hp } = record;

  if (members.every(isDead)) return undefined;

  return (
    <span className="text-faint inline-flex items-baseline text-sm whitespace-nowrap">
      <HitPointsNow line={line} />
      <FigureInPlace
        label={`${name}’s full hit points`}
        className="mr-1.5"
        value={hp}
        bounds={MEMBER_BOUNDS.hp}
        onNumber={(most) => editMember(id, { hp: most })}
      >
        {fullHitPointWords(line)}
      </FigureInPlace>
      <FigureInPlace
        label={`${name}’s armour class`}
        value={convertArmour(campaign, ac)}
        bounds={armourBounds(campaign)}
        onNumber={(typed) => editMember(id, { ac: convertArmour(campaign, typed) })}
      >
        {ac === undefined ? 'AC ?' : armourWords(campaign, ac)}
      </FigureInPlace>
    </span>
  );
}
