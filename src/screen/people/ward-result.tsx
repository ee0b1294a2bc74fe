import type { ReactElement } from 'react';
import { counted, listed } from '../../display/words';
import { WARD } from '../../panels/city/actions';
import { setTyped } from '../../panels/numbers';
import { Button } from '../../ui/button';
import { History } from '../places/history';
import { Heading } from '../result/heading';
import { showStage } from '../stage/state';
import { useStore } from '../store';
import { buildingsOf, peopleOf, wardName } from './ward';

export function WardResult({ ward }: { ward: number }): ReactElement {
  const state = useStore((all) => all);
  const count = (things: { ward?: number }[]): number => things.filter((thing) => thing.ward === ward).length;
  const open = (): void => {
    setTyped(WARD, `${ward}`);
    showStage('city');
  };
  return (
    <>
      <Heading place="The city" headline={wardName(state, ward)} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        <p className="font-serif">
          Known here:{' '}
          {listed([
            counted(count(buildingsOf(state)), 'building'),
            counted(count(peopleOf(state)), 'person', 'people'),
          ])}
          .
        </p>
        <History entries={state.world.wards.get(ward)} />
      </div>
      <div className="row shrink-0 px-4 py-1.5">
        <Button onClick={open}>Open its directory</Button>
      </div>
    </>
  );
}
