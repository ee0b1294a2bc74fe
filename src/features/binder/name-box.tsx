import { useId, useState, type ReactElement } from 'react';
import { pagesByName, type PageKind } from '../../game/binder';
import { useView } from '../../store/context';
import { TextSetting } from '../../ui/fields';

interface Props {
  label: string;
  placeholder: string;
  value: string;
  kinds: PageKind[];
  /** The page with this id is not offered. */
  except?: string;
  onCommit: (name: string) => unknown;
}

/** Draws a box for a name, which offers the pages of some kinds once it has the focus. */
export function NameBox({ kinds, except, ...box }: Props): ReactElement {
  const [view, listId] = [useView(), useId()];
  const [isChoosing, setChoosing] = useState(false);
  const choices = isChoosing
    ? pagesByName(view).filter(({ kind, id }) => kinds.includes(kind) && id !== except)
    : [];
  return (
    <span onFocus={() => setChoosing(true)} onBlur={() => setChoosing(false)}>
      <TextSetting list={listId} className="w-56 font-sans" {...box} />
      <datalist id={listId}>
        {choices.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </span>
  );
}
