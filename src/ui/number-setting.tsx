import { useState, type ReactElement } from 'react';
import { NumberField, type NumberProps } from './fields';
import { readNumber } from './numbers';

/** A number that takes effect as soon as what is typed is valid. */
export function NumberSetting({
  value,
  onValid,
  ...field
}: NumberProps & { value: number | undefined; onValid: (value: number | undefined) => void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isValid = (text: string): boolean =>
    readNumber(text, field.bounds) !== undefined || (field.optional === true && text.trim() === '');
  const change = (text: string): void => {
    setTyped(text);
    if (isValid(text)) onValid(readNumber(text, field.bounds));
  };
  return (
    <span onBlur={() => typed !== undefined && isValid(typed) && setTyped(undefined)}>
      <NumberField {...field} value={typed ?? `${value ?? ''}`} onChange={change} />
    </span>
  );
}
