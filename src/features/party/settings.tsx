import type { ReactElement } from 'react';
import { DEFAULT_PARTY, type PeriodName } from '../../engine/common';
import { paceOf, speedOn } from '../../engine/region';
import { capital, changeSettings, counted, figure, signed, type Campaign } from '../../game/core';
import { guideByClass, rosterOf } from '../../game/party';
import { useCampaign, useLibrary, useSelector, useStore, useView } from '../../store/context';
import type { Store } from '../../store/store';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';
import { Glossed } from '../frame';

const set = (store: Store, change: Partial<Campaign>): Promise<void> =>
  store.play(changeSettings('the party', change));

const PERIODS: PeriodName[] = ['morning', 'afternoon', 'evening', 'night'];

export function PartySettings(): ReactElement {
  const store = useStore();
  const campaign = useCampaign();
  const settings = useSelector((state) => state.settings);
  const { party } = settings;
  const view = useView();
  const guide = guideByClass(view.library, rosterOf(view));
  const library = useLibrary();
  const { paceDivisor, hexMiles, marches } = paceOf(library, settings);
  const reactions = library.rules('meeting');
  // The pace is stored as a divisor (S7), and is shown as the miles that it gives at the usual rate on a road.
  const roadRate = DEFAULT_PARTY.move * library.rules('marsh').landscape.road;
  const milesOn = (terrain: 'agricultural' | 'forest' | 'marshland'): number =>
    speedOn(library, { terrain }, false, settings).miles;
  return (
    <>
      <div className="flex flex-col items-start gap-1 pt-1">
        <div className="row gap-x-5">
          <NumberSetting
            label="Movement rate, in inches"
            bounds={{ least: 1, most: 99 }}
            value={campaign.move}
            onValid={(move) => set(store, { move })}
          />
          <NumberSetting
            label="Speaker’s charisma"
            bounds={{ least: 3, most: 18 }}
            value={party.charisma}
            onValid={(charisma) => set(store, { charisma })}
          />
        </div>
        <Check
          label={`Outsiders in the city (${signed(reactions.outsiders)} to its people’s reactions)`}
          checked={party.outsiders}
          onChange={(outsiders) => set(store, { outsiders })}
        />
        <Check
          label={`Openly carrying prohibited weapons (${signed(reactions.weapons)} to those reactions)`}
          checked={party.weapons}
          onChange={(weapons) => set(store, { weapons })}
        />
        <Check
          label={
            <Glossed>{`A Beastial or Slayer is along${guide ? `: ${guide.one}` : ''} (one encounter check a day may be rerolled)`}</Glossed>
          }
          checked={party.guide}
          disabled={guide !== undefined}
          onChange={(isAlong) => set(store, { guide: isAlong })}
        />
      </div>

      <h3 className="caption mt-2 mb-1">Pace on land</h3>
      <div className="row gap-x-5">
        <NumberSetting
          label={`Miles of road in 6 hours, at ${DEFAULT_PARTY.move}″`}
          bounds={{ least: 1, most: 99, decimal: true }}
          value={Number((roadRate / paceDivisor).toFixed(2))}
          onValid={(miles) => set(store, { paceDivisor: miles && roadRate / miles })}
        />
        <NumberSetting
          label="Miles in a hex"
          bounds={{ least: 0.5, most: 99, decimal: true }}
          value={hexMiles}
          onValid={(value) => set(store, { hexMiles: value })}
        />
      </div>
      <p className="hint mt-1">
        In 6 hours this party covers {counted(milesOn('agricultural'), 'mile')} of road or farmland,{' '}
        {figure(milesOn('forest'))} of forest or {figure(milesOn('marshland'))} of marsh.
      </p>
      <div role="group" aria-label="The party marches in the" className="row mt-1 gap-x-4">
        <span className="text-sm">The party marches in the</span>
        {PERIODS.map((period) => (
          <Check
            key={period}
            label={capital(period)}
            checked={marches.includes(period)}
            onChange={(on) =>
              set(store, { marches: PERIODS.filter((one) => (one === period ? on : marches.includes(one))) })
            }
          />
        ))}
      </div>
    </>
  );
}
