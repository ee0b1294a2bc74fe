import { useRef, useState, type ReactElement } from 'react';
import { MOST_DAYS } from '../../engine/ledger';
import { whereabouts } from '../../game/dungeon';
import { namesOfStash } from '../../game/campaign';
import { changeSettings, gp, listed } from '../../game/core';
import { coinWords, inGold, isStones, ratesIn, withDebtsPaid } from '../../game/goods';
import {
  clearOldFinds,
  fetchCoins,
  ledgerOf,
  lotsOf,
  oldFinds,
  passDaysInTown,
  purseOf,
  stashCoins,
  type Ledger as Accounts,
  type Lot,
} from '../../game/ledger';
import { rosterOf } from '../../game/party';
import { useSelector, useStore } from '../../store/context';
import type { State } from '../../store/state';
import { Button } from '../../ui/button';
import { NumberField, TextBox } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';
import { readNumber } from '../../ui/numbers';
import { NumberInput, Page, TabStage, withNumber, type Action, type PanelNumber } from '../frame';
import { PartyList } from '../party';
import { NameLinks, useShownEntry, WaitingList } from '../result';
import { Bearers } from './bearers';
import { Lots } from './lots';
import { isOfStoppedRest, restOnAction } from './rest-on';

const DAYS: PanelNumber = { id: 'days', label: 'Days', least: 1, most: MOST_DAYS, start: 7 };
const passDays = withNumber(DAYS, (store, days) => store.play(passDaysInTown(days)));
const GOLD = { least: 0.01, most: 9_999_999, decimal: true };

function balanceWords(state: State, { accounts }: Accounts): string {
  const side = (...names: (keyof typeof accounts)[]): string =>
    listed(
      names.map((name) => {
        const worth = inGold(state, accounts[name].coins) + accounts[name].stones;
        return (worth || name === 'taken' || name === 'held') && `${gp(worth)} ${name}`;
      }),
    );
  return `So far: ${side('taken', 'received')}. Where it is now: ${side('held', 'spent', 'stashed', 'shared')}.`;
}

/** Shows what the party owns, worked out from the facts in the log. */
function Ledger(): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { world, campaign, library } = state;
  const ledger = ledgerOf(world);
  const purse = withDebtsPaid(ledger.purse, ratesIn(state));
  const carriers = rosterOf(state).living.map(({ key, one }): [string, string] => [key, one]);
  const here = whereabouts(state);
  const [[typedPlace, setPlace], [amount, setAmount]] = [useState(''), useState('')];
  const place = typedPlace.trim() || here || 'their lodgings';
  const stashes = [...world.ledger.stashes].filter(([, coins]) => coinWords(coins));
  const found = lotsOf(state.view).filter(({ isBought }) => !isBought);
  const lots = (test: (what: string) => boolean): Lot[] => found.filter(({ goods }) => test(goods.what));
  const stash = (): unknown =>
    (amount.trim() === '' || readNumber(amount, GOLD)) &&
    store.play(stashCoins(place, readNumber(amount, GOLD)));
  const town = (
    <div className="row">
      <NumberSetting
        label="Upkeep each, gp a day"
        bounds={{ least: 0, most: 999, decimal: true }}
        value={campaign.upkeep ?? library.rules('ledger').upkeep}
        onValid={(upkeep) => store.play(changeSettings('the upkeep', { upkeep }))}
      />
      <NumberInput field={DAYS} />
      <Button title="Heal, pay upkeep and wages, and move the clock" onClick={() => passDays(store)}>
        Pass days in town
      </Button>
    </div>
  );
  return (
    <section aria-label="Ledger">
      <div className="subhead row justify-between pb-1">
        <h3>Ledger</h3>
        <div className="text-ink font-sans font-normal">{town}</div>
      </div>
      <p className="font-serif text-xl font-semibold">
        The purse{' '}
        {purseOf(state) < 0 ? `is ${gp(-purseOf(state))} short` : `holds ${coinWords(purse) || 'nothing'}`}
        {Boolean(purse.sp || purse.cp) && purseOf(state) > 0 && `: ${gp(purseOf(state))}`}
      </p>
      <p className="hint">
        {world.treasure.taken.size > 0 || coinWords(ledger.purse) || coinWords(world.ledger.flows.received)
          ? balanceWords(state, ledger)
          : 'Mark a hoard found, or type +100 gp or −50 gp under the log, and it is counted here.'}
      </p>
      {oldFinds(world).length > 0 && (
        <Button
          className="mt-1"
          title="The coins and stones that were found before there was a ledger"
          onClick={() => store.play(clearOldFinds)}
        >
          Clear what was spent long ago
        </Button>
      )}
      <Lots title="Gems and jewellery" lots={lots(isStones)} {...{ carriers, place }} />
      <Lots
        title="Items"
        lots={lots((what) => what === 'item' || what === 'other')}
        {...{ carriers, place }}
      />
      <Lots title="Maps" lots={lots((what) => what === 'map')} {...{ carriers, place }} />
      <Lots title="Bought" lots={ledger.lots.filter(({ isBought }) => isBought)} {...{ carriers, place }} />
      <h3 className="subhead">Stashes</h3>
      <div className="row">
        <TextBox
          label="Where to stash"
          placeholder={place}
          className="w-64"
          value={typedPlace}
          onChange={setPlace}
        />
        <NumberField
          optional
          label="How many gp (blank for all)"
          bounds={GOLD}
          value={amount}
          onChange={setAmount}
        />
        <Button onClick={stash}>Stash coins</Button>
      </div>
      <ul>
        {stashes.map(([at, coins]) => (
          <li key={at} className="row py-0.5 font-serif wrap-anywhere">
            {coinWords(coins)}, at <bdi>{at}</bdi>
            <NameLinks names={namesOfStash(state.view, at)} />
            <Button look="small" aria-label={`Fetch from ${at}`} onClick={() => store.play(fetchCoins(at))}>
              Fetch
            </Button>
          </li>
        ))}
      </ul>
      <Bearers />
      <WaitingList />
    </section>
  );
}

/** Shows the party's members, and under them what it owns. A long list of members can push that out of sight. */
export function PartyStage(): ReactElement {
  const ledger = useRef<HTMLDivElement>(null);
  const hasMembers = useSelector((state) => rosterOf(state).lines.length > 0);
  const stoppedRest = useSelector(({ world }) => world.ledger.stoppedRest);
  const shown = useShownEntry();
  const isOfferedInResult = useSelector(({ world }) => !!shown && isOfStoppedRest(world, shown));
  const toLedger: Action = {
    label: 'Go to the ledger',
    prominence: 'high',
    run: () => ledger.current?.scrollIntoView(),
  };
  return (
    <TabStage
      name="Party"
      title="Party and ledger"
      actions={[stoppedRest && !isOfferedInResult && restOnAction(stoppedRest), hasMembers && toLedger]}
    >
      <Page>
        <PartyList />
        <div ref={ledger} className="mt-2">
          <Ledger />
        </div>
      </Page>
    </TabStage>
  );
}
