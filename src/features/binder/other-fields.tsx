import type { ReactNode } from 'react';
import type { Page } from '../../game/binder';
import { LinkedText } from './linked-text';

/** These fields say what or where a page is, or how a program should treat it. */
const NEVER_LISTED = ['kind', 'at', 'room', 'pasted as', 'cssclass', 'cssclasses', 'obsidianuimode'];
/** These fields have rows of their own, except on a note. */
const IN_ROWS = 'faction leader standing number encounters treasure worth weight charges truth'.split(' ');

/** These fields have rows only on a faction's page. */
const IN_FACTION_ROWS = ['goal', 'needs', 'marks', 'resources', 'rival'];

const MOST_UNFOLDED = 6;

/** Lists the fields that play does not use. A page from Obsidian may have all that it says in them. */
export function OtherFields({ page }: { page: Page }): ReactNode {
  const unlisted = page.kind === 'note' ? NEVER_LISTED : [...NEVER_LISTED, ...IN_ROWS];
  const isListed = (name: string, { length }: readonly string[]): boolean =>
    length > 0 &&
    !unlisted.includes(name) &&
    !(page.kind === 'faction' && IN_FACTION_ROWS.includes(name) && (length === 1 || name === 'resources'));
  const fields = [...page.fields].filter(([name, values]) => isListed(name, values));
  return (
    fields.length > 0 && (
      <details open={fields.length <= MOST_UNFOLDED}>
        <summary className="hint cursor-pointer py-1">Other fields</summary>
        {fields.map(([name, values]) => (
          <p key={name} className="font-serif wrap-anywhere">
            <span className="hint font-sans">{name}:</span> <LinkedText text={values.join(', ')} />
          </p>
        ))}
      </details>
    )
  );
}
