import { useEffect, useState, type ReactNode } from 'react';
import { figure } from '../../display/words';
import { HOARDS, percentPoorer, valuesOf } from './simulation';
import type { Held } from '../../game/holdings';
import { typeName } from '../../game/lairs';
import { useCampaign, useLibrary } from '../store';

/** Where a hoard stands among its like. */
export function Richness({ worth: { type, level, value } }: { worth: Held<'worth'> }): ReactNode {
  const library = useLibrary();
  const { strictChance, gemGroups, copperPerGold } = useCampaign();
  const [values, setValues] = useState<Float64Array>();
  useEffect(() => {
    if (type && !library.treasureTypes.has(type)) return;
    void valuesOf(library, { type, level, switches: { strictChance, gemGroups, copperPerGold } }).then(
      setValues,
    );
  }, [library, type, level, strictChance, gemGroups, copperPerGold]);
  if (!values?.length) return undefined;

  const like = type ? `Type ${typeName(library, type)}` : `level ${level} treasures`;
  return (
    <p className="text-faint" title={`By value, among ${figure(HOARDS)} simulated hoards`}>
      Richer than {percentPoorer(values, value)}% of {like}
    </p>
  );
}
