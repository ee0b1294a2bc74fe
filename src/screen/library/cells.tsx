import { useState, type ReactElement } from 'react';
import { LIMITS } from '../../engine/common';
import { NumberField, TextBox, type NumberProps } from '../../ui/fields';
import { readNumber } from '../../ui/numbers';

// Fields that pass on every keystroke, so that what is typed is always what is checked and saved.

interface CellProps {
  label: string;
  value: string;
  isBad?: boolean;
  onType: (text: string) => void;
}

/** Shows what was typed rather than its tidied form until it is left, and longer if it could not be read. */
export function OddsCell({ label, value, isBad, onType }: CellProps): ReactElement {
  const [typed, setTyped] = useState<{ text: string; isLeft?: true }>();
  const type = (text: string): void => {
    setTyped({ text });
    onType(text);
  };
  return (
    <TextBox
      className="border-rule min-h-6 w-20"
      label={label}
      aria-invalid={isBad}
      value={typed && !(typed.isLeft && value) ? typed.text : value}
      onChange={type}
      onBlur={() => setTyped(typed && { ...typed, isLeft: true })}
    />
  );
}

/** It is as tall as its words: an unseen copy of them sets its height. */
export function WordsCell({
  label,
  value,
  isBad,
  autoFocus,
  onType,
}: CellProps & { autoFocus?: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const shown = (typed ?? value).slice(0, LIMITS.rowText);
  const type = (text: string): void => {
    setTyped(text);
    onType(text);
  };
  const box = 'input border-rule min-h-6 py-px whitespace-pre-wrap wrap-anywhere';
  return (
    <span className="relative w-16 grow">
      <span
        aria-hidden
        data-words={`${shown} `}
        className={`${box} invisible block before:content-[attr(data-words)]`}
      />
      <textarea
        className={`${box} absolute inset-0 size-full resize-none overflow-hidden`}
        aria-label={label}
        aria-invalid={isBad}
        autoFocus={autoFocus}
        spellCheck={false}
        value={shown}
        onChange={({ target }) => type(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        onBlur={() => setTyped(undefined)}
      />
    </span>
  );
}

interface NumberCellProps extends NumberProps {
  value: number | undefined;
  onType: (value: number | undefined) => void;
}

/** What is no number within bounds is passed on as NaN, which holds up saving. */
export function NumberCell({ value, onType, ...field }: NumberCellProps): ReactElement {
  const [typed, setTyped] = useState<{ text: string; read: number | undefined }>();
  const type = (text: string): void => {
    const read = field.optional && text.trim() === '' ? undefined : (readNumber(text, field.bounds) ?? NaN);
    setTyped({ text, read });
    onType(read);
  };
  const given = Number.isNaN(value) ? '?' : `${value ?? ''}`;
  return (
    <NumberField
      {...field}
      value={typed && Object.is(typed.read, value) ? typed.text : given}
      onChange={type}
    />
  );
}

interface LabelledProps {
  label: string;
  value: string | undefined;
  /** Of the label, which holds the field. */
  className?: string;
  onType: (text: string | undefined) => void;
}

/** Words that may be left out. */
export const LabelledCell = ({ label, value = '', className = '', onType }: LabelledProps): ReactElement => (
  <label className={`inline-flex items-center gap-1.5 text-sm whitespace-nowrap ${className}`}>
    {label}
    <input
      className="input w-0 grow"
      autoComplete="off"
      value={value}
      onChange={({ target }) => onType(target.value || undefined)}
    />
  </label>
);
