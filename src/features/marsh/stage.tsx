import { useState, type ReactElement } from 'react';
import { marshMapOf } from '../../game/region';
import { useSelector } from '../../store/context';
import { Button } from '../../ui/button';
import { Page, Stage } from '../frame';
import { MapStage } from './map-stage';
import { Marshes } from './marshes';
import { NewMap } from './new-map';

type Mode = 'travelling' | 'painting' | 'replacing';

export function MarshStage(): ReactElement {
  const map = useSelector(marshMapOf);
  const [mode, setMode] = useState<Mode>('travelling');

  const offers = <NewMap onMade={(isBlank) => setMode(isBlank ? 'painting' : 'travelling')} />;
  if (!map) return <Marshes>{offers}</Marshes>;
  if (mode !== 'replacing')
    return (
      <MapStage
        map={map}
        isPainting={mode === 'painting'}
        onPainting={(is) => setMode(is ? 'painting' : 'travelling')}
        onReplace={() => setMode('replacing')}
      />
    );
  return (
    <Stage
      name="The marshes"
      title="Another map"
      status="It takes this one’s place. Undo brings this one back."
      bar={<Button onClick={() => setMode('travelling')}>Cancel</Button>}
    >
      <Page>{offers}</Page>
    </Stage>
  );
}
