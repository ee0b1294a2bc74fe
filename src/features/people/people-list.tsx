import { memo, type ReactElement, type ReactNode } from 'react';
import type { Page } from '../../game/binder';
import { joined } from '../../game/core';
import { meetPerson } from '../../game/fight';
import { fateOf, gistOf, isAtLarge, isResident, rolledPersonOf, standingOf } from '../../game/people';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Glossed } from '../frame';
import { PageLink } from '../binder';
import { aboutPerson, standingWords } from './words';

const PersonItem = memo(function PersonItem({ page, ward }: { page: Page; ward?: number }): ReactElement {
  const store = useStore();
  const fate = useSelector(({ world }) => fateOf(world, page.record));
  const canBeMet = useSelector(({ world }) => isResident(page) && isAtLarge(world, page.record));
  const [rolled, gist] = [rolledPersonOf(page), gistOf(page)];
  const state = joined([rolled && aboutPerson(rolled), fate, standingWords(standingOf(page))], ' · ');
  return (
    <li className="flex items-baseline justify-between gap-1.5 font-serif">
      <span className="min-w-0">
        <PageLink page={page} />{' '}
        <span className="hint">
          <Glossed>{state}</Glossed>
          {state && (rolled?.face ?? gist) && ' · '}
          {joined([rolled?.face, gist], ' · ')}
        </span>
      </span>
      {canBeMet && (
        <Button
          look="small"
          aria-label={`Meet ${page.name}`}
          onClick={() => store.play(meetPerson(page.id, ward))}
        >
          Meet
        </Button>
      )}
    </li>
  );
});

/** Lists the people of a ward or a hex. Each whose page puts them there can be met with a click. */
export const PeopleList = ({ people, ward }: { people: readonly Page[]; ward?: number }): ReactNode =>
  people.length > 0 && (
    <ul aria-label="People">
      {people.map((page) => (
        <PersonItem key={page.id} page={page} ward={ward} />
      ))}
    </ul>
  );
