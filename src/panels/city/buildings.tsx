import { useState, type ReactElement } from 'react';
import { dayOf } from '../../engine/time';
import { noteBuilding } from '../../store/marks';
import { getPref } from '../../store/prefs';
import type { Building } from '../../store/records';
import { useCampaign, useLibrary, useStore } from '../../store/state';
import { closeDialog } from '../../store/view';
import { IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextBox, TextSetting } from '../../ui/fields';
import { WARD } from './city';

const Place = ({
  building: { id, what, time, name = '', note = '' },
}: {
  building: Building;
}): ReactElement => (
  <li className="row py-0.5">
    <span className="w-56 font-serif">
      {what} <span className="hint whitespace-nowrap">day {dayOf(time)}</span>
    </span>
    <TextSetting
      label={`Name of ${what}`}
      placeholder="Name"
      className="w-44"
      value={name}
      onCommit={(text) => noteBuilding(id, { name: text })}
    />
    <TextSetting
      label={`Note on ${what}`}
      placeholder="Note"
      className="grow"
      value={note}
      onCommit={(text) => noteBuilding(id, { note: text })}
    />
    <IconButton icon="close" label={`Forget ${name || what}`} onClick={() => noteBuilding(id)} />
  </li>
);

export default function Buildings(): ReactElement {
  const library = useLibrary();
  const { id } = useCampaign();
  const [query, setQuery] = useState('');
  const all = [...useStore((state) => state.buildings).values()].filter(({ campaign }) => campaign === id);
  const found = all
    .filter(({ what, name, note }) =>
      [what, name, note].join(' ').toLowerCase().includes(query.trim().toLowerCase()),
    )
    .sort((a, b) => a.time - b.time);
  const here = Number(getPref(WARD.id, `${WARD.start}`));
  const wards = [...new Set(found.map(({ ward }) => ward))].sort(
    (a, b) => Number(b === here) - Number(a === here) || a - b,
  );
  return (
    <Dialog title="Known places" size="wide" onClose={closeDialog}>
      <TextBox
        data-first
        type="search"
        className="mb-3 w-full"
        label="Search places"
        placeholder="Search by trade, name or note"
        value={query}
        onChange={setQuery}
      />
      {wards.map((number) => (
        <div key={number} className="mb-3">
          <h3 className="subhead">
            {[`Ward ${number}`, library.wards.get(number)?.ward?.name].filter(Boolean).join(': ')}
          </h3>
          <ul>
            {found
              .filter(({ ward }) => ward === number)
              .map((building) => (
                <Place key={building.id} building={building} />
              ))}
          </ul>
        </div>
      ))}
      {found.length === 0 && (
        <p className="hint">
          {all.length
            ? 'No place matches.'
            : 'When the party looks at a building, click Building. It is kept here under its ward.'}
        </p>
      )}
    </Dialog>
  );
}
