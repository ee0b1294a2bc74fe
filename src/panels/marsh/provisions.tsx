import type { ReactElement } from 'react';
import { foodWords } from '../../display/trek';
import { setFood } from '../../game/marsh/journeys';
import { mouthsOf } from '../../game/marsh/trekking';
import { changeSettings } from '../../game/moves/party';
import { play, useStore } from '../../screen/store';
import { NumberSetting } from '../../ui/number-setting';

/** Food is counted once a number is typed, and no longer once it is cleared. */
export function Provisions(): ReactElement {
  const food = useStore(({ world }) => world.food);
  const mouths = useStore(mouthsOf);
  return (
    <span className="row ml-auto gap-x-2">
      <NumberSetting
        optional
        label="Rations"
        bounds={{ least: 0, most: 9999 }}
        value={food}
        onValid={(rations) => play(setFood(rations))}
      />
      {food !== undefined && (
        <>
          <NumberSetting
            optional
            label="Mouths"
            bounds={{ least: 1, most: 999 }}
            value={mouths}
            onValid={(count) => play(changeSettings('the mouths to feed', { mouths: count }))}
          />
          <b className={`text-sm font-semibold ${food < 3 * mouths ? 'text-accent' : ''}`}>
            Food: {foodWords(food, mouths)}
          </b>
        </>
      )}
    </span>
  );
}
