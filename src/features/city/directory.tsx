import { memo, useMemo, useState, type ReactElement } from 'react';
import { tradesOf, wardOdds } from '../../engine/city';
import { hourOf } from '../../engine/common';
import { placeRemarks, summaryOf } from '../../game/binder';
import {
  askForTrade,
  buildingRemarks,
  buildingsOf,
  editBuilding,
  signOf,
  wardDirectory,
  wardPageId,
} from '../../game/city';
import { capital, joined, matches, wordsOf, type CampaignEntity } from '../../game/core';
import { personIn } from '../../game/people';
import { useDeferredView, useLibrary, useSelector, useStore } from '../../store/context';
import { IconButton } from '../../ui/button';
import { TextBox, TextSetting } from '../../ui/fields';

import { useMore } from '../../ui/more';
import { readNumber } from '../../ui/numbers';
import { Glossed, openDialog, Page, SelectionLink, TabStage, useTyped } from '../frame';
import { PeopleList } from '../people';
import { CITY_ACTIONS, hoursShown, WARD } from './actions';
import { AskingForTrade } from './asking';
import { Crest } from './crest';
import { wardSheet } from './ward-sheet';

const Place = memo(function Place({ building }: { building: CampaignEntity<'building'> }): ReactElement {
  const store = useStore();
  const { id, what, sign, name = '', note } = building;
  const summary = summaryOf(note);
  const remarks = useSelector(({ view }) => buildingRemarks(view, building).join('; '));
  const keeper = useSelector(({ view }) => personIn(view, building.keeper ?? ''));
  return (
    <li className="row flex-nowrap py-0.5">
      <span className="min-w-0 grow font-serif wrap-anywhere">
        <SelectionLink to={{ kind: 'page', id }}>{signOf(building)}</SelectionLink>{' '}
        <span className="hint">
          {signOf(building) !== what && <Glossed>{what}</Glossed>}
          {keeper && ', kept by '}
          {keeper && <SelectionLink to={{ kind: 'page', id: keeper.id }}>{keeper.name}</SelectionLink>}
          {summary && ` · ${summary}`}
        </span>
        {remarks && <span className="text-accent font-sans text-sm"> {capital(remarks)}</span>}
      </span>
      <TextSetting
        label={`Name of ${what}`}
        placeholder={sign ? 'Another name' : 'Name'}
        className="w-28 shrink-0"
        value={name}
        onCommit={(text) => store.play(editBuilding(id, { name: text }))}
      />

      <IconButton
        icon="close"
        label={`Forget ${signOf(building)}`}
        onClick={() => store.play(editBuilding(id, { deleted: true }))}
      />
    </li>
  );
});

function Asking({ ward }: { ward: number }): ReactElement {
  const store = useStore();
  const library = useLibrary();
  const ask = (trade: string): void => {
    const hours = hoursShown(store);
    if (hours) void store.play(askForTrade(ward, hours, trade));
  };
  return (
    <AskingForTrade
      trades={tradesOf(library, ward)}
      placeholder="bowyer"
      title="A known one is found at once. Looking takes up to the hours in the panel."
      className="mb-3"
      onAsk={ask}
    />
  );
}

export function Directory(): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { library, world, view } = state;
  const here = readNumber(useTyped(WARD)[0], WARD) ?? WARD.start;
  const own = buildingsOf(state).filter(({ ward }) => ward === here);
  // The search is cleared when a building is added or the ward changes, or it would hide what is new.
  const listing = `${here} ${own.at(-1)?.id}`;
  const [search, setSearch] = useState({ listing, text: '' });
  const query = search.listing === listing ? search.text : '';
  const words = wordsOf(query);
  const isMeant = (...parts: (string | undefined)[]): boolean =>
    !query.trim() || matches(joined(parts, ' '), words);
  const found = own.filter(({ what, name, sign, note, keeper = '' }) =>
    isMeant(what, name, sign, note, personIn(view, keeper)?.name),
  );
  const [buildings, moreBuildings] = useMore(found, 40, 'buildings');
  const deferredView = useDeferredView();
  const everyone = useMemo(() => wardDirectory(deferredView, here).people, [deferredView, here]);
  const met = everyone.filter(({ name, body }) => isMeant(name, body));
  const [people, morePeople] = useMore(met, 40, 'people');
  const ward = library.wards.get(here)?.ward;
  const [needs, sides] = wardOdds(library, here, hourOf(world.clock.time));
  const paper = {
    label: 'Print the directory',
    title: 'For the referee or the players',
    run: () => openDialog(store, { name: 'preview', sheet: wardSheet(here) }),
  };
  return (
    <TabStage
      name="Ward"
      actions={[...CITY_ACTIONS, paper]}
      title={ward?.name ?? `Ward ${here}`}
      status={joined(
        [`An encounter ${needs} in ${sides} an hour`, ...placeRemarks(view, wardPageId(view, here))],
        ' · ',
      )}
    >
      <Page>
        <div className="mb-3 flex items-center gap-3">
          <Crest ward={here} heading={ward?.heading} />
          <p className="font-serif whitespace-pre-line">
            {ward ? (
              <Glossed>{ward.heading}</Glossed>
            ) : (
              'It has no table of its own, so general city trades stand in.'
            )}
          </p>
        </div>
        <div className="row items-start justify-between">
          <Asking ward={here} />
          {own.length > 0 && (
            <TextBox
              type="search"
              className="w-56"
              label="Search places"
              placeholder="Search this ward"
              value={query}
              onChange={(text) => setSearch({ listing, text })}
            />
          )}
        </div>
        <h3 className="subhead mt-0">Buildings</h3>
        <ul>
          {buildings.map((building) => (
            <Place key={building.id} building={building} />
          ))}
        </ul>
        {moreBuildings}
        {found.length === 0 && (
          <p className="hint">
            {own.length
              ? 'No place matches.'
              : 'When the party looks at a building, click Building. It is kept here.'}
          </p>
        )}
        {people.length > 0 && <h3 className="subhead">People</h3>}
        <PeopleList people={people} ward={here} />
        {morePeople}
      </Page>
    </TabStage>
  );
}
