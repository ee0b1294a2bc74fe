import type { ReactElement } from 'react';
import { sum } from '../../engine/treasure';
import { changeSettings, counted, figure, joined, type CampaignEntity } from '../../game/core';
import { gearOf, loadOf, whatToDrop } from '../../game/ledger';
import { editMember } from '../../game/party';
import { useSelector, useStore } from '../../store/context';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';

/** Shows the party's experience and the load that it carries. */
export function Bearers({ members }: { members: CampaignEntity<'member'>[] }): ReactElement {
  const store = useStore();
  const { library, campaign, world, view, settings } = useSelector((state) => state);
  const { countsLoad = false, mules = 0 } = campaign;

  const { items, loose } = loadOf(view);
  const words = members.length
    ? joined(
        [
          `The common load weighs ${counted(sum(items) + loose, 'coin')}, and the party moves at ${settings.party.move}″.`,
          whatToDrop(view),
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
          onChange={(isOn) => store.play(changeSettings('counting the load', { countsLoad: isOn }))}
        />
        <NumberSetting
          label="Mules"
          bounds={{ least: 0, most: 99 }}
          value={mules}
          onValid={(count) => store.play(changeSettings('the mules', { mules: count }))}
        />
      </div>
      {countsLoad && <p className="font-serif">{words}</p>}
      <ul aria-label="Members" className="grid grid-cols-2 gap-x-6">
        {members.map(({ id, name, role, gear }) => (
          <li key={id} aria-label={name} className="row py-0.5">
            <span className="min-w-0 grow font-serif">
              <bdi>{name}</bdi>{' '}
              <span className="hint">
                {joined([role, `${figure(world.ledger.experience.get(id) ?? 0)} XP`])}
              </span>
            </span>
            {countsLoad && (
              <NumberSetting
                label="Own gear"
                bounds={{ least: 0, most: 9999 }}
                value={gearOf(library, { role, gear })}
                onValid={(weight) => store.play(editMember(id, { gear: weight }))}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
