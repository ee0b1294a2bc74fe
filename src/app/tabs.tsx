import * as Tabs from '@radix-ui/react-tabs';
import type { ReactElement, ReactNode } from 'react';
import { FightStage } from '../features/fight';
import { showFight, showTab, useIsFighting, useStage } from '../features/frame';
import { tabOfParty } from '../game/region';
import { useSelector, useStore } from '../store/context';
import { PartBoundary } from '../ui/error-boundary';
import { TAB_SPECS } from './features';

/** A fight has a tab of its own while it lasts, so that the referee can look at another and come back. */
const FIGHT_TAB = {
  id: 'fight',
  name: 'Fight',
  holds: 'the foes, the party and the round',
  isWide: true,
  View: FightStage,
};

const ALL_TABS = [...TAB_SPECS, FIGHT_TAB];

export function useOpenTab(): (typeof ALL_TABS)[number] | undefined {
  const stage = useStage();
  return ALL_TABS.find(({ id }) => id === stage);
}

/** Ties the row of tabs in the banner to the stage below it. Both must be among its children. */
export function TabsProvider({ children }: { children: ReactElement }): ReactElement {
  const store = useStore();
  const open = (value: string): void => {
    const tab = TAB_SPECS.find(({ id }) => id === value);
    return tab ? showTab(store, tab.id) : showFight(store);
  };
  return (
    <Tabs.Root asChild value={useOpenTab()?.id ?? ''} activationMode="manual" onValueChange={open}>
      {children}
    </Tabs.Root>
  );
}

export function TabRow(): ReactElement {
  const here = useSelector(({ view }) => tabOfParty(view));
  const tabs = useIsFighting() ? ALL_TABS : TAB_SPECS;
  return (
    <Tabs.List aria-label="What the left side shows" className="flex flex-wrap xl:shrink-0">
      {tabs.map(({ id, name, holds }) => (
        <Tabs.Trigger
          key={id}
          value={id}
          className="tab"
          title={`${name}: ${holds}${id === here ? '. The party is here.' : ''}`}
        >
          {name}
          <span aria-hidden className={`size-1.5 rounded-full ${id === here ? 'bg-accent' : ''}`} />
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}

/** Renders what the open tab holds, if one is open. */
export function OpenTab(): ReactNode {
  const tab = useOpenTab();
  return (
    tab && (
      <Tabs.Content value={tab.id} tabIndex={-1} className="flex min-h-0 min-w-0 flex-col [grid-area:stage]">
        <PartBoundary key={tab.id} what="This tab">
          <tab.View />
        </PartBoundary>
      </Tabs.Content>
    )
  );
}
