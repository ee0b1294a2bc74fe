import { useState, type ReactElement } from 'react';
import { useStore, useView } from '../../store/context';
import { TextBox } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { Page, TabStage } from '../frame';
import { findListed, GROUPS, type Listed } from './place-list';

function Group({ title, all }: { title: string; all: Listed[] }): ReactElement {
  const store = useStore();
  const [shown, more] = useMore(all, 12, 'of them');
  return (
    <section aria-label={title} className="mb-3 break-inside-avoid">
      <h3 className="subhead">{title}</h3>
      <ul>
        {shown.map((place, index) => (
          <li key={index}>
            <button
              type="button"
              className="choice line-clamp-2 wrap-anywhere"
              onClick={() => store.select(place.to)}
            >
              <bdi className="font-serif">{place.name}</bdi> <bdi className="hint">{place.about}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

/** Lists the people and places that the campaign remembers. Choosing one opens its page in the result. */
export function Binder(): ReactElement {
  const [query, setQuery] = useState('');
  const found = findListed(useView(), query);
  const groups = GROUPS.map((title) => ({ title, all: found.filter(({ group }) => group === title) })).filter(
    ({ all }) => all.length > 0,
  );
  const search = (
    <TextBox
      type="search"
      className="w-56"
      label="Search people and places"
      placeholder="A name, a trade or a note"
      value={query}
      onChange={setQuery}
    />
  );
  return (
    <TabStage name="Binder" status="People and places" bar={search}>
      <Page>
        <div className="gap-6 md:columns-2">
          {groups.map(({ title, all }) => (
            <Group key={title} title={title} all={all} />
          ))}
        </div>
        {groups.length === 0 && <p className="hint">Nothing matches.</p>}
      </Page>
    </TabStage>
  );
}
