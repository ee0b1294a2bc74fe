import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import { writtenPage } from '../../game/binder';
import { capital, counted, joined } from '../../game/core';
import { coinWords, detailOf, isStones, withShortLook } from '../../game/goods';
import { giveLot, isDrinkable, partWith, sell, spendCharge, stashLot, type Lot } from '../../game/ledger';
import { identify } from '../../game/treasure';
import { usePref, useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { InPlace } from '../../ui/in-place';
import { useMore } from '../../ui/more';
import { askFor, readNumber } from '../../ui/numbers';
import { PageLink } from '../binder';
import { ActionButton, Glossed, IS_OPEN, showPlayers } from '../frame';

interface Props {
  /** Lists the key and the name of each member who could carry a lot. */
  carriers: [key: string, name: string][];
  /** Names the place where a lot goes if it is stashed now. */
  place: string;
}

function Origin({ lot: { entry, place, from } }: { lot: Lot }): ReactElement {
  const store = useStore();
  const name = useSelector(({ view }) => from && view.game.placeName(view, from.entry, from.room)?.full);
  return (
    <button
      type="button"
      className="hint cursor-pointer underline underline-offset-2"
      onClick={() => store.show(entry)}
    >
      {name ?? place}
    </button>
  );
}

function Selling({ lot: { id, goods } }: { lot: Lot }): ReactElement {
  const store = useStore();
  const bounds = { least: 1, most: goods.count };
  const some = (typed: string): string | undefined => {
    const count = readNumber(typed, bounds);
    return count === undefined ? askFor(bounds) : void store.play(sell(id, count));
  };
  return (
    <>
      <Button look="small" onClick={() => store.play(sell(id, goods.count))}>
        Sell
      </Button>
      {goods.count > 1 && (
        <InPlace
          label="How many to sell, dearest first"
          className="button small plain cursor-pointer!"
          width={5}
          value=""
          onCommit={some}
        >
          Sell some
        </InPlace>
      )}
    </>
  );
}

function ShowLot({ id }: { id: string }): ReactElement {
  const state = useSelector((all) => all);
  const action = { ...showPlayers(state, { kind: 'lot', id }), title: 'Put it in the players’ window' };
  return <ActionButton action={action} look="small" />;
}

const STASH = 'stash';

const LotRow = memo(function LotRow({ lot, carriers, place }: Props & { lot: Lot }): ReactElement {
  const store = useStore();
  const [hasPlayersWindow] = usePref<boolean>(IS_OPEN, false);
  const { id, goods, charges, carrier = '', stash } = lot;
  const isKnown = useSelector(({ world }) => world.treasure.identified.has(id));
  const [toKnow, known] = isStones(goods.what)
    ? ['Appraise', 'Appraised']
    : goods.told
      ? ['Identify', 'Identified']
      : [];
  const keepers = [['', 'The party'], ...carriers, [STASH, `Stashed at ${stash ?? place}`]] as const;
  const page = useSelector(({ view }) => writtenPage(view, goods.page));
  const worth = goods.worth && `worth ${coinWords(goods.worth)}`;
  const left = charges === undefined ? goods.detail : joined([worth, counted(charges, 'charge')], ' · ');
  const detail = detailOf({ ...withShortLook(goods), detail: left });
  return (
    <li aria-label={goods.name} className="border-rule/60 flex items-center gap-1 border-t py-0.5">
      <span className="min-w-0 grow font-serif wrap-anywhere">
        <bdi>
          {page ? (
            <PageLink page={page} />
          ) : (
            <Glossed context={goods.detail}>
              {capital(joined([goods.name, goods.what === 'jewellery' && '(jewellery)'], ' '))}
            </Glossed>
          )}
        </bdi>{' '}
        <span className="hint">
          <Glossed>{detail}</Glossed>
        </span>{' '}
        <Origin lot={lot} />
      </span>
      {hasPlayersWindow && <ShowLot id={id} />}
      {toKnow && (
        <Button look="small" aria-pressed={isKnown} onClick={() => store.play(identify(id, !isKnown))}>
          {isKnown ? known : toKnow}
        </Button>
      )}
      {(isStones(goods.what) || worth) && !stash && <Selling lot={lot} />}
      {charges !== undefined && !stash && (
        <Button look="small" disabled={charges === 0} onClick={() => store.play(spendCharge(id))}>
          Spend a charge
        </Button>
      )}
      <Button
        look={isDrinkable(lot) ? 'small' : 'small plain'}
        title={isDrinkable(lot) ? undefined : 'Used up, lost or given away'}
        onClick={() => store.play(partWith(id))}
      >
        {isDrinkable(lot) ? 'Drink' : 'Gone'}
      </Button>
      <Select
        bare
        label="Carried by"
        className="w-32 shrink-0"
        value={stash ? STASH : carrier}
        options={keepers}
        onChange={(next) => store.play(next === STASH ? stashLot(id, place) : giveLot(id, next || undefined))}
      />
    </li>
  );
}, dequal);

/** Lists lots of treasure under a title, newest first. */
export function Lots({ title, lots, ...rest }: Props & { title: string; lots: Lot[] }): ReactElement | false {
  const [shown, more] = useMore(lots.toReversed(), 30, 'of them');
  return (
    lots.length > 0 && (
      <>
        <h3 className="caption mt-3">{title}</h3>
        <ul aria-label={title}>
          {shown.map((lot) => (
            <LotRow key={lot.id} lot={lot} {...rest} />
          ))}
        </ul>
        {more}
      </>
    )
  );
}
