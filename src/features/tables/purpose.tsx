import { dequal } from 'dequal/lite';
import type { ReactElement } from 'react';
import type { Chance } from '../../engine/dice';
import type { TableData, Ward } from '../../engine/packs';
import { newId } from '../../import/cells';
import { useLibrary, useStore } from '../../store/context';
import { Select } from '../../ui/fields';
import { ProseBox } from '../../ui/prose-box';
import { NumberCell } from './cells';
import { unusedName } from './earlier-versions';
import { BOUNDS } from './faults';
import { idsEverUsed, shippedTable } from './saving';
import { fieldsWhenUsedAs, freeWard, inPlaceOf, wardNamed, withoutUse, type Draft, type Use } from './uses';

interface Props {
  table: Draft;
  /** The other unsaved tables. */
  siblings: TableData[];
  /** The id of the saved table that is being edited. */
  editing?: string;
  onChange: (table: Draft) => void;
}

function WardFields({ ward, onChange }: { ward: Ward; onChange: (ward: Ward) => void }): ReactElement {
  const city = useLibrary().rules('city');
  const odds = (when: 'day' | 'night'): ReactElement => {
    const [needs, sides] = ward[when] ?? city[when];
    const set = (chance: Chance): void => onChange({ ...ward, [when]: chance });
    return (
      <span role="group" aria-label={`Odds by ${when}`} className="row">
        <NumberCell
          label={`By ${when}`}
          bounds={BOUNDS.needs}
          value={needs}
          onType={(value = 1) => set([value, sides])}
        />
        <NumberCell
          label="in"
          bounds={BOUNDS.sides}
          value={sides}
          onType={(value = 1) => set([needs, value])}
        />
      </span>
    );
  };
  return (
    <div className="row gap-x-3">
      <NumberCell
        label="Ward number"
        bounds={BOUNDS.ward}
        value={ward.number}
        onType={(number = 1) => onChange({ ...ward, number })}
      />
      {odds('day')}
      {odds('night')}
      <NumberCell
        optional
        label="Patrol answers in (rounds)"
        bounds={BOUNDS.response}
        value={ward.response}
        onType={(response) => onChange({ ...ward, response })}
      />
      <input
        className="input w-60"
        aria-label="Ward’s name"
        placeholder="Ward’s name"
        value={ward.name}
        onChange={({ target }) => onChange({ ...ward, name: target.value })}
      />
      <ProseBox
        className="grow basis-72"
        label="Ward’s heading"
        placeholder="Heading: crest, House, ghost…"
        value={ward.heading ?? ''}
        onChange={(heading) => onChange({ ...ward, heading })}
      />
    </div>
  );
}

const USES = [
  ['own', 'A table of its own'],
  ['ward', 'A city ward'],
  ['type', 'A treasure type'],
  ['instead', 'In place of another table'],
] as const;

/** The controls that choose a table's use: on its own, as a ward, as a treasure type or as a replacement. */
export function Purpose({ table, siblings, editing, onChange }: Props): ReactElement {
  const store = useStore();
  const library = useLibrary();
  const { id, name, ward, treasureType } = table;
  const taken = siblings.map((sibling) => sibling.id);
  const replaces = shippedTable(store, id) !== undefined || (id !== editing && library.tables.has(id));
  const use: Use = replaces ? 'instead' : ward ? 'ward' : treasureType === undefined ? 'own' : 'type';
  const choices = [...library.tables.values()].filter(
    (other) => !taken.includes(other.id) && (other.id !== editing || shippedTable(store, other.id)),
  );

  // A table with no name of its own goes by the name of whichever it replaces.
  const isNameless =
    /^(Untitled table)?$/.test(name.trim()) || (id !== editing && name === library.tables.get(id)?.name);
  const replace = (draft: Draft, replaced?: TableData): void => {
    if (!replaced) return;
    // A ward that came from the table replaced before is not the referee's to keep.
    const own = dequal(ward, library.tables.get(id)?.ward) && replaces ? undefined : ward;
    const next = inPlaceOf(draft, replaced, own ?? fieldsWhenUsedAs(draft, 'ward')?.ward);
    onChange({ ...next, name: isNameless ? replaced.name : name });
  };
  const ownId = (): string =>
    editing && !shippedTable(store, editing)
      ? editing
      : newId(name, new Set([...taken, ...idsEverUsed(store)]));
  const change = (next: Use): void => {
    const [bare, earlier] = [withoutUse(table, use), fieldsWhenUsedAs(table, next)];
    if (earlier && !taken.includes(earlier.id))
      return onChange({ ...bare, ...earlier, name: isNameless ? earlier.name : name });
    if (next === 'instead')
      return replace(
        bare,
        (ward && choices.find((other) => other.ward?.number === ward.number)) ??
          choices.find((other) => other.name.toLowerCase() === name.toLowerCase()) ??
          choices[0],
      );
    const free = freeWard(library, siblings);
    const others = [...library.tables.values(), ...siblings].filter((other) => other.id !== editing);
    onChange({
      ...bare,
      ...(replaces && { id: ownId(), name: unusedName(name, others) }),
      ward: next === 'ward' ? (ward ? { ...ward, number: free } : wardNamed(name, free)) : undefined,
      treasureType: next === 'type' ? name.replace(/^(treasure )?type /i, '') : undefined,
    });
  };
  const covered = ward ? library.wards.get(ward.number) : library.treasureTypes.get(treasureType ?? '');
  return (
    <>
      <div className="row gap-x-3">
        <Select label="Use as" value={use} options={USES} onChange={change} />
        {use === 'instead' && (
          <Select
            label="Replaces"
            value={id}
            options={choices.map(
              (other) => [other.id, shippedTable(store, other.id)?.name ?? other.name] as const,
            )}
            onChange={(target) => replace(table, library.tables.get(target))}
          />
        )}
        {use === 'type' && (
          <input
            className="input w-32"
            aria-label="Treasure type"
            value={treasureType}
            onChange={({ target }) => onChange({ ...table, treasureType: target.value })}
          />
        )}
        {covered && covered.id !== id && (
          <span className="hint">It will be rolled instead of “{covered.name}”.</span>
        )}
        {use === 'ward' && !covered && (
          <span className="hint">A row that says “Garrison” calls the patrol.</span>
        )}
      </div>
      {ward && <WardFields ward={ward} onChange={(next) => onChange({ ...table, ward: next })} />}
    </>
  );
}
