import { useEffect, useEffectEvent, useState, type ReactElement, type RefObject } from 'react';
import { isSameHex, lineBetween, MOST_ACROSS, type Hex } from '../../../engine/region';
import { wayThrough } from './curves';
import { hexUnder, middleOf, outlineOf, type Frame } from './geometry';
import type { Inks } from './inks';

interface Props {
  svg: RefObject<SVGSVGElement | null>;
  frame: Frame;
  inks: Inks;
  onStroke: (hexes: Hex[]) => void;
}

/** Tracks a painting drag and highlights its hexes. Escape or a second finger cancels it. */
export function Stroke({ svg, frame, inks, onStroke }: Props): ReactElement | null {
  const [trace, setTrace] = useState<Hex[]>([]);
  const finish = useEffectEvent(onStroke);
  // A hole within the frame can be painted.
  const isPaintable = useEffectEvent((hex: Hex): boolean => {
    const { x, y } = middleOf(hex);
    const isFramed = x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height;
    return isFramed && hex.every((part) => part >= 1 && part <= MOST_ACROSS);
  });

  useEffect(() => {
    const drawing = svg.current;
    if (!drawing) return;
    let hexes: Hex[] | undefined;
    const extend = (event: PointerEvent): void => {
      if (!hexes || !event.isPrimary) return;
      const [hex, last] = [hexUnder(drawing, event), hexes.at(-1)];
      if (!isPaintable(hex) || isSameHex(hex, last)) return;
      setTrace((hexes = [...hexes, ...(last ? lineBetween(last, hex).slice(1) : [hex])]));
    };
    const drop = (): void => {
      hexes = undefined;
      setTrace([]);
    };
    const begin = (event: PointerEvent): void => {
      if (!event.isPrimary || event.button !== 0) return drop();
      hexes = [];
      extend(event);
    };
    const end = (event: PointerEvent): void => {
      if (!hexes) return;
      extend(event);
      const painted = hexes.filter((hex) => isPaintable(hex));
      drop();
      if (painted.length > 0) finish(painted);
    };
    const escape = (event: KeyboardEvent): void => {
      if (!hexes || event.key !== 'Escape') return;
      event.stopPropagation();
      drop();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const page = drawing.ownerDocument;
    drawing.addEventListener('pointerdown', begin, options);
    page.addEventListener('pointermove', extend, options);
    page.addEventListener('pointerup', end, options);
    page.addEventListener('pointercancel', drop, options);
    page.addEventListener('keydown', escape, options);
    return () => listening.abort();
  }, [svg]);

  if (trace.length === 0) return null;
  return (
    <g data-trace>
      <path d={trace.map(outlineOf).join('')} fill={inks.accent} fillOpacity={0.25} />
      <path d={wayThrough(trace)} stroke={inks.accent} strokeWidth={2.4} />
    </g>
  );
}
