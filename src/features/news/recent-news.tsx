import type { ReactElement, ReactNode } from 'react';
import { shortDateOf } from '../../game/core';
import { isHeard, newsKey, newsToPassOn, tellNews, type News } from '../../game/news';
import { useStore, useView, useWorld } from '../../store/context';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';

function Row({ item }: { item: News }): ReactElement {
  const [store, view] = [useStore(), useView()];
  const { entry, time, text } = item;
  return (
    <li className="flex items-start gap-1">
      <button
        type="button"
        className="choice min-w-0 grow font-serif wrap-anywhere"
        onClick={() => store.show(entry)}
      >
        <span className="caption">{shortDateOf(view, time)} </span> <bdi>{text}</bdi>
      </button>
      {isHeard(view.world, item) ? (
        <span className="caption shrink-0 px-2 leading-7">heard</span>
      ) : (
        <Button
          look="small plain"
          className="shrink-0"
          aria-label={`Tell the party: ${text}`}
          title="The party hears it, and it goes in the players’ copy"
          onClick={() => store.play(tellNews(item))}
        >
          Tell
        </Button>
      )}
    </li>
  );
}

/** Lists the news that was made since the real time `since`, and older news that is still to be told, newest first. */
export function RecentNews({ since }: { since: number }): ReactNode {
  const world = useWorld();
  const untold = new Set(newsToPassOn(world));
  const all = world.news.items.filter((item) => item.created >= since || untold.has(item));
  const [shown, more] = useMore(all.reverse(), 6, 'pieces of news');
  return (
    all.length > 0 && (
      <>
        <h3 className="subhead">News</h3>
        <ul aria-label="News">
          {shown.map((item) => (
            <Row key={newsKey(item)} item={item} />
          ))}
        </ul>
        {more}
      </>
    )
  );
}
