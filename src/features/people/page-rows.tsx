import type { ReactElement, ReactNode } from 'react';
import { explainedPeople } from '../../engine/library';
import type { Page } from '../../game/binder';
import { capital, dateAndTime, joined } from '../../game/core';
import {
  absenceOf,
  isAtLarge,
  isInParty,
  membersOf,
  restorePerson,
  rolledPersonOf,
  setPersonHitPoints,
  stateOf,
  type Person,
} from '../../game/people';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { InPlace } from '../../ui/in-place';
import { readNumber } from '../../ui/numbers';
import { PageRow } from '../binder';
import { showTab, type PageProps } from '../frame';
import { Happenings } from '../result';
import { FactionRow, MembersRow, StandingRow } from './faction-rows';
import { Sentence } from './speaker';
import { aboutPerson } from './words';

/** Shows what the dice said of a person. */
function WhoRow({ person }: { person: Person }): ReactElement {
  const { library } = useView();
  return (
    <PageRow label="Who">
      <Sentence who={{ id: person.id }} words={person} />
      <span className="hint font-sans">
        {aboutPerson({ ...person, people: explainedPeople(library, person.people) })}
      </span>
    </PageRow>
  );
}

/** Shows a person's wounds and their fate, if they have either. */
function StateRow({ page }: PageProps): ReactNode {
  const [store, view] = [useStore(), useView()];
  const [state, absence] = [stateOf(view, page), absenceOf(view.world, page.record)];
  if (absence)
    return (
      <PageRow label="State">
        <span className="text-accent mr-1.5">{capital(absence)}</span>
        <Button look="small" className="font-sans" onClick={() => store.play(restorePerson(page.id))}>
          Bring back
        </Button>
      </PageRow>
    );
  if (!state || (state.hp === state.full && !state.condition)) return undefined;
  const { hp, full, condition } = state;
  const setHitPoints = (typed: string): string | undefined => {
    const number = readNumber(typed, { least: 0, most: full });
    return number === undefined
      ? `Type a number from 0 to ${full}.`
      : void store.play(setPersonHitPoints(page.id, number));
  };
  const isAlive = condition !== 'slain';
  return (
    <PageRow label="State">
      <span className="row gap-y-0">
        {condition && <span className="text-accent">{capital(condition)}</span>}
        {isAlive && (
          <span>
            <InPlace label="Hit points" className="font-semibold" value={`${hp}`} onCommit={setHitPoints}>
              {hp}
            </InPlace>{' '}
            of {full} hit points
          </span>
        )}
        {isAlive && hp < full && (
          <Button look="small" onClick={() => store.play(setPersonHitPoints(page.id, full))}>
            Heal
          </Button>
        )}
        {!isAtLarge(view.world, page.record) && (
          <Button
            look="small"
            title="Unhurt, and at large"
            onClick={() => store.play(restorePerson(page.id))}
          >
            Bring back
          </Button>
        )}
      </span>
    </PageRow>
  );
}

function PartyRow(): ReactElement {
  const store = useStore();
  return (
    <PageRow label="Who">
      A member of the party{' '}
      <Button look="small" className="font-sans" onClick={() => showTab(store, 'party')}>
        Open the party
      </Button>
    </PageRow>
  );
}

/** Links to the entries in which some people were met, talked to or fought. */
function MeetingsRow({ people, first }: { people: Page[]; first?: Person }): ReactNode {
  const view = useView();
  const { meetings } = view.world.people;
  const entries = people
    .flatMap((page) => {
      const { met, created = 0 } = rolledPersonOf(page) ?? {};
      return [...(met ? [{ entry: met.entry, created }] : []), ...(meetings.get(page.id) ?? [])];
    })
    .sort((a, b) => a.created - b.created)
    .map(({ entry }) => entry);
  const { met, how } = first ?? {};
  return (
    entries.length > 0 && (
      <PageRow label="Met">
        {met && (
          <p>First on {joined([dateAndTime(view, met.time), met.place, how && capital(how)], '. ')}.</p>
        )}
        <Happenings entries={entries} />
      </PageRow>
    )
  );
}

/** Adds the rows of a person's or a faction's page, and a creature's faction. */
export function PeopleRows({ page }: PageProps): ReactNode {
  const view = useView();
  if (page.kind === 'creature') return <FactionRow page={page} />;
  if (page.kind === 'faction')
    return (
      <>
        <MembersRow page={page} />
        <StandingRow page={page} />
        <MeetingsRow people={membersOf(view, page)} />
      </>
    );
  if (page.kind === 'person' && isInParty(view, page))
    return (
      <>
        <PartyRow />
        <FactionRow page={page} />
      </>
    );
  const rolled = rolledPersonOf(page);
  return (
    page.kind === 'person' && (
      <>
        {rolled && <WhoRow person={rolled} />}
        <StateRow page={page} />
        <FactionRow page={page} />
        <StandingRow page={page} />
        <MeetingsRow people={[page]} first={rolled} />
      </>
    )
  );
}
