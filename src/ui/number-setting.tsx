import { useState, type ReactElement } from 'react';
import { committing } from './commit';
import { NumberField, type NumberProps } from './fields';
import { readNumber } from './numbers';

/** A number field that commits on Enter, Escape or blur, so no part of an invalid number is ever saved. */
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
