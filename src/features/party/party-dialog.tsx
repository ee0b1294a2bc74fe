import type { ReactElement } from 'react';
import type { PeriodName } from '../../engine/common';
import { paceOf } from '../../engine/region';
import { capital, changeSettings, type Campaign } from '../../game/core';
import { addMember, editMember, MEMBER_BOUNDS, rosterOf } from '../../game/party';
import { useCampaign, useLibrary, useSelector, useStore, useView } from '../../store/context';
import type { Store } from '../../store/store';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Check, Select, TextSetting } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';
import { closeDialog } from '../frame';

const set = (store: Store, change: Partial<Campaign>): Promise<void> =>
  store.play(changeSettings('the party', change));

const ROLES = [
  ['', 'Character'],
  ['hireling', 'Hireling'],
  ['bearer', 'Bearer'],
] as const;

const PERIODS: PeriodName[] = ['morning', 'afternoon', 'evening', 'night'];

export function PartyDialog(): ReactElement {
  const store = useStore();
  const campaign = useCampaign();
  const settings = useSelector((state) => state.settings);
  const { party } = settings;
  const members = rosterOf(useView()).members.map(({ record }) => record);
  const { paceDivisor, hexMiles, marches } = paceOf(useLibrary(), settings);
  return (
    <Dialog
      title="Party"
      size="wide"
      onClose={() => closeDialog(store)}
      footer={
        <Button look="main" onClick={() => closeDialog(store)}>
          Done
        </Button>
      }
    >
      <div className="flex flex-col items-start gap-1">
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
          label="A Beastial or Slayer is along"
          checked={party.guide}
          onChange={(guide) => set(store, { guide })}
        />
      </div>

      <h3 className="subhead">Members</h3>
      <p className="hint mb-2">
        Optional. They set the number of shares, and are the foes’ targets in a fight.
      </p>
      {members.map(({ id, name, ac, hp, role, wage }, index) => (
        <div key={id} role="group" aria-label={`Member ${index + 1}`} className="row mb-1.5">
          <TextSetting
            label="Name"
            placeholder="Name"
            className="w-28 grow"
            value={name}
            onCommit={(text) => store.play(editMember(id, { name: text }))}
          />
          <NumberSetting
            optional
            label="AC"
            bounds={MEMBER_BOUNDS.ac}
            value={ac}
            onValid={(value) => store.play(editMember(id, { ac: value }))}
          />
          <NumberSetting
            optional
            label="Hit points"
            bounds={MEMBER_BOUNDS.hp}
            value={hp}
            onValid={(value) => store.play(editMember(id, { hp: value }))}
          />
          <Select
            bare
            label="Role"
            value={role ?? ''}
            options={ROLES}
            onChange={(next) => store.play(editMember(id, { role: next || undefined }))}
          />
          {role && (
            <NumberSetting
              optional
              label="gp a month"
              bounds={{ least: 0, most: 999, decimal: true }}
              value={wage}
              onValid={(value) => store.play(editMember(id, { wage: value }))}
            />
          )}
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onClick={() => store.play(editMember(id, { deleted: true }))}
          />
        </div>
      ))}
      <Button onClick={() => store.play(addMember)}>Add a member</Button>

      <h3 className="subhead">Pace on land</h3>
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
    </Dialog>
  );
}
