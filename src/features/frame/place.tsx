import type { ReactElement, ReactNode } from 'react';
import { useStore } from '../../store/context';
import { Button, IconButton } from '../../ui/button';
import type { StageSpec } from './spec';
import { Stage } from './stage';
import { showStage } from './stage-state';

interface Props {
  place: Pick<StageSpec, 'name' | 'actions'>;
  title?: ReactNode;
  status?: ReactNode;
  /** These controls come before the place's own actions on the bar. */
  bar?: ReactNode;
  children: ReactNode;
}

export function PlaceStage({
  place: { name, actions },
  title = name,
  status,
  bar,
  children,
}: Props): ReactElement {
  const store = useStore();
  const buttons = (
    <>
      {bar}
      {actions.map(({ label, title: tip, run }) => (
        <Button key={label} title={tip} onClick={() => run(store)}>
          {label}
        </Button>
      ))}
      <IconButton icon="close" label="Give the result this room" onClick={() => showStage(store, '')} />
    </>
  );
  return (
    <Stage name={name} title={title} status={status} bar={buttons}>
      {children}
    </Stage>
  );
}

/** Wraps stage content that scrolls and is read from top to bottom. */
export const Page = ({ children }: { children: ReactNode }): ReactElement => (
  <div tabIndex={0} className="relative min-h-0 grow overflow-y-auto px-4 py-3 -outline-offset-2">
    {children}
  </div>
);
