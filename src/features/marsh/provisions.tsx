import type { ReactElement } from 'react';
import { changeSettings } from '../../game/core';
import { foodWords, mouthsOf, setFood } from '../../game/marsh';
import { useSelector, useStore } from '../../store/context';
import { NumberSetting } from '../../ui/number-setting';

/** Renders the food field. Typing a number starts the tracking of food, and clearing it stops that. */
export function Provisions(): ReactElement {
  const store = useStore();
  const food = useSelector(({ world }) => world.marsh.food);
  const mouths = useSelector(mouthsOf);
  return (
    <span className="row ml-auto gap-x-2">
      <NumberSetting
        optional
        label="Rations"
        bounds={{ least: 0, most: 9999 }}
        value={food}
        onValid={(rations) => store.play(setFood(rations))}
      />
      {food !== undefined && (
        <>
          <NumberSetting
            optional
            label="Mouths to feed"
            bounds={{ least: 1, most: 999 }}
            value={mouths}
            onValid={(count) => store.play(changeSettings('the mouths to feed', { mouths: count }))}
          />
          <b className={`text-sm font-semibold ${food < 3 * mouths ? 'text-accent' : ''}`}>
            Food: {foodWords(food, mouths)}
          </b>
        </>
      )}
    </span>
  );
}
