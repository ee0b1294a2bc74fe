import type { ReactElement } from 'react';
import { LAST_WARD } from '../../engine/city';
import type { Chance } from '../../engine/dice';
import type { TableData, Ward } from '../../engine/packs';
import { newId } from '../../import/cells';
import { useLibrary, useStore } from '../../store/context';
import { Select } from '../../ui/fields';
import { NumberCell } from './cells';
import { BOUNDS } from './faults';
import { knownTables } from './intake';
import { shippedTable } from './saving';

interface Props {
  table: TableData;
  /** Ids that other unsaved tables have. */
  taken: string[];
  /** The id of the saved table that is being edited. */
  editing?: string;
  onChange: (table: TableData) => void;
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
      <textarea
        className="input grow basis-72 py-0.5"
        rows={2}
        aria-label="Ward’s heading"
        placeholder="Heading: crest, House, ghost…"
        value={ward.heading ?? ''}
        onChange={({ target }) => onChange({ ...ward, heading: target.value })}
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
type Use = (typeof USES)[number][0];

/** The controls that choose a table's use: on its own, as a ward, as a treasure type or as a replacement. */
export function Purpose({ table, taken, editing, onChange }: Props): ReactElement {
  const store = useStore();
  const library = useLibrary();
  const { id, name, ward, treasureType } = table;
  const others = [...library.tables.values()].filter((other) => !taken.includes(other.id));
  const replaces = shippedTable(store, id) !== undefined || (id !== editing && library.tables.has(id));
  const use: Use = replaces ? 'instead' : ward ? 'ward' : treasureType === undefined ? 'own' : 'type';

  const bare = { ...table, ward: undefined, treasureType: undefined, needs: undefined };
  // A table with no name of its own goes by the name of whichever it replaces.
  const isNameless =
    /^(Untitled table)?$/.test(name.trim()) || (id !== editing && name === library.tables.get(id)?.name);
  const replace = (target = ''): void => {
    const replaced = library.tables.get(target);
    onChange({
      ...bare,
      id: target,
      name: (isNameless && replaced?.name) || name,
      kind: undefined,
      ward: replaced?.ward,
    });
  };
  const ownId = (): string =>
    editing && !shippedTable(store, editing)
      ? editing
      : newId(name, new Set([...taken, ...knownTables(store).map((other) => other.id)]));
  const change = (next: Use): void => {
    if (next === 'instead')
      return replace(
        (ward && others.find((other) => other.ward?.number === ward.number && other.id !== editing)?.id) ??
          others.find((other) => other.name.toLowerCase() === name.toLowerCase() && other.id !== editing)
            ?.id ??
          others[0]?.id,
      );
    const free =
      Array.from({ length: LAST_WARD }, (_, index) => index + 1).find(
        (number) => !library.wards.has(number),
      ) ?? 1;
    onChange({
      ...bare,
      id: replaces ? ownId() : id,
      ward: next === 'ward' ? { number: free, name } : undefined,
      treasureType: next === 'type' ? name.replace(/^type /i, '') : undefined,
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
            options={others.map(
              (other) => [other.id, shippedTable(store, other.id)?.name ?? other.name] as const,
            )}
            onChange={replace}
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
