import type { ReactElement } from 'react';
import { counted, figure, joined } from '../../display/words';
import { sum } from '../../engine/treasure';
import { whatToDrop } from '../../game/ledger/carrying';
import { gearOf, loadOf } from '../../game/ledger/load';
import { changeSettings, editMember } from '../../game/moves/party';
import type { CampaignEntity } from '../../game/records/schemas';
import { play, useStore } from '../../screen/store';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';

/** The party's experience, and its load. */
export function Bearers({ members }: { members: CampaignEntity<'member'>[] }): ReactElement {
  const { library, campaign, world, records, settings } = useStore((state) => state);
  const { countsLoad = false, mules = 0 } = campaign;
  const bearing = { library, campaign, world, things: records.list('things') };
  const { items, loose } = loadOf(bearing);
  const words = members.length
    ? joined(
        [
          `The common load weighs ${counted(sum(items) + loose, 'coin')}, and the party moves at ${settings.party.move}″.`,
          whatToDrop(bearing),
        ],
        ' ',
      )
    : 'Add the party’s members under Party, and their load is counted.';
  return (
    <>
      <h3 className="subhead">The party</h3>
      <div className="row gap-x-4">
        <Check
          label="Load slows the party"
          checked={countsLoad}
          onChange={(isOn) => play(changeSettings('counting the load', { countsLoad: isOn }))}
        />
        <NumberSetting
          label="Mules"
          bounds={{ least: 0, most: 99 }}
          value={mules}
          onValid={(count) => play(changeSettings('the mules', { mules: count }))}
        />
      </div>
      {countsLoad && <p className="font-serif">{words}</p>}
      <ul aria-label="Members" className="grid grid-cols-2 gap-x-6">
        {members.map(({ id, name, role, gear }) => (
          <li key={id} aria-label={name} className="row py-0.5">
            <span className="min-w-0 grow font-serif">
              <bdi>{name}</bdi>{' '}
              <span className="hint">{joined([role, `${figure(world.experience.get(id) ?? 0)} XP`])}</span>
            </span>
            {countsLoad && (
              <NumberSetting
                label="Own gear"
                bounds={{ least: 0, most: 9999 }}
                value={gearOf(library, { role, gear })}
                onValid={(weight) => play(editMember(id, { gear: weight }))}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
