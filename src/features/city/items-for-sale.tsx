import type { ReactNode } from 'react';
import { coinWords, goodsOfPage } from '../../game/goods';
import { buyItem, itemsForSale, priceOfItem } from '../../game/items';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { PageLink } from '../binder';

/** Lists the items from the binder that a building has for sale. */
export function ItemsForSale({ building, called }: { building: string; called: string }): ReactNode {
  const [store, view] = [useStore(), useView()];
  const pages = itemsForSale(view, building);
  return (
    pages.length > 0 && (
      <ul aria-label="Items for sale">
        {pages.map((page) => {
          const [{ look }, worth] = [goodsOfPage(page), priceOfItem(view, page)];
          return (
            <li key={page.id} className="flex items-baseline gap-1.5 font-serif">
              <span className="min-w-0 grow wrap-anywhere">
                <PageLink page={page} /> <span className="hint">{look}</span>
              </span>
              <span className="hint whitespace-nowrap">{worth ? coinWords(worth) : 'no price'}</span>
              <Button
                look="small"
                aria-label={`Buy ${page.name}`}
                onClick={() => store.play(buyItem(page.id, called))}
              >
                Buy
              </Button>
            </li>
          );
        })}
      </ul>
    )
  );
}
