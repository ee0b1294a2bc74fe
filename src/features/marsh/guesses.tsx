import { useMemo, useState, type ReactElement } from 'react';
import { counted, listed } from '../../game/core';
import { layMap } from '../../game/region';
import type { Meanings } from '../../import/region/grounds';
import { readRegion } from '../../import/region/read-region';
import { MEANINGS } from '../../import/region/words';
import { useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/fields';
import { useMore } from '../../ui/more';
import { RegionMap } from '../region';

const OPTIONS = MEANINGS.map((meaning) => [meaning, meaning] as const);

/** Previews an imported Text Mapper file, with the meaning that was guessed for each of its words. */
export function Guesses({
  text,
  onMade,
  onClose,
}: {
  text: string;
  onMade: () => void;
  onClose: () => void;
}): ReactElement {
  const store = useStore();
  const [meanings, setMeanings] = useState<Meanings>({});
  const { region, problems, guesses } = useMemo(() => readRegion(text, meanings), [text, meanings]);
  const [shown, more] = useMore(guesses, 60, 'words');
  const use = (): void => {
    if (region) void store.play(layMap(region));
    onClose();
    onMade();
  };
  const footer = (
    <>
      <p className="hint grow">
        {region &&
          listed([
            counted(region.hexes.length, 'hex', 'hexes'),
            counted(region.rivers.length, 'river'),
            counted(region.roads.length, 'road'),
            counted(region.places.length, 'place'),
          ])}
      </p>
      <Button look="main" disabled={!region} onClick={use}>
        Use this map
      </Button>
    </>
  );
  return (
    <Dialog title="Open a map" size="full" onClose={onClose} footer={footer}>
      <div className="shrink-0 space-y-1 overflow-y-auto md:w-80">
        {problems.map(({ message }) => (
          <p key={message} className="fault wrap-anywhere">
            {message}
          </p>
        ))}
        <h3 className="caption">What its words are taken for</h3>
        {shown.map(({ word, meaning, hexes }) => (
          <Select
            key={word}
            className="w-full justify-between *:first:truncate *:last:max-w-32"
            label={`${word} (${hexes})`}
            value={meaning}
            options={OPTIONS}
            onChange={(next) => setMeanings({ ...meanings, [word]: next })}
          />
        ))}
        {more}
      </div>
      {region && <RegionMap name="The map as it is read" className="min-h-64 min-w-0 grow" region={region} />}
    </Dialog>
  );
}
