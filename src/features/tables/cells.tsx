import { useState, type ReactElement } from 'react';
import { LIMITS } from '../../engine/common';
import { NumberField, TextBox, type NumberProps } from '../../ui/fields';
import { readNumber } from '../../ui/numbers';
import { ProseBox } from '../../ui/prose-box';

// These fields report every keystroke, so that what is typed is always what is checked and saved.

interface CellProps {
  label: string;
  value: string;
  onType: (text: string) => void;
}

/**
 * A field for a row's range or chance. It shows the text as typed until it loses focus, and then the tidied
 * value. Text that could not be parsed stays as typed.
 */
export function OddsCell({ label, value, isBad, onType }: CellProps & { isBad?: boolean }): ReactElement {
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

/** A field for a row's text, which grows to fit. */
export function WordsCell({
  label,
  value,
  autoFocus,
  onType,
  onLeave,
}: CellProps & { autoFocus?: boolean; onLeave: () => void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const shown = (typed ?? value).slice(0, LIMITS.rowText);
  const type = (text: string): void => {
    setTyped(text);
    onType(text);
  };
  return (
    <ProseBox
      className="border-rule min-h-6 w-16 grow py-px!"
      label={label}
      autoFocus={autoFocus}
      spellCheck={false}
      value={shown}
      onChange={type}
      // Every keystroke is reported already, so Enter has nothing left to commit.
      onEnter={() => undefined}
      onBlur={() => {
        setTyped(undefined);
        onLeave();
      }}
    />
  );
}

interface NumberCellProps extends NumberProps {
  value: number | undefined;
  onType: (value: number | undefined) => void;
}

/** A number field that reports invalid or out-of-bounds text as NaN, which blocks saving. */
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
  /** Classes for the label element, which wraps the field. */
  className?: string;
  onType: (text: string | undefined) => void;
}

/** A labelled field for optional text. It reports empty text as undefined. */
export const LabelledCell = ({ label, value = '', className = '', onType }: LabelledProps): ReactElement => (
  <label className={`inline-flex items-center gap-1.5 text-sm whitespace-nowrap ${className}`}>
    {label}
    <ProseBox
      isOneLine
      className="w-0 grow"
      label={label}
      value={value}
      onChange={(text) => onType(text || undefined)}
    />
  </label>
);
