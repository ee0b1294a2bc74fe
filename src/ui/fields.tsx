import {
  useId,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { committing } from './commit';
import { keepInView } from './keep-in-view';
import { askFor, readNumber, type Bounds } from './numbers';
import { ProseBox, type ProseProps } from './prose-box';

/** An error message that hangs below its field. Where the page can scroll, room is made for it. */
export const Complaint = ({ id, children }: { id?: string; children: string }): ReactElement => (
  <span
    key={children}
    ref={keepInView}
    id={id}
    role="alert"
    className="complaint card fault border-accent pointer-events-none absolute top-full left-0 z-10 mt-0.5 w-max max-w-72 px-1.5 py-0.5 shadow-sm"
  >
    {children}
  </span>
);

interface Labelled {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
}

const Label = ({ label, bare, htmlFor }: Labelled & { htmlFor: string }): ReactElement => (
  <label htmlFor={htmlFor} className={bare ? 'sr-only' : 'text-sm whitespace-nowrap'}>
    {label}
  </label>
);

export interface NumberProps extends Labelled {
  bounds: Bounds;
  /** It may be left empty. */
  optional?: boolean;
  autoFocus?: boolean;
}

/** A number field that keeps whatever is typed, and shows an error if that is not a number within bounds. */
export function NumberField({
  label,
  bare,
  bounds,
  optional,
  autoFocus,
  value,
  onChange,
}: NumberProps & { value: string; onChange: (typed: string) => void }): ReactElement {
  const id = useId();
  const isBad = readNumber(value, bounds) === undefined && !(optional && value.trim() === '');
  return (
    <span className="relative inline-flex items-center gap-1.5">
      <Label label={label} bare={bare} htmlFor={id} />
      <input
        id={id}
        className={`input text-center ${bounds.most > 999 ? 'w-16' : 'w-11'}`}
        inputMode={bounds.least < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        autoFocus={autoFocus}
        value={value}
        aria-invalid={isBad}
        aria-describedby={isBad ? `${id}-fault` : undefined}
        onChange={({ target }) => onChange(target.value)}
      />
      {isBad && <Complaint id={`${id}-fault`}>{askFor(bounds)}</Complaint>}
    </span>
  );
}

interface SelectProps<Value> extends Labelled {
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
  disabled?: boolean;
  className?: string;
}

export function Select<Value extends string | number>({
  label,
  bare,
  value,
  options,
  onChange,
  disabled,
  className = '',
}: SelectProps<Value>): ReactElement {
  const id = useId();
  return (
    <span className={`relative inline-flex max-w-full min-w-0 items-center gap-1.5 ${className}`}>
      <Label label={label} bare={bare} htmlFor={id} />
      <select
        id={id}
        className="input grow px-0.5"
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

interface CheckProps {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Check({ label, checked, onChange, disabled }: CheckProps): ReactElement {
  return (
    <label className="inline-flex min-h-7 cursor-pointer items-center gap-1.5 text-sm">
      <input
        type="checkbox"
        className="size-4 shrink-0"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className="min-w-0">{label}</span>
    </label>
  );
}

interface BoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

/** A field for text, whose label is for screen readers alone. */
export const TextBox = ({ label, onChange, className = '', ...rest }: BoxProps): ReactElement => (
  <input
    className={`input ${className}`}
    aria-label={label}
    autoComplete="off"
    dir="auto"
    onChange={({ target }) => onChange(target.value)}
    {...rest}
  />
);

interface Setting {
  value: string;
  onCommit: (value: string) => void;
}

/** Keeps what is typed in a field until `commit` hands it on. */
function useDraft({
  value,
  onCommit,
}: Setting): [text: string, type: (text: string) => void, commit: () => void] {
  const [draft, setDraft] = useState({ given: value, text: value });
  if (draft.given !== value) setDraft({ given: value, text: value });
  const commit = (): void => {
    if (draft.text.trim() !== value) onCommit(draft.text.trim());
    // Reset the draft, so that rejected text does not stay in the field as if it had been saved.
    setDraft({ given: value, text: value });
  };
  return [draft.text, (text) => setDraft({ given: value, text }), commit];
}

/** A text field that commits its text on Enter, Escape or blur, so that an edit is never lost. */
export function TextSetting({
  value,
  onCommit,
  ...rest
}: Setting & Omit<BoxProps, 'value' | 'onChange'>): ReactElement {
  const [text, type, commit] = useDraft({ value, onCommit });
  return <TextBox value={text} onChange={type} {...committing(commit)} {...rest} />;
}

/** A `TextSetting` for prose. It grows with its text, and Shift+Enter makes a new line. */
export function ProseSetting({
  value,
  onCommit,
  ...rest
}: Setting & Omit<ProseProps, 'onChange'>): ReactElement {
  const [text, type, commit] = useDraft({ value, onCommit });
  const onKeyDown = ({ key }: KeyboardEvent): unknown => key === 'Escape' && commit();
  return (
    <ProseBox value={text} onChange={type} onEnter={commit} onBlur={commit} onKeyDown={onKeyDown} {...rest} />
  );
}
