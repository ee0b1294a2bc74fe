import { createContext, use, useEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from '../../store/context';
import { Button, KeyHint } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { ACTION_GROUPS, type Action, type Actions } from './spec';

const MOST_BUTTONS = 5;
const PROMINENCE = ['main', 'high', 'low'] as const;

/**
 * Holds the actions of every bar that is on the screen, so that the finder can list them. Each bar adds its
 * own while it is drawn. The whole page shares the default value, so there is no provider.
 */
export const OfferedActions = createContext(new Set<Action[]>());

export function ActionButton({
  action,
  look,
}: {
  action: Action;
  look?: 'main' | 'plain' | 'small';
}): ReactElement {
  const store = useStore();
  const { label, title, run, isOn, isDisabled, keys: [key] = [] } = action;
  return (
    <Button
      look={look}
      className="max-w-56"
      title={title}
      aria-pressed={isOn}
      disabled={isDisabled}
      onClick={() => run(store)}
    >
      <span className="truncate">{label}</span>
      {key && <KeyHint of={key} />}
    </Button>
  );
}

export function MoreMenu({ actions }: { actions: Action[] }): ReactNode {
  const store = useStore();
  const groups = [undefined, ...ACTION_GROUPS].map((name) =>
    actions
      .filter(({ group }) => group === name)
      .map(({ run, keys, ...item }) => ({ ...item, shortcut: keys?.[0], onChoose: () => run(store) })),
  );
  return actions.length > 0 && <Menu label="More" groups={groups} />;
}

interface Props {
  actions: Actions;
  /** This action always gets a plain button beside More, and does not count as one of the five. */
  besideMore?: Action;
  className?: string;
}

/** Gives buttons to the five likeliest actions, and puts the rest under More. */
export function ActionBar({ actions, besideMore, className = '' }: Props): ReactElement {
  const all = actions.filter((action) => !!action);
  const offered = use(OfferedActions);
  useEffect(() => {
    const own = besideMore ? [...all, besideMore] : all;
    offered.add(own);
    return () => void offered.delete(own);
  });
  const buttons = PROMINENCE.flatMap((rank) => all.filter(({ prominence }) => prominence === rank)).slice(
    0,
    MOST_BUTTONS,
  );
  return (
    <div className={`row shrink-0 gap-1 ${className}`}>
      {buttons.map((action, index) => (
        <ActionButton
          key={action.label}
          action={action}
          look={index === 0 && action.prominence === 'main' ? 'main' : undefined}
        />
      ))}
      <span className="ml-auto flex">
        {besideMore && <ActionButton action={besideMore} look="plain" />}
        <MoreMenu actions={all.filter((action) => !buttons.includes(action))} />
      </span>
    </div>
  );
}
