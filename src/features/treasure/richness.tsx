import { useEffect, useState, type ReactNode } from 'react';
import { figure, heldIn, type Held } from '../../game/core';
import { typeName } from '../../game/treasure';
import { useCampaign, useLibrary } from '../../store/context';
import type { EntryProps } from '../frame';
import { HOARDS, percentPoorer, valuesOf } from './simulation';

/** Shows how a hoard's value compares with simulated hoards of the same kind. */
function Richness({ worth: { type, level, value } }: { worth: Held<'worth'> }): ReactNode {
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

  const like = type ? `Type ${typeName(library, type)} hoards` : `level ${level} treasures`;
  return (
    <span title={`By value, among ${figure(HOARDS)} simulated hoards`}>
      Richer than {percentPoorer(values, value)}% of {like}
    </span>
  );
}

/** Renders `Richness` above a hoard's dice. Its space is reserved, so that no field moves when it comes. */
export function HoardRichness({ entry }: EntryProps): ReactNode {
  const [worth] = heldIn(entry, 'worth');
  return (
    worth && (
      <p className="text-faint min-h-lh text-sm">
        <Richness worth={worth} />
      </p>
    )
  );
}
