import { useMemo, useState, type ReactElement } from 'react';
import type { Library } from '../../engine/tables/library';
import { knownLairs, typeName, typeOptions } from '../../store/lairs';
import { getPref, setPref, usePref } from '../../store/prefs';
import { roll } from '../../store/rolling';
import { getState, libraryOf, useLibrary, useStore } from '../../store/state';
import { Select, TextBox } from '../../ui/fields';
import type { PanelSpec } from '../panel';

/** The chosen type may have been deleted since. */
const offered = (library: Library, type: string): string =>
  library.treasureTypes.has(type) ? type : (library.treasureTypes.keys().next().value ?? '');

export const rollType = (type: string, owner?: string): Promise<unknown> =>
  roll('rollHoard', ({ switches }) => ({ type, owner, switches }));

function choose(type: string, owner = ''): void {
  setPref('type', type);
  setPref('owner', owner);
}

function Fields(): ReactElement {
  const library = useLibrary();
  const creatures = useStore((state) => state.creatures);
  const [type] = usePref<string>('type', '');
  const [owner] = usePref<string>('owner', '');
  const [typed, setTyped] = useState<string>();
  const isUsed = typed !== undefined;
  const lairs = useMemo(() => (isUsed ? knownLairs(library, creatures) : []), [isUsed, library, creatures]);

  const find = (text: string): void => {
    setTyped(text);
    const sought = text.trim().toLowerCase();
    const all = knownLairs(library, creatures);
    const match =
      all.find(({ name }) =>
        [sought, sought.replace(/e?s$/, ''), sought.replace(/s$/, '')].includes(name.toLowerCase()),
      ) ?? all.find(({ name }) => sought && name.toLowerCase().startsWith(sought));
    choose(match?.type ?? type, match?.name);
  };
  const pick = (picked: string): void => {
    setTyped(undefined);
    choose(picked);
  };
  return (
    <>
      <Select label="Type" value={offered(library, type)} options={typeOptions(library)} onChange={pick} />
      <TextBox
        className="w-full"
        label="Find by creature"
        placeholder="Find by creature"
        list="lairs"
        value={typed ?? owner}
        onFocus={() => setTyped(typed ?? owner)}
        onChange={find}
      />
      <datalist id="lairs">
        {lairs.map((lair) => (
          <option key={lair.name} value={lair.name} label={`Type ${typeName(library, lair.type)}`} />
        ))}
      </datalist>
      <p className="hint">
        {owner
          ? `${owner}: Type ${typeName(library, type)}`
          : typed?.trim() && 'None is listed: choose a type.'}
      </p>
    </>
  );
}

export const treasure: PanelSpec = {
  name: 'Lair treasure',
  width: 9.5,
  Fields,
  roll: {
    title: 'A hoard of the chosen type',
    run: () =>
      rollType(offered(libraryOf(getState()), getPref('type', '')), getPref('owner', '') || undefined),
  },
  actions: [],
};
