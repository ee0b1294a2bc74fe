import { withFields, type FieldChanges } from '../../import/pages/front-matter';
import { linkTo, nameIn } from '../../import/pages/links';
import {
  addPage,
  faultInName,
  newPage,
  pageNamed,
  pageToChange,
  putPage,
  setFields,
  type Page,
  type PageRecord,
} from '../binder';
import type { Move, MoveContext } from '../core';
import { factionNamed, factionNameOf, factionOf, isWritten, leaderOf, tieNamed } from './pages';

// These moves set a standing, and say who belongs to a faction and who leads it.

/** Changes a page's fields, and with them the parts of a rolled record that say the same. */
function change(
  context: MoveContext,
  page: Page,
  fields: FieldChanges,
  parts: { standing?: number; tie?: string } = {},
): void {
  putPage(context, { ...page.record, ...parts, note: withFields(page.text, fields) } as PageRecord, page);
  context.setUndoLabel(`the change to ${page.name}`);
}

export const setStanding =
  (id: string, standing: number): Move =>
  (context) => {
    const page = pageToChange(context, id);
    if (isWritten(page)) change(context, page, { standing: standing || undefined });
    else change(context, page, { standing: undefined }, { standing });
  };

/** Returns the faction that has this name, and makes its page if it has none. */
export function findOrAddFaction(context: MoveContext, name: string): Page {
  const known = factionNamed(context, name);
  if (known) return known;
  const fault = faultInName(context, name);
  if (fault) throw new Error(fault);
  return addPage(context, name, withFields('', { kind: 'faction' }));
}

/** Puts a person or a creature in a faction, which is made if it is new. With no name, they leave theirs. */
export const joinFaction =
  (id: string, typed: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    const before = factionOf(context, page);
    const faction = nameIn(typed) ? findOrAddFaction(context, nameIn(typed)) : undefined;
    if (before && before.id !== faction?.id && leaderOf(context, before)?.id === id)
      setFields(before.id, { leader: undefined })(context);
    const isRolled = page.record.is === 'person';
    const tie = isRolled && faction && !isWritten(faction) ? tieNamed(context, faction.name) : undefined;
    change(
      context,
      page,
      { faction: faction && !tie ? linkTo(faction.name) : undefined },
      isRolled ? { tie } : {},
    );
  };

/** Makes a person the leader of their faction, in place of any other, or only a member again. */
export const leadFaction =
  (id: string, isLeader: boolean): Move =>
  (context) => {
    const page = pageToChange(context, id);
    const faction = factionOf(context, page);
    if (!faction) return;
    // A leader may have been a member by that alone.
    const former = leaderOf(context, faction);
    if (former && !factionNameOf(former)) setFields(former.id, { faction: linkTo(faction.name) })(context);
    setFields(faction.id, { leader: isLeader ? linkTo(page.name) : undefined })(context);
  };

/** Adds the person or creature of this name to a faction. A new name makes a person. */
export const addToFaction =
  (id: string, typed: string): Move =>
  (context) => {
    const [faction, name] = [pageToChange(context, id), nameIn(typed)];
    const known = pageNamed(context, name);
    if (!known) return newPage('person', name, { faction: linkTo(faction.name) })(context);
    if (known.kind !== 'person' && known.kind !== 'creature')
      throw new Error(`${known.name} is not a person or a creature.`);
    joinFaction(known.id, faction.name)(context);
  };
