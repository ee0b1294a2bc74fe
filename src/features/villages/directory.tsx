import type { ReactNode } from 'react';
import { signOf } from '../../game/city';
import { heldIn, liveEntity, type CampaignEntity } from '../../game/core';
import { isResident } from '../../game/people';
import { heardOfPin } from '../../game/rumours';
import {
  askInVillage,
  atThisHour,
  keptWords,
  knownTrades,
  pinOfPage,
  rolledVillage,
  villageDirectory,
  villagePin,
} from '../../game/villages';
import { useSelector, useStore, useView } from '../../store/context';
import { HeardRows, PageRow, PlaceStateRows } from '../binder';
import { AskingForTrade } from '../city';
import { Glossed, SelectionLink, type EntryProps, type LineProps, type PageProps } from '../frame';
import { PeopleList } from '../people';

/** Links to a building's page, and says what it is and who keeps it. */
export function BuildingWords({ id }: { id: string }): ReactNode {
  const view = useView();
  const building = liveEntity(view, 'building', id);
  if (!building) return <span className="text-faint mr-1.5">It has been forgotten.</span>;
  return (
    <span className="mr-1.5">
      <SelectionLink to={{ kind: 'page', id }}>{signOf(building)}</SelectionLink>,{' '}
      <Glossed>{keptWords(view, building)}</Glossed>
    </span>
  );
}

/** Gives a village's boxed text, which follows the hour while the party is there. */
export function LookWords({ entry, line }: Pick<LineProps, 'entry' | 'line'>): ReactNode {
  const text = useSelector(({ view }) => atThisHour(view, entry, line.text));
  return (
    <span dir="auto" className="mr-1.5 whitespace-pre-line">
      <Glossed>{text}</Glossed>
    </span>
  );
}

const Buildings = ({ buildings }: { buildings: CampaignEntity<'building'>[] }): ReactNode =>
  buildings.length > 0 && (
    <ul aria-label="Buildings" className="font-serif">
      {buildings.map(({ id }) => (
        <li key={id}>
          <BuildingWords id={id} />
        </li>
      ))}
    </ul>
  );

/** Takes "Is there a…" beside the links under a village's name, which leaves room for all of its lines. */
export function VillageAsking({ entry }: EntryProps): ReactNode {
  const [store, view] = [useStore(), useView()];
  const [village] = heldIn(entry, 'village');
  return (
    village &&
    villagePin(view, village.pin) && (
      <AskingForTrade
        trades={knownTrades(view)}
        placeholder="smith"
        title="It takes no time"
        className="float-right -mt-1 [&>input]:w-28"
        onAsk={(trade) => store.play(askInVillage(village.pin, trade))}
      />
    )
  );
}

/** Follows a village's lines with the buildings and the people that it has gained since, and what was heard of it. */
export function VillageBody({ entry }: EntryProps): ReactNode {
  const view = useView();
  const [village] = heldIn(entry, 'village');
  const pin = village && villagePin(view, village.pin);
  if (!pin) return undefined;
  const { buildings, people } = villageDirectory(view, pin);
  return (
    <>
      <PlaceStateRows id={pin.page ?? pin.id} />
      <Buildings buildings={buildings.filter((building) => building.entry !== entry.id)} />
      <PeopleList people={people.filter(isResident)} />
      <HeardRows hearings={heardOfPin(view, pin)} />
    </>
  );
}

/** Lists on a village's page what has been rolled for it. */
export function VillageRows({ page }: PageProps): ReactNode {
  const view = useView();
  const pin = pinOfPage(view, page);
  const village = pin && rolledVillage(view, pin.id);
  if (!village) return undefined;
  const { buildings, people } = villageDirectory(view, pin);
  const elder = people.filter((person) => !isResident(person));
  return (
    <>
      {village.trouble && <PageRow label="Trouble">{village.trouble}</PageRow>}
      {elder.length > 0 && (
        <PageRow label="Elder">
          <PeopleList people={elder} />
        </PageRow>
      )}
      <PageRow label="Trades">
        <Buildings buildings={buildings} />
      </PageRow>
    </>
  );
}
