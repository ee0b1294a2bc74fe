import { useState, type ReactElement } from 'react';
import { committing } from './commit';
import { NumberField, type NumberProps } from './fields';
import { readNumber } from './numbers';

/** A number that is kept on Enter or on leaving the field. Nothing of a refused one is kept, not even its first digit. */
export function NumberSetting({
  value,
  onValid,
  ...field
}: NumberProps & { value: number | undefined; onValid: (value: number | undefined) => void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const commit = committing(() => {
    const number = readNumber(typed ?? '', field.bounds);
    if (typed === undefined || (number === undefined && !(field.optional && typed.trim() === ''))) return;
    setTyped(undefined);
    if (number !== value) onValid(number);
  });
  return (
    <span {...commit}>
      <NumberField {...field} value={typed ?? `${value ?? ''}`} onChange={setTyped} />
    </span>
  );
}
