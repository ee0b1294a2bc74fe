import type { ReactElement } from 'react';
import { capital } from '../display/words';
import { paceOf, type Pace } from '../engine/marsh/ground';
import type { Member, Party } from '../engine/party';
import type { PeriodName } from '../engine/time';
import { changeCampaign } from '../store/campaigns';
import { useCampaign, useLibrary } from '../store/state';
import { closeDialog } from '../store/view';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Check, TextSetting } from '../ui/fields';
import { NumberSetting } from '../ui/number-setting';

const set = (change: Partial<Party>): Promise<void> =>
  changeCampaign(({ party }) => ({ party: { ...party, ...change } }));
const setPace = (change: Partial<Pace>): Promise<void> =>
  changeCampaign(({ pace }) => ({ pace: { ...pace, ...change } }));

const setMembers = (change: (members: Member[]) => Member[]): Promise<void> =>
  changeCampaign(({ party }) => ({ party: { ...party, members: change(party.members) } }));

const setMember = (index: number, change: Partial<Member>): Promise<void> =>
  setMembers((members) => members.map((member, at) => (at === index ? { ...member, ...change } : member)));

const PERIODS: PeriodName[] = ['morning', 'afternoon', 'evening', 'night'];

export default function PartyDialog(): ReactElement {
  const campaign = useCampaign();
  const { party } = campaign;
  const { paceDivisor, hexMiles, marches } = paceOf(useLibrary(), campaign);
  return (
    <Dialog
      title="Party"
      onClose={closeDialog}
      footer={
        <Button look="main" onClick={closeDialog}>
          Done
        </Button>
      }
    >
      <div className="flex flex-col items-start gap-1">
        <div className="row gap-x-5">
          <NumberSetting
            label="Movement rate, in inches"
            bounds={{ least: 1, most: 99 }}
            value={party.move}
            onValid={(move) => set({ move })}
          />
          <NumberSetting
            label="Speaker’s charisma"
            bounds={{ least: 3, most: 18 }}
            value={party.charisma}
            onValid={(charisma) => set({ charisma })}
          />
        </div>
        <Check
          label="Outsiders in the city"
          checked={party.outsiders}
          onChange={(outsiders) => set({ outsiders })}
        />
        <Check
          label="Prohibited weapons shown"
          checked={party.weapons}
          onChange={(weapons) => set({ weapons })}
        />
        <Check
          label="A Beastial or Slayer is along"
          checked={party.guide}
          onChange={(guide) => set({ guide })}
        />
      </div>

      <h3 className="subhead">Members</h3>
      <p className="hint mb-2">
        Optional. They set the number of shares, and with armour class the rounds to arm at night.
      </p>
      {party.members.map(({ name, ac }, index) => (
        <div key={index} role="group" aria-label={`Member ${index + 1}`} className="row mb-1.5">
          <TextSetting
            label="Name"
            placeholder="Name"
            className="grow"
            value={name}
            onCommit={(text) => setMember(index, { name: text })}
          />
          <NumberSetting
            optional
            label="AC"
            bounds={{ least: -10, most: 10 }}
            value={ac}
            onValid={(value) => setMember(index, { ac: value })}
          />
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onClick={() => setMembers((members) => members.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button onClick={() => setMembers((members) => [...members, { name: `Member ${members.length + 1}` }])}>
        Add a member
      </Button>

      <h3 className="subhead">Pace on land</h3>
      <div className="row gap-x-5">
        <NumberSetting
          label="Miles a period: rate × multiplier ÷"
          bounds={{ least: 1, most: 99, decimal: true }}
          value={paceDivisor}
          onValid={(value) => setPace({ paceDivisor: value })}
        />
        <NumberSetting
          label="Miles in a hex"
          bounds={{ least: 0.5, most: 99, decimal: true }}
          value={hexMiles}
          onValid={(value) => setPace({ hexMiles: value })}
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
              setPace({ marches: PERIODS.filter((one) => (one === period ? on : marches.includes(one))) })
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
