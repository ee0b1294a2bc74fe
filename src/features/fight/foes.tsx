import { useState, type ReactElement } from 'react';
import { capital, counted, joined } from '../../game/core';
import { canAct, type ConditionKind } from '../../game/creatures';
import type { FightStatus, Foe, Side } from '../../game/fight';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { StatLine } from '../creatures';
import { chosenIn, toggleChosen } from './give';
import { HealthBar } from './health-bar';
import { ordersText } from './orders-box';

/** With more foes than `small` the cards shrink, and with more than `folded` they fold into groups. */
const CROWD = { small: 18, folded: 60 };
const GROUP = 20;

/** These short words for conditions fit on a small card. The slain need none, as they are struck through. */
const BRIEFLY: Record<ConditionKind, string> = {
  slain: '',
  asleep: 'asleep',
  fled: 'fled',
  surrendered: 'yields',
};

interface Props {
  status: FightStatus;
  chosen: Set<number>;
  foes: Foe[];
}

function Cards({ status, chosen, foes }: Props): ReactElement {
  const store = useStore();
  const isSmall = status.foes.length > CROWD.small;
  return (
    <ul
      className={`grid gap-1 ${isSmall ? 'grid-cols-[repeat(auto-fill,minmax(5rem,1fr))]' : 'grid-cols-[repeat(auto-fill,minmax(7.75rem,1fr))]'}`}
    >
      {foes.map(({ key, number, one, hp, full, condition, side }) => {
        const target = status.targets.get(key)?.one;
        const doing = condition ?? (target ? `on ${target}` : status.members.length > 0 ? 'waiting' : '');
        const note = joined([side.band.isLeader && 'leader', doing]);
        return (
          <li key={key}>
            <button
              type="button"
              tabIndex={-1}
              aria-label={joined([`${capital(one)} ${number}`, `${hp} of ${full} hit points`, note])}
              aria-pressed={chosen.has(number)}
              title={isSmall ? note : undefined}
              className={`fighter ${isSmall ? 'px-1.5' : 'roomy'} ${condition ? 'out' : ''}`}
              onClick={() => toggleChosen(store, [number], status.foes.length)}
            >
              <span className={`flex items-baseline ${isSmall ? 'gap-1' : 'gap-1.5'}`}>
                <span className="hint">{number}</span>
                <span
                  className={`font-serif leading-none font-semibold ${isSmall ? 'text-base' : 'text-[1.35em]'} ${condition === 'slain' ? 'line-through' : ''}`}
                >
                  {condition === 'slain' ? full : hp}
                </span>
                <span className={`hint ml-auto truncate ${isSmall ? 'text-xs' : ''}`}>
                  {isSmall ? (condition ? BRIEFLY[condition] : target) : note}
                </span>
              </span>
              <HealthBar hp={condition === 'slain' ? 0 : hp} full={full} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Shows foes in groups, with one open: the one chosen, or else the first with a foe still standing. */
function Groups(props: Props): ReactElement {
  const { foes } = props;
  const groups = Array.from({ length: Math.ceil(foes.length / GROUP) }, (_, index) =>
    foes.slice(index * GROUP, (index + 1) * GROUP),
  );
  const [picked, pick] = useState<number>();
  const open =
    picked ??
    Math.max(
      0,
      groups.findIndex((group) => group.some(canAct)),
    );
  return (
    <>
      <div className="row mb-1 gap-1">
        {groups.map((group, index) => (
          <Button key={index} look="small" aria-expanded={index === open} onClick={() => pick(index)}>
            {group[0]?.number}–{group.at(-1)?.number}: {group.filter(canAct).length} standing
          </Button>
        ))}
      </div>
      <Cards {...props} foes={groups[open] ?? []} />
    </>
  );
}

function Band({ side, ...props }: Props & { side: Side }): ReactElement {
  const store = useStore();
  const { status, foes } = props;
  const { band } = side;
  const isFolded = status.foes.length > CROWD.folded && foes.length > GROUP;
  return (
    <div
      className={`basis-full ${foes.length > 1 ? '' : 'flex flex-row-reverse items-center justify-end gap-2 *:last:w-[8.5rem] *:last:shrink-0'}`}
    >
      <p className="flex flex-wrap items-baseline gap-x-2 leading-tight">
        <button
          type="button"
          className="caption text-ink min-h-6 cursor-pointer"
          title="Choose all that are standing"
          onClick={() =>
            toggleChosen(
              store,
              foes.filter(canAct).map(({ number }) => number),
              status.foes.length,
            )
          }
        >
          {counted(foes.length, band.one, band.many)}
          {foes.length > 1 && `, ${foes.filter(canAct).length} standing`}
        </button>
        <StatLine band={band} />
      </p>
      {isFolded ? <Groups {...props} /> : <Cards {...props} />}
    </div>
  );
}

export function Foes({ status }: { status: FightStatus }): ReactElement {
  const chosen = chosenIn(useSelector(ordersText), status.foes.length);
  return (
    <div className="flex flex-wrap gap-x-3 gap-y-1">
      {status.fight.sides.map((side) => (
        <Band
          key={side.band.id}
          side={side}
          status={status}
          chosen={chosen}
          foes={status.foes.filter((foe) => foe.side === side)}
        />
      ))}
      {status.foes.length === 0 && (
        <p className="hint py-2">No foes yet. Type some in the box, as in 6 bandits.</p>
      )}
    </div>
  );
}
