import { useEffect, useState, type ReactNode } from 'react';
import type { Display } from '../display/form';
import { figure, gp } from '../display/words';
import { typeName } from '../store/lairs';
import { useCampaign, useLibrary } from '../store/state';
import { HOARDS, standing, valuesOf } from './simulation';

/** Where a hoard stands among its like. */
export default function Richness({
  among,
  value,
}: {
  among: NonNullable<Display['among']>;
  value: number;
}): ReactNode {
  const library = useLibrary();
  const { strictChance, gemGroups, copperPerGold } = useCampaign().switches;
  const { type, level } = among;
  const [values, setValues] = useState<Float64Array>();
  useEffect(() => {
    if (type && !library.treasureTypes.has(type)) return;
    void valuesOf(library, { type, level, switches: { strictChance, gemGroups, copperPerGold } }).then(
      setValues,
    );
  }, [library, type, level, strictChance, gemGroups, copperPerGold]);
  if (!values?.length) return undefined;

  const { percent, bars, own, top } = standing(values, value);
  const tallest = Math.sqrt(Math.max(...bars));
  return (
    <figure className="border-rule/60 flex flex-wrap items-end gap-x-4 border-t pt-2 sm:pl-24">
      <div aria-hidden className="w-52">
        <div className="border-edge flex h-9 items-end gap-px border-b">
          {bars.map((count, bar) => (
            <span
              key={bar}
              className={`grow ${bar === own ? 'bg-accent min-h-1.5' : 'bg-edge/50'}`}
              style={{ height: `${(100 * Math.sqrt(count)) / tallest}%` }}
            />
          ))}
        </div>
        <p className="hint flex justify-between text-xs">
          <span>0</span>
          <span>{gp(Math.round(top))}+</span>
        </p>
      </div>
      <figcaption className="pb-1 font-serif">
        Richer than {percent}% of {type ? `Type ${typeName(library, type)}` : `level ${level} treasures`}
        <p className="hint">by value, among {figure(HOARDS)} simulated hoards</p>
      </figcaption>
    </figure>
  );
}
