import type { ReactElement } from 'react';
import { paceName } from '../../display/marsh';
import { capital } from '../../display/words';
import { speedOn } from '../../engine/marsh/ground';
import type { Marching } from '../../engine/marsh/route';
import { periodName, periodOf } from '../../engine/time';
import { weatherAt } from '../../engine/weather/weather';
import { setPref } from '../../store/prefs';
import { useCampaign, useLibrary, useStore } from '../../store/state';
import { openDialog } from '../../store/view';
import { Select } from '../../ui/fields';
import type { PanelSpec } from '../panel';
import { encounterNow, groundNow, isCamped, marchingNow, setGround, travel, underWay } from './actions';
import { GroundFields } from './ground-fields';

const MARCHING: [Marching, string][] = [
  ['usual', 'March by day, camp by night'],
  ['marching', 'Marching'],
  ['camped', 'Camped'],
];

function Fields(): ReactElement {
  const library = useLibrary();
  const campaign = useCampaign();
  // The ground and the marching order are read from these.
  useStore((state) => state.prefs);
  const { time, weather, checked } = campaign.world;
  const ground = groundNow(campaign);
  const { heavy } = weatherAt(library, weather);
  const speed = speedOn(library, ground, heavy, campaign);
  const [needs, sides] = library.rules('marsh').checks[periodName(time)];
  return (
    <>
      <div className="row">
        <GroundFields ground={ground} onChange={setGround} disabled={underWay(campaign) !== undefined} />
      </div>
      <div className="row">
        <Select
          bare
          label="Marching or camped"
          value={marchingNow()}
          options={MARCHING}
          onChange={(marching) => setPref('marching', marching)}
        />
      </div>
      <p className="hint">
        {capital(periodName(time))}, {checked?.period === periodOf(time) ? 'checked' : `${needs} in ${sides}`}{' '}
        · {isCamped(campaign) ? 'in camp' : paceName(speed)}
        {heavy && speed.times !== undefined && !isCamped(campaign) && (
          <b className="text-accent font-semibold"> in heavy rain</b>
        )}
      </p>
    </>
  );
}

export const marsh: PanelSpec = {
  name: 'Marsh travel',
  width: 20.5,
  Fields,
  roll: { title: 'Play what remains of this period', run: () => travel('period') },
  actions: [
    {
      label: 'Rest of the day',
      title: 'Travel for the rest of the day, until 6 am or an encounter',
      run: () => travel('day'),
    },
    { label: 'Encounter', title: 'An encounter now', run: encounterNow },
    { label: 'Journey', title: 'Lay out a journey', run: () => openDialog({ name: 'journey' }) },
  ],
};
