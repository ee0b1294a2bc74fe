import type { ReactElement } from 'react';
import { isStones } from '../../display/goods';
import { capital, counted, joined } from '../../display/words';
import { give, isPotion, partWith, sell, spendCharge, stashLot } from '../../game/ledger/goods';
import type { Lot } from '../../game/ledger/ledger';
import { identify } from '../../game/moves/finds';
import type { CampaignEntity } from '../../game/records/schemas';
import { currentDisplay } from '../../game/telling';
import { ShowButton } from '../../screen/players/show-button';
import { play, select, useHistory, useStore } from '../../screen/store';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { InPlace } from '../../ui/in-place';
import { useMore } from '../../ui/more';
import { askFor, readNumber } from '../../ui/numbers';

interface Props {
  members: CampaignEntity<'member'>[];
  /** Where things are stashed from here. */
  place: string;
}

function Origin({ entry: id }: { entry: string }): ReactElement | undefined {
  const view = useStore((state) => state.view);
  const entry = useHistory((records) => records.get('entries', id));
  return (
    entry && (
      <button
        type="button"
        className="hint cursor-pointer underline underline-offset-2"
        onClick={() => select(id)}
      >
        {currentDisplay(view, entry).place}
      </button>
    )
  );
}

function Selling({ lot: { id, goods } }: { lot: Lot }): ReactElement {
  const bounds = { least: 1, most: goods.count };
  const some = (typed: string): string | undefined => {
    const count = readNumber(typed, bounds);
    return count === undefined ? askFor(bounds) : void play(sell(id, count));
  };
  return (
    <>
      <Button data-once look="small" onClick={() => play(sell(id, goods.count))}>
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

const STASH = 'stash';

function LotRow({ lot, members, place }: Props & { lot: Lot }): ReactElement {
  const { id, entry, goods, charges, carrier = '', stash } = lot;
  const isKnown = useStore(({ world }) => world.identified.has(id));
  const [toKnow, known] = isStones(goods.what)
    ? ['Appraise', 'Appraised']
    : goods.told
      ? ['Identify', 'Identified']
      : [];
  const keepers = [
    ['', 'The party'],
    ...members.map((member) => [member.id, member.name] as const),
    [STASH, `Stashed at ${stash ?? place}`],
  ] as const;
  const detail = charges === undefined ? goods.detail : counted(charges, 'charge');
  return (
    <li aria-label={goods.name} className="border-rule/60 flex items-center gap-1 border-t py-0.5">
      <span className="min-w-0 grow font-serif wrap-anywhere">
        <bdi>{capital(joined([goods.name, goods.what === 'jewellery' && '(jewellery)'], ' '))}</bdi>{' '}
        <span className="hint">{detail}</span> <Origin entry={entry} />
      </span>
      <ShowButton id={id} />
      {toKnow && (
        <Button data-once look="small" aria-pressed={isKnown} onClick={() => play(identify(id, !isKnown))}>
          {isKnown ? known : toKnow}
        </Button>
      )}
      {isStones(goods.what) && <Selling lot={lot} />}
      {charges !== undefined && (
        <Button data-once look="small" disabled={charges === 0} onClick={() => play(spendCharge(id))}>
          Spend a charge
        </Button>
      )}
      <Button
        data-once
        look={isPotion(goods) ? 'small' : 'small plain'}
        title={isPotion(goods) ? undefined : 'Used up, lost or given away'}
        onClick={() => play(partWith(id))}
      >
        {isPotion(goods) ? 'Drink' : 'Gone'}
      </Button>
      <Select
        bare
        label="Carried by"
        className="w-32 shrink-0"
        value={stash ? STASH : carrier}
        options={keepers}
        onChange={(next) => play(next === STASH ? stashLot(id, place) : give(id, next || undefined))}
      />
    </li>
  );
}

/** Newest first. */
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
