import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { SeenPicture } from '../../game/players';
import { useHistory, useStore } from '../../store/context';
import { DungeonMap, type MapProps } from './drawing/dungeon-map';
import { PLAYERS_MAP_NAME } from './level-map';

/** The players' picture has at most this many pixels on its longer side. */
const MOST_PIXELS = 2400;

/** Copies the uncovered patches into a new image. The rest is not merely masked, so no saved file can hold it. */
async function uncover({ picture, frame, patches }: SeenPicture, data: string): Promise<string> {
  const image = Object.assign(new Image(), { src: data });
  await image.decode();
  const scale = Math.min(image.naturalWidth / picture.width, MOST_PIXELS / Math.max(frame.w, frame.h));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(frame.w * scale),
    height: Math.ceil(frame.h * scale),
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(canvas.width / frame.w, canvas.height / frame.h);
  for (const { x, y, w, h } of patches) pen.rect(x, y, w, h);
  pen.clip();
  pen.drawImage(image, -frame.x, -frame.y, picture.width, picture.height);
  return canvas.toDataURL();
}

type Shown = Pick<MapProps, 'look' | 'use' | 'title' | 'className'>;

/** Draws the players' map of the referee's picture, whose data URL is `data`. */
export async function drawPlayersPicture(
  seen: SeenPicture,
  data: string,
  shown: Shown,
): Promise<ReactElement> {
  const { plan, party, frame } = seen;
  const picture = { href: await uncover(seen, data), width: frame.w, height: frame.h };
  return <DungeonMap name={PLAYERS_MAP_NAME} {...{ plan, party, picture }} {...shown} />;
}

/** Keeps the players' map of a picture up to date. The last one stays in view until the next is ready. */
export function PlayersPicture({ seen, ...shown }: Shown & { seen: SeenPicture }): ReactElement | undefined {
  const store = useStore();
  const data = useHistory((records) => records.get('pictures', seen.picture.id))?.data;
  const [drawing, setDrawing] = useState<ReactElement>();
  const draw = useEffectEvent((from: string) => drawPlayersPicture(seen, from, shown));
  const contents = JSON.stringify([seen, shown]);
  useEffect(() => {
    let isLatest = true;
    if (data) draw(data).then((next) => isLatest && setDrawing(next), store.showError);
    return () => void (isLatest = false);
  }, [store, data, contents]);
  return drawing;
}
