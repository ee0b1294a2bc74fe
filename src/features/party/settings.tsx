import type { ReactElement } from 'react';
import type { PeriodName } from '../../engine/common';
import { paceOf } from '../../engine/region';
import { capital, changeSettings, type Campaign } from '../../game/core';
import { guideByClass, rosterOf } from '../../game/party';
import { useCampaign, useLibrary, useSelector, useStore, useView } from '../../store/context';
import type { Store } from '../../store/store';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';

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
  const { paceDivisor, hexMiles, marches } = paceOf(useLibrary(), settings);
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
          label="Outsiders in the city"
          checked={party.outsiders}
          onChange={(outsiders) => set(store, { outsiders })}
        />
        <Check
          label="Prohibited weapons shown"
          checked={party.weapons}
          onChange={(weapons) => set(store, { weapons })}
        />
        <Check
          label={`A Beastial or Slayer is along${guide ? `: ${guide.one}` : ''}`}
          checked={party.guide}
          disabled={guide !== undefined}
          onChange={(isAlong) => set(store, { guide: isAlong })}
        />
      </div>

      <h3 className="caption mt-2 mb-1">Pace on land</h3>
      <div className="row gap-x-5">
        <NumberSetting
          label="Miles a period: rate × multiplier ÷"
          bounds={{ least: 1, most: 99, decimal: true }}
          value={paceDivisor}
          onValid={(value) => set(store, { paceDivisor: value })}
        />
        <NumberSetting
          label="Miles in a hex"
          bounds={{ least: 0.5, most: 99, decimal: true }}
          value={hexMiles}
          onValid={(value) => set(store, { hexMiles: value })}
        />
      </div>
      <div role="group" aria-label="Marches in" className="row mt-1 gap-x-4">
        <span className="text-sm">Marches in</span>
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
