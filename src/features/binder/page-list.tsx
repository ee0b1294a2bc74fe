import { memo, useState, type ReactElement } from 'react';
import { PAGE_KINDS, type Page } from '../../game/binder';
import { useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { KIND_WORDS } from './kinds';
import { showInBinder } from './open-page';

/** A group shows this many pages at first, and ten times as many more each time it is asked. */
const AT_FIRST = 20;

interface RowProps {
  id: string;
  name: string;
  about?: string;
  isOpen: boolean;
}

const Row = memo(function Row({ id, name, about, isOpen }: RowProps): ReactElement {
  const store = useStore();
  return (
    <li>
      <button
        type="button"
        dir="auto"
        title={about ? `${name}: ${about}` : name}
        aria-current={isOpen}
        className="choice block truncate px-2.5 font-serif text-base"
        onClick={() => showInBinder(store, id)}
      >
        {name}
      </button>
    </li>
  );
});

interface Props {
  pages: readonly Page[];
  /** This is the id of the open page, which is listed however far down it is. */
  open: string;
}

function Group({ title, pages, open }: Props & { title: string }): ReactElement {
  const [most, setMost] = useState(AT_FIRST);
  const shown = pages.filter(({ id }, index) => index < most || id === open);
  return (
    <div className="mb-1.5">
      <h3 className="caption px-3 pt-1.5 pb-0.5">{title}</h3>
      <ul>
        {shown.map(({ id, name, remembered }) => (
          <Row key={id} id={id} name={name} about={remembered?.about} isOpen={id === open} />
        ))}
      </ul>
      {shown.length < pages.length && (
        <Button look="small plain" className="ml-1.5" onClick={() => setMost(most + AT_FIRST * 10)}>
          {(pages.length - shown.length).toLocaleString('en')} more {title.toLowerCase()}
        </Button>
      )}
    </div>
  );
}

const groupsOf = ({ pages, open }: Props): ReactElement[] =>
  PAGE_KINDS.flatMap((kind) => {
    const own = pages.filter((page) => page.kind === kind);
    return own.length > 0 ? <Group key={kind} title={KIND_WORDS[kind].plural} pages={own} open={open} /> : [];
  });

/** Lists pages by kind: first the referee's own, and then those of what was rolled. */
export const PageList = memo(function PageList({ pages, open }: Props): ReactElement {
  const rolled = pages.filter(({ remembered }) => remembered);
  return (
    <nav aria-label="Pages" className="relative min-h-0 grow overflow-y-auto">
      {groupsOf({ pages: pages.filter(({ remembered }) => !remembered), open })}
      {rolled.length > 0 && (
        <p className="hint border-rule px-3 pt-2 not-first:border-t">Rolled, or from the tables</p>
      )}
      {groupsOf({ pages: rolled, open })}
      {pages.length === 0 && <p className="hint p-3">No page matches.</p>}
    </nav>
  );
});
