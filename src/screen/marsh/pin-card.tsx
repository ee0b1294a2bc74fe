import type { ReactElement } from 'react';
import { capital } from '../../display/words';
import { PLACE_KINDS, type PlaceKind } from '../../engine/region';
import { offerOf } from '../../game/marsh/arriving';
import { editPin, type PinEdits } from '../../game/marsh/mapping';
import type { Pin } from '../../game/marsh/pins';
import { Button, IconButton } from '../../ui/button';
import { Select, TextSetting } from '../../ui/fields';
import { EntryLink } from '../result/links';
import { showStage } from '../stage/state';
import { play, useWorkedOut } from '../store';
import { stateOf } from './pin-words';
import { showHex, usePlanning } from './plan';

const KINDS = PLACE_KINDS.map((kind) => [kind, capital(kind)] as const);

export function PinCard({ pin, isHere }: { pin: Pin; isHere: boolean }): ReactElement {
  const { words = '', hoard } = useWorkedOut(({ records, world }) => stateOf(records, world, pin)) ?? {};
  const { kind, name, note = '', isKnown, rolled } = pin;
  const called = name || 'the place';
  const edit = (edits: PinEdits): Promise<void> => play(editPin(pin, edits));
  const offer = offerOf(pin, isHere);
  const move = (): void => {
    showStage('marsh');
    usePlanning.setState({
      asking: {
        words: `Choose the hex for ${called}`,
        take: (hex) => edit({ hex }).then(() => showHex(hex)),
      },
    });
  };
  return (
    <div role="group" aria-label={name || 'A new place'} className="border-rule space-y-1 border-t pt-1.5">
      {words && <p className="font-serif">{capital(words)}.</p>}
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
        {kind !== 'dungeon' && (
          <TextSetting
            label={`Name of ${called}`}
            placeholder="Name"
            className="w-0 grow"
            value={name}
            onCommit={(text) => edit({ name: text })}
          />
        )}
        {offer && (
          <Button look="small" data-once className="max-w-64" onClick={() => play(offer.move)}>
            <span className="truncate">{offer.label}</span>
          </Button>
        )}
        <Button
          look="small"
          data-once
          title="Whether it is on the players’ map"
          aria-pressed={isKnown}
          onClick={() => edit({ isKnown: !isKnown })}
        >
          Known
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
      <TextSetting
        label={`Note on ${called}`}
        placeholder="Note"
        className="w-full"
        value={note}
        onCommit={(text) => edit({ note: text })}
      />
      {hoard && <EntryLink word="Hoard" to={hoard} />}
    </div>
  );
}
