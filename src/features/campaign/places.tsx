import { useState, type ReactElement } from 'react';
import { useStore, useView } from '../../store/context';
import { Dialog } from '../../ui/dialog';
import { TextBox } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { closeDialog } from '../frame';
import { findListed, GROUPS, openListed, type Listed } from './place-list';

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
              onClick={() => (closeDialog(store), openListed(store, place))}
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

export function Places(): ReactElement {
  const store = useStore();
  const [query, setQuery] = useState('');
  const found = findListed(useView(), query);
  const groups = GROUPS.map((title) => ({ title, all: found.filter(({ group }) => group === title) })).filter(
    ({ all }) => all.length > 0,
  );
  return (
    <Dialog title="Places" size="wide" onClose={() => closeDialog(store)}>
      <TextBox
        data-first
        type="search"
        className="mb-3 w-full"
        label="Search people and places"
        placeholder="A name, a trade or a note"
        value={query}
        onChange={setQuery}
      />
      <div className="min-h-80 gap-6 md:columns-2">
        {groups.map(({ title, all }) => (
          <Group key={title} title={title} all={all} />
        ))}
        {groups.length === 0 && <p className="hint">Nothing matches.</p>}
      </div>
    </Dialog>
  );
}
