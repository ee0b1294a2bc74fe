import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import { Button } from './button';

export interface PanZoomHandle {
  fit(): void;
  /** Pans to the middle of an element, or to a point of the window, unless it is well in view. */
  reveal(target: Element | { x: number; y: number }): void;
}

interface Props {
  /** The content, which fills the frame when fully zoomed out. */
  children: ReactNode;
  className?: string;
  mostZoom?: number;
  ref?: Ref<PanZoomHandle>;
}

/**
 * `SLIP` is how far the pointer may move during a click, and `MARGIN` how near the edge a point counts as out
 * of view. Both are in pixels.
 */
const SLIP = 5;
const MARGIN = 24;

export function PanZoom({ children, className = '', mostZoom = 12, ref }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject>(null);
  const pressed = useRef({ x: 0, y: 0 });
  // A map takes longer to draw than the roll that opens it, so the roll's result is painted first. With
  // `useDeferredValue`, or without `flushSync`, the map would also wait for every room of a long key.
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => flushSync(() => setDrawn(true)));
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    const [outer, inner] = [frame.current, sheet.current];
    if (!outer || !inner) return;
    // Panzoom's default `handleStartEvent` cancels the press, which would stop the target from taking focus.
    const made = Panzoom(inner, {
      canvas: true,
      cursor: 'grab',
      minScale: 1,
      maxScale: mostZoom,
      step: 0.4,
      handleStartEvent: () => {},
    });
    panzoom.current = made;
    outer.addEventListener('wheel', made.zoomWithWheel, { passive: false });
    return () => {
      outer.removeEventListener('wheel', made.zoomWithWheel);
      made.destroy();
    };
  }, [mostZoom]);

  const view: PanZoomHandle = {
    fit: () => panzoom.current?.reset({ animate: false }),
    reveal(target) {
      if (!frame.current || !panzoom.current) return;
      const bounds = frame.current.getBoundingClientRect();
      const box =
        target instanceof Element ? target.getBoundingClientRect() : { ...target, width: 0, height: 0 };
      const east = bounds.x + bounds.width / 2 - (box.x + box.width / 2);
      const south = bounds.y + bounds.height / 2 - (box.y + box.height / 2);
      const scale = panzoom.current.getScale();
      const margin = scale > 1 ? MARGIN : 0;
      if (Math.abs(east) <= bounds.width / 2 - margin && Math.abs(south) <= bounds.height / 2 - margin)
        return;
      panzoom.current.pan(east / scale, south / scale, { relative: true });
    },
  };
  useImperativeHandle(ref, () => view);

  return (
    // With `overflow: hidden` instead of `clip`, the browser would scroll this to whatever takes the focus.
    // The flex basis stops it from being measured and repainted whenever a sibling changes.
    <div className={`relative basis-0 overflow-clip ${className}`}>
      <div
        ref={frame}
        className="absolute inset-0 overflow-clip!"
        onPointerDownCapture={({ clientX, clientY }) => (pressed.current = { x: clientX, y: clientY })}
        onClickCapture={(event) => {
          const slipped = Math.hypot(event.clientX - pressed.current.x, event.clientY - pressed.current.y);
          // Ignore the click that ends a drag. Keyboard and screen reader clicks (`detail` 0) always pass.
          if (event.detail > 0 && slipped > SLIP) event.stopPropagation();
        }}
        onFocus={({ target }) => target.matches(':focus-visible') && view.reveal(target)}
      >
        <div ref={sheet} className="size-full">
          {isDrawn && children}
        </div>
      </div>
      <div className="bg-paper absolute right-2 bottom-2 flex gap-1 rounded-md p-1">
        <Button
          look="small"
          data-repeats
          aria-label="Zoom in"
          onClick={() => panzoom.current?.zoomIn({ animate: false })}
        >
          +
        </Button>
        <Button
          look="small"
          data-repeats
          aria-label="Zoom out"
          onClick={() => panzoom.current?.zoomOut({ animate: false })}
        >
          −
        </Button>
        <Button look="small" onClick={() => view.fit()}>
          Fit
        </Button>
      </div>
    </div>
  );
}
