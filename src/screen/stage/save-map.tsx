import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../../store/state';
import { Button } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { savePicture } from '../../ui/picture-files';
import { tell } from '../store';

async function save(drawing: ReactElement, name: string, format: 'png' | 'svg'): Promise<void> {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(drawing));
  const svg = holder.querySelector('svg');
  try {
    if (svg) await savePicture(svg, name, format);
  } catch (error) {
    tell(`The map could not be saved: ${messageOf(error)}`);
  }
  root.unmount();
}

interface Props {
  name: string;
  referee: () => ReactElement;
  /** Gives words in place of a drawing, where there is none for them. */
  players: () => ReactElement | string;
  children?: ReactElement;
}

/** Either version of a map, as either kind of picture. */
export const SaveMap = ({ name, referee, players, children }: Props): ReactElement => (
  <Menu label="Save">
    {Object.entries({ 'Referee’s': referee, 'Players’': players }).flatMap(([whose, draw]) =>
      (['png', 'svg'] as const).map((format) => (
        <Button
          key={whose + format}
          look="plain"
          onClick={() => {
            const drawing = draw();
            return typeof drawing === 'string'
              ? tell(drawing)
              : save(drawing, `${name}, ${whose.toLowerCase()} map`, format);
          }}
        >
          {whose} map as {format.toUpperCase()}
        </Button>
      )),
    )}
    {children}
  </Menu>
);
