import type { ReactElement, ReactNode } from 'react';
import { GOAL_MARKS } from '../../engine/factions';
import {
  factionNow,
  setMarks,
  setNeeds,
  setResources,
  setRival,
  settledOf,
  setWants,
  writtenFaction,
  type Faction,
} from '../../game/factions';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { ProseSetting, Select } from '../../ui/fields';
import { NameBox, PageLink, PageRow } from '../binder';
import type { PageProps } from '../frame';
import { HistoryRow } from './history-row';
import { HoldUp } from './hold-up';
import { Marks } from './marks';

interface Props {
  faction: Faction;
}

const NEEDS = Array.from({ length: GOAL_MARKS.most - GOAL_MARKS.least + 1 }, (_, index) => {
  const needs = GOAL_MARKS.least + index;
  return [needs, `${needs}`] as const;
});

function GoalRow({ faction: { page, goal } }: Props): ReactElement {
  const store = useStore();
  return (
    <PageRow label="Goal">
      <ProseSetting
        isOneLine
        label="Goal"
        placeholder="What it wants, such as “to own the ferries”"
        className="w-full"
        value={goal?.wants ?? ''}
        onCommit={(typed) => store.play(setWants(page.id, typed))}
      />
    </PageRow>
  );
}

function MarksRow({ faction }: Props): ReactNode {
  const store = useStore();
  const { page, goal } = faction;
  return (
    goal && (
      <PageRow label="Marks">
        <span className="row font-sans">
          <Select
            label="Needs"
            value={goal.needs}
            options={NEEDS}
            onChange={(needs) => store.play(setNeeds(page.id, needs))}
          />
          <Marks faction={faction} onSet={(marks) => store.play(setMarks(page.id, marks))} />
        </span>
        <HoldUp faction={faction} />
      </PageRow>
    )
  );
}

function ResourcesRow({ faction: { page, resources } }: Props): ReactElement {
  const store = useStore();
  const hasCommas = resources.some((one) => one.includes(','));
  return (
    <PageRow label="Resources">
      <ProseSetting
        isOneLine
        label="Resources"
        placeholder="Such as “spies, a fleet of punts”"
        className="w-full"
        value={hasCommas ? resources.map((one) => `${one};`).join(' ') : resources.join(', ')}
        onCommit={(typed) => store.play(setResources(page.id, typed))}
      />
    </PageRow>
  );
}

/** The page's field may name a rival that has no page, and so no resources. */
function useRivalName({ page, rival }: Faction): string {
  const isSettled = settledOf(useView().world.factions, page.id).rival !== undefined;
  return rival?.name ?? (isSettled ? undefined : writtenFaction(page).rival) ?? '';
}

function RivalRow({ faction }: Props): ReactElement {
  const [store, name] = [useStore(), useRivalName(faction)];
  const set = (typed: string): unknown => store.play(setRival(faction.page.id, typed));
  return (
    <PageRow label="Rival">
      <span className="row gap-x-3 gap-y-0">
        <NameBox label="Rival" placeholder="None" value={name} kinds={['faction']} onCommit={set} />
        {faction.rival && <PageLink page={faction.rival}>Open its page</PageLink>}
        {name && !faction.rival && (
          <Button look="small" onClick={() => set(name)}>
            Make its page
          </Button>
        )}
      </span>
    </PageRow>
  );
}

function SignsRow({ faction: { page, goal } }: Props): ReactNode {
  const { items } = useView().world.news;
  const isNews = (sign: string): boolean =>
    items.some(({ text, faction }) => faction === page.id && text === sign);
  return (
    goal?.signs?.[0] && (
      <PageRow label="Signs">
        <ol>
          {goal.signs.map((sign) => (
            <li key={sign}>
              {sign} {isNews(sign) && <span className="hint font-sans">In the news</span>}
            </li>
          ))}
        </ol>
      </PageRow>
    )
  );
}

function Rows({ page }: PageProps): ReactElement {
  const faction = factionNow(useView(), page);
  const hasMore = !!useRivalName(faction) || !!faction.goal || faction.resources.length > 0;
  return (
    <>
      <GoalRow faction={faction} />
      <MarksRow faction={faction} />
      {hasMore && <ResourcesRow faction={faction} />}
      {hasMore && <RivalRow faction={faction} />}
      <SignsRow faction={faction} />
      <HistoryRow page={page} />
    </>
  );
}

/** Adds the rows of a faction's page. One that takes no part in play has only the box for a goal. */
export const FactionRows = ({ page }: PageProps): ReactNode =>
  page.kind === 'faction' && <Rows page={page} />;
