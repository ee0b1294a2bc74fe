import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { StoreContext } from '../../store/context';
import { messageOf } from '../../store/state';
import type { Store } from '../../store/store';
import { savePicture } from '../../ui/picture-files';
import type { Action } from './spec';

/** Matches the characters that SVG, being XML, cannot hold. A pasted name may contain some. */
const NOT_XML = /[\p{Cc}\uFFFE\uFFFF]/gu;

async function save(store: Store, drawing: ReactElement, name: string, format: 'png' | 'svg'): Promise<void> {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<StoreContext value={store}>{drawing}</StoreContext>));
  const svg = new DOMParser()
    .parseFromString(holder.innerHTML.replace(NOT_XML, ' '), 'text/html')
    .querySelector('svg');
  try {
    if (svg) await savePicture(svg, name, format);
  } catch (error) {
    store.tell(`The map could not be saved: ${messageOf(error)}`);
  }
  root.unmount();
}

/** Draws a map, or returns a message if there is nothing to draw. */
type Draw = (store: Store) => ReactElement | Promise<ReactElement> | string;

/**
 * Returns the actions that save the referee's or the players' version of a map, as PNG or SVG. Pass
 * `playersName` as the name of the players' file if `name` would give away a secret.
 */
export const saveMapActions = (name: string, referee: Draw, players: Draw, playersName = name): Action[] =>
  Object.entries({ 'referee’s': referee, 'players’': players }).flatMap(([whose, draw]) =>
    (['png', 'svg'] as const).map((format) => ({
      label: `Save the ${whose} map as ${format.toUpperCase()}`,
      group: 'output',
      async run(store) {
        const drawing = await draw(store);
        return typeof drawing === 'string'
          ? store.tell(drawing)
          : save(store, drawing, `${draw === players ? playersName : name}, ${whose} map`, format);
      },
    })),
  );
