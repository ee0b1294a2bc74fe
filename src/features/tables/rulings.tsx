import type { ReactElement } from 'react';
import { changeSettings, type Campaign } from '../../game/core';
import { useLibrary, useSelector, useStore } from '../../store/context';
import type { Store } from '../../store/store';
import { Dialog } from '../../ui/dialog';
import { Check, Select } from '../../ui/fields';
import { closeDialog } from '../frame';
import { RulingNotes } from '../result';

const flip = (store: Store, change: Partial<Campaign>): Promise<void> =>
  store.play(changeSettings('a ruling', change));

const GEM_GROUPS = [
  [1, 'one by one'],
  [5, 'in fives, above 20'],
  [10, 'in tens, above 20'],
] as const;
const COPPER = [
  [50, '50'],
  [100, '100'],
] as const;

export function Rulings(): ReactElement {
  const store = useStore();
  const { rulings, packs } = useLibrary();
  const { switches } = useSelector((state) => state.settings);
  const isFlat = useSelector(({ campaign }) => campaign.flatExperience === true);
  const all = [...rulings.values()];
  return (
    <Dialog title="Rulings and stand-ins" size="wide" onClose={() => closeDialog(store)}>
      <p className="mb-3 font-serif">
        The sources cannot be rolled quite as printed. A result marks each line that follows a ruling with §,
        and each that uses a stand-in for a missing table with †.
      </p>
      <h3 className="subhead">Switches</h3>
      <div className="flex flex-col items-start gap-1">
        <Check
          label="T1: a lair’s d100 must be strictly under the chance"
          checked={switches.strictChance}
          onChange={(strictChance) => flip(store, { strictChance })}
        />
        <Select
          label="T5: gems are valued"
          value={switches.gemGroups}
          options={GEM_GROUPS}
          onChange={(gemGroups) => flip(store, { gemGroups })}
        />
        <Select
          label="T11: copper to a gold piece"
          value={switches.copperPerGold}
          options={COPPER}
          onChange={(copperPerGold) => flip(store, { copperPerGold })}
        />
        <Check
          label="M2: heavy rain can bog the party down at ×0"
          checked={switches.boggedDown}
          onChange={(boggedDown) => flip(store, { boggedDown })}
        />
        <Check
          label="M3: one d10 each morning sets the weather for the day"
          checked={switches.dailyWeather}
          onChange={(dailyWeather) => flip(store, { dailyWeather })}
        />
        <Check
          label="S47: a foe is worth 100 experience a hit die, as in 1974"
          checked={isFlat}
          onChange={(flatExperience) => flip(store, { flatExperience })}
        />
        <p className="hint">
          They hold for this campaign’s new rolls. Entries already in the log keep the switches that they were
          rolled with.
        </p>
      </div>
      {[...new Set(all.map(({ topic }) => topic))].map((topic) => (
        <div key={topic} className="mt-4">
          <h3 className="subhead">{topic}</h3>
          <RulingNotes ids={all.filter((ruling) => ruling.topic === topic).map(({ id }) => id)} />
        </div>
      ))}
      <h3 className="subhead">Sources</h3>
      {packs.map(
        ({ id, name, credit }) =>
          credit && (
            <p key={id} className="mb-1 text-sm wrap-anywhere">
              <b className="font-semibold">{name}.</b> {credit}
            </p>
          ),
      )}
    </Dialog>
  );
}
