import type { ReactElement } from 'react';
import { PLACE_KINDS, type PlaceKind } from '../../engine/region';
import { pinState } from '../../game/campaign';
import { capital } from '../../game/core';
import { offerOf } from '../../game/marsh';
import { editPin, type Pin, type PinEdits } from '../../game/region';
import { heardOfPin } from '../../game/rumours';
import { useStore, useView } from '../../store/context';
import { Button, IconButton } from '../../ui/button';
import { Select, TextSetting } from '../../ui/fields';
import { HeardRows, PageText, PlaceStateRows } from '../binder';
import { EventRowsOf } from '../calendar';
import { SelectionLink } from '../frame';
import { EntryLink } from '../result';
import { askForHex, showHex } from './plan';

const KINDS = PLACE_KINDS.map((kind) => [kind, capital(kind)] as const);

export function PinCard({ pin, isHere }: { pin: Pin; isHere: boolean }): ReactElement {
  const store = useStore();
  const view = useView();
  const { words, hoard } = pinState(view.world, pin);
  const { kind, name, isKnown, rolled, page } = pin;
  const called = name || 'the place';
  const edit = (edits: PinEdits): Promise<void> => store.play(editPin(pin, edits));
  const offer = offerOf(pin, isHere);
  const move = (): void => askForHex(store, called, (hex) => edit({ hex }).then(() => showHex(store, hex)));
  return (
    <div role="group" aria-label={name || 'A new place'} className="border-rule space-y-1 border-t pt-1.5">
      {words && <p className="font-serif">{capital(words)}.</p>}
      <PlaceStateRows id={page ?? pin.id} />
      <div className="row gap-1">
        {!rolled && (
          <Select
            bare
            label="Kind"
            value={kind as PlaceKind}
            options={KINDS}
            onChange={(next) => edit({ kind: next })}
          />
        )}
        {page && (
          <SelectionLink to={{ kind: 'page', id: page }} className="grow font-serif">
            {name}
          </SelectionLink>
        )}
        {kind !== 'dungeon' && !page && (
          <TextSetting
            label={`Name of ${called}`}
            placeholder="Name"
            className="w-0 grow"
            value={name}
            onCommit={(text) => edit({ name: text })}
          />
        )}
        {offer && (
          <Button look="small" className="max-w-64" onClick={() => store.play(offer.move)}>
            <span className="truncate">{offer.label}</span>
          </Button>
        )}
        <Button
          look="small"
          title={isKnown ? 'Take it off the players’ map' : 'Put it on the players’ map'}
          onClick={() => edit({ isKnown: !isKnown })}
        >
          {isKnown ? 'Hide from players' : 'Show players'}
        </Button>
        <Button look="small" onClick={move}>
          Move
        </Button>
        <IconButton
          icon="close"
          label={`Take ${called} off the map`}
          onClick={() => edit({ isGone: true })}
        />
      </div>
      <PageText id={page ?? pin.id} />
      <EventRowsOf id={page ?? pin.id} />
      <HeardRows hearings={heardOfPin(view, pin)} />
      {hoard && <EntryLink word="Hoard" to={hoard} />}
    </div>
  );
}
