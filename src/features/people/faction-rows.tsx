import { type ReactElement, type ReactNode } from 'react';
import { joined } from '../../game/core';
import {
  addToFaction,
  factionNameOf,
  factionOf,
  fateOf,
  joinFaction,
  leaderOf,
  leadFaction,
  membersOf,
  setStanding,
  standingOf,
  STANDINGS,
} from '../../game/people';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { Check, Select } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { NameBox, PageLink, PageRow } from '../binder';
import type { PageProps } from '../frame';
import { standingName } from './words';

export function StandingRow({ page }: PageProps): ReactElement {
  const [store, standing] = [useStore(), standingOf(page)];
  const values = [...new Set([...Object.values(STANDINGS), standing])].sort((a, b) => a - b);
  return (
    <PageRow label="Standing">
      <span className="row font-sans">
        <Select
          bare
          label="Standing"
          value={standing}
          options={values.map((value) => [value, standingName(value)] as const)}
          onChange={(value) => store.play(setStanding(page.id, value))}
        />
        {page.kind === 'faction' && <span className="hint">It is added to its members’ reactions.</span>}
      </span>
    </PageRow>
  );
}

/** Says which faction a person belongs to. A creature has this row only once it has joined one. */
export function FactionRow({ page }: PageProps): ReactNode {
  const [store, view] = [useStore(), useView()];
  const faction = factionOf(view, page);
  const name = faction?.name ?? factionNameOf(page) ?? '';
  const isPerson = page.kind === 'person';
  if (!isPerson && !name) return undefined;
  return (
    <PageRow label="Faction">
      <span className="row gap-x-3 gap-y-0">
        <NameBox
          label="Faction"
          placeholder="A faction, House or temple"
          value={name}
          kinds={['faction']}
          onCommit={(typed) => store.play(joinFaction(page.id, typed))}
        />
        {faction && isPerson && (
          <span className="font-sans">
            <Check
              label="Leads it"
              checked={leaderOf(view, faction)?.id === page.id}
              onChange={(isLeader) => store.play(leadFaction(page.id, isLeader))}
            />
          </span>
        )}
        {faction && <PageLink page={faction}>Open its page</PageLink>}
        {name && !faction && (
          <Button look="small" onClick={() => store.play(joinFaction(page.id, name))}>
            Make its page
          </Button>
        )}
      </span>
    </PageRow>
  );
}

export function MembersRow({ page }: PageProps): ReactElement {
  const [store, view] = [useStore(), useView()];
  const members = membersOf(view, page);
  const [shown, more] = useMore(members, 30, 'members');
  const leader = leaderOf(view, page);
  return (
    <PageRow label="Members">
      {shown.map((member, index) => {
        const about = joined([member.id === leader?.id && 'leader', fateOf(view.world, member.record)]);
        return (
          <span key={member.id}>
            <PageLink page={member} />
            {about && ` (${about})`}
            {index < shown.length - 1 ? ', ' : ' '}
          </span>
        );
      })}
      {more}
      <NameBox
        key={members.length}
        label="Add a member"
        placeholder="Add a person or a creature"
        value=""
        kinds={['person', 'creature']}
        onCommit={(name) => store.play(addToFaction(page.id, name))}
      />
    </PageRow>
  );
}
