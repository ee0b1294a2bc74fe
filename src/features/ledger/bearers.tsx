import type { ReactElement } from 'react';
import { sum } from '../../engine/treasure';
import { changeSettings, counted, joined } from '../../game/core';
import { isDead } from '../../game/creatures';
import { gearOf, loadOf, whatToDrop } from '../../game/ledger';
import { editMember, rosterOf } from '../../game/party';
import { useSelector, useStore } from '../../store/context';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';

/** Shows the load that the party carries. */
export function Bearers(): ReactElement {
  const store = useStore();
  const { library, campaign, view, settings } = useSelector((state) => state);
  const { countsLoad = false, mules = 0 } = campaign;

  const lines = rosterOf(view).lines.filter(({ members }) => !members.every(isDead));
  const words = (): string => {
    if (lines.length === 0) return 'Add the party’s members above, and their load is counted.';
    const { items, loose } = loadOf(view);
    const load = `The shared load weighs as much as ${counted(sum(items) + loose, 'coin')}, and the party moves at ${settings.party.move}″.`;
    return joined([load, whatToDrop(view)], ' ');
  };
  return (
    <>
      <h3 className="subhead">Load</h3>
      <div className="row gap-x-4">
        <Check
          label="Load slows the party"
          checked={countsLoad}
          onChange={(isOn) => store.play(changeSettings('counting the load', { countsLoad: isOn }))}
        />
        <NumberSetting
          label="Mules"
          bounds={{ least: 0, most: 99 }}
          value={mules}
          onValid={(count) => store.play(changeSettings('the mules', { mules: count }))}
        />
      </div>
      {countsLoad && <p className="font-serif">{words()}</p>}
      {countsLoad && (
        <ul aria-label="Own gear" className="grid grid-cols-2 gap-x-6">
          {lines.map(({ name, record }) => (
            <li key={record.id} aria-label={name} className="row py-0.5">
              <bdi className="min-w-0 grow font-serif">{name}</bdi>
              <NumberSetting
                label={record.count ? 'Gear weight each, in coins' : 'Gear weight, in coins'}
                bounds={{ least: 0, most: 9999 }}
                value={gearOf(library, record)}
                onValid={(weight) => store.play(editMember(record.id, { gear: weight }))}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
