import type { ReactElement } from 'react';
import { MOST_HOURS } from '../../engine/city/hours';
import { LAST_WARD, wardOdds } from '../../engine/city/ward';
import { hourOf } from '../../engine/time';
import { changeWorld } from '../../store/campaigns';
import { getPref, setPref, usePref } from '../../store/prefs';
import { circumstances, roll } from '../../store/rolling';
import { campaignOf, getState, useCampaign, useLibrary, useStore } from '../../store/state';
import { openDialog } from '../../store/view';
import { Button } from '../../ui/button';
import { NumberField } from '../../ui/fields';
import { readNumber } from '../../ui/numbers';
import { NumberInput, numberIn, withNumber, type PanelNumber, type PanelSpec } from '../panel';

export const WARD: PanelNumber = { id: 'ward', label: 'Ward', least: 1, most: LAST_WARD, start: 1 };
const HOURS: PanelNumber = { id: 'hours', label: 'Hours', least: 1, most: MOST_HOURS, start: 4 };

const spend = withNumber(WARD, (ward) => {
  const chosen = campaignOf(getState()).world.hoursLeft ?? numberIn(HOURS);
  const typed = readNumber(getPref(HOURS.id, `${HOURS.start}`), HOURS);
  // A second click can come before the first has left its unspent hours in the field.
  return (
    chosen &&
    roll('spendHours', (campaign) => ({
      ward,
      hours: campaign.world.hoursLeft ?? typed ?? chosen,
      ...circumstances(campaign),
    }))
  );
});

function Heading({ number }: { number: number }): ReactElement {
  const library = useLibrary();
  const ward = library.wards.get(number)?.ward;
  const [needs, sides] = wardOdds(library, number, hourOf(useCampaign().world.time));
  return (
    <p className="hint line-clamp-5 text-xs whitespace-pre-line" title={ward?.heading}>
      <b className="text-ink font-semibold">{ward?.name ?? `Ward ${number}`}</b> ({needs} in {sides} an hour){' '}
      {ward ? ward.heading : '\nIt has no table of its own, so general city trades stand in.'}
    </p>
  );
}

function Fields(): ReactElement {
  const { id, world } = useCampaign();
  const number = readNumber(usePref<string>(WARD.id, `${WARD.start}`)[0], WARD);
  const [hours] = usePref<string>(HOURS.id, `${HOURS.start}`);
  const buildings = useStore((state) => state.buildings);
  const known = [...buildings.values()].filter(
    ({ campaign, ward }) => campaign === id && ward === number,
  ).length;
  const setHours = (typed: string): void => {
    if (world.hoursLeft) void changeWorld({ hoursLeft: undefined });
    setPref(HOURS.id, typed);
  };
  return (
    <>
      <div className="row gap-x-3">
        <NumberInput field={WARD} />
        <NumberField
          label={HOURS.label}
          bounds={HOURS}
          value={`${world.hoursLeft ?? hours}`}
          onChange={setHours}
        />
        <Button look="small" className="ml-auto" onClick={() => openDialog({ name: 'buildings' })}>
          Known places: {known}
        </Button>
      </div>
      {number && <Heading number={number} />}
    </>
  );
}

export const city: PanelSpec = {
  name: 'City ward',
  width: 23,
  Fields,
  roll: { title: 'Spend the hours, up to the first encounter', run: spend },
  actions: [
    {
      label: 'Encounter',
      title: 'An encounter now',
      run: withNumber(WARD, (ward) => roll('rollCityEncounter', ({ party }) => ({ ward, party }))),
    },
    {
      label: 'Building',
      title: 'What a building is',
      run: withNumber(WARD, (ward) => roll('rollBuilding', () => ({ ward }))),
    },
    {
      label: 'Call patrol',
      title: 'Call the patrol',
      run: withNumber(WARD, (ward) => roll('callPatrol', ({ party }) => ({ ward, party }))),
    },
  ],
};
