import type { ReactElement, ReactNode } from 'react';
import type { Ware } from '../../engine/city';
import { explainedPeople } from '../../engine/library';
import { closureOf, pagesAt, type Page } from '../../game/binder';
import {
  atPricesOf,
  buildingIn,
  buildingRemarks,
  buy,
  hire,
  isHired,
  hirelingWords,
  isOpen,
  lostKeeperOf,
  NEW_KEEPER,
  PREMISES,
  whyNoTrade,
} from '../../game/city';
import { capital, heldIn, roll, type View } from '../../game/core';
import { priceWords } from '../../game/goods';
import { peopleToMeet, personIn } from '../../game/people';
import { tellRumour } from '../../game/rumours';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';

import { Glossed, SelectionLink, type Actions, type EntryProps, type PageProps } from '../frame';
import { Sentence, talkActions } from '../people';
import { Happenings } from '../result';
import { ItemsForSale } from './items-for-sale';

interface OffersProps {
  title: string;
  building: string;
  /** These are at their usual prices. */
  wares: Ware[];
  onBuy: (ware: Ware) => unknown;
}

function Offers({ title, building, wares, onBuy }: OffersProps): ReactElement {
  const asked = atPricesOf(useView(), building, wares);
  return (
    <ul aria-label={title} className="grid grid-cols-2 gap-x-4">
      {wares.map((ware, index) => (
        <li key={index} className="flex items-baseline gap-1.5 font-serif">
          <span className="min-w-0 grow">
            <Glossed>{capital(ware.name)}</Glossed>
          </span>
          <span className="hint whitespace-nowrap">{priceWords(asked[index] ?? ware)}</span>
          <Button look="small" aria-label={`Buy ${ware.name}`} onClick={() => onBuy(ware)}>
            Buy
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Shows on a building's page who keeps it, what it offers, and the party's visits. */
export function BuildingRows({ page: { id, name: called, record: building } }: PageProps): ReactNode {
  const store = useStore();
  const view = useView();
  if (building.is !== 'building') return undefined;
  const isTrading = isOpen(view, building);
  const { wares, tavern } = isTrading ? building : {};
  const { entry } = building;
  const keeper = personIn(view, building.keeper ?? '');

  const visits = keeper
    ? (view.world.people.meetings.get(keeper.id) ?? []).map((meeting) => meeting.entry)
    : [];
  return (
    <div className="space-y-1.5">
      {keeper && (
        <p className="font-serif">
          <Sentence who={{ id: keeper.id }} words={keeper} />
          <SelectionLink to={{ kind: 'page', id: keeper.id }} className="font-sans text-sm">
            {explainedPeople(view.library, keeper.people)},{' '}
            {closureOf(view, id) || lostKeeperOf(view, building) ? 'its last' : 'the'} keeper{' '}
          </SelectionLink>
        </p>
      )}

      {!isTrading && !closureOf(view, id) && <p className="text-accent font-serif">{whyNoTrade(view, id)}</p>}
      {wares && (
        <Offers
          title="Wares"
          building={id}
          wares={wares}
          onBuy={(ware) => store.play(buy(called, ware, !tavern, id))}
        />
      )}
      {isTrading && <ItemsForSale building={id} called={called} />}
      {tavern && (
        <>
          <Offers
            title="Beds"
            building={id}
            wares={tavern.beds}
            onBuy={(bed) => store.play(buy(called, bed, false, id))}
          />
          <ul aria-label="For hire" className="font-serif">
            {tavern.hirelings.map((hireling, index) => (
              <li key={index} className="flex items-baseline justify-between gap-1.5">
                <span>
                  <Glossed>{hirelingWords(hireling)}</Glossed>
                </span>
                <Button
                  look="small"
                  aria-label={`Hire ${hireling.name}`}
                  aria-pressed={isHired(view, id, hireling)}
                  onClick={() => store.play(hire(id, called, hireling))}
                >
                  {isHired(view, id, hireling) ? 'Hired' : 'Hire'}
                </Button>
              </li>
            ))}
          </ul>
          <p className="font-serif">
            <span className="caption">Talk </span> {capital(tavern.talk)}
          </p>
        </>
      )}

      <Happenings entries={[...(entry ? [entry] : []), ...visits]} />
    </div>
  );
}

/** Says on the entry that found a building what has become of it since. */
export function BuildingNow({ entry }: EntryProps): ReactNode {
  const view = useView();
  const building = heldIn(entry, 'building').length === 1 && buildingIn(view, entry);
  const remarks = building ? buildingRemarks(view, building) : [];
  return remarks.length > 0 && <p className="text-accent font-serif">Now: {remarks.join('; ')}.</p>;
}

/** Offers a talk with whoever speaks in a building, or else to give it a keeper. */
export function buildingActions(view: View, page: Page): Actions {
  const { id, name, record: building } = page;
  if (building.is !== 'building') return [];
  const { what, ward, village, sign, keeper = '' } = building;
  if (closureOf(view, id)) return [];
  const replaces = lostKeeperOf(view, building)?.id;
  const speaker =
    peopleToMeet(view, pagesAt(view, page))[0] ?? (replaces ? undefined : personIn(view, keeper));
  const talking = speaker ? talkActions({ id: speaker.id, ward }, speaker.name) : [];
  if (speaker && !replaces) return talking;
  const staffing = sign
    ? roll(NEW_KEEPER, { what, ward, village, of: id, name, replaces })
    : roll(PREMISES, { what, ward, village, of: id });
  return [
    {
      label: sign ? 'Give it a new keeper' : 'Give it a sign and a keeper',
      prominence: 'high',
      run: (store) => store.play(staffing),
    },
    ...talking,
    !replaces && { label: 'Rumour', prominence: 'high', run: (store) => store.play(tellRumour(name, id)) },
  ];
}
