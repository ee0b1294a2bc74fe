import {
  useRef,
  useState,
  type KeyboardEvent,
  type FocusEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Complaint, TextBox } from './fields';
import { ProseBox } from './prose-box';

interface Props {
  /** The field's accessible name. */
  label: string;
  /** What the field starts with. */
  value: string;
  /** Saves the text, or returns an error message to reject it. */
  onCommit: (text: string) => string | undefined;
  className?: string;
  /** The field's width in characters. */
  width?: number;
  /** Renders a span that wraps with the surrounding text, which a real button cannot do. */
  inline?: boolean;
  /** The field wraps its text and grows. */
  isProse?: boolean;
  /** The field is there from the start, as when a menu has asked for it. */
  startsOpen?: boolean;
  onClose?: () => void;
  children?: ReactNode;
}

/** Text that turns into a field when clicked. Enter or blur commits the edit, and Escape discards it. */
export function InPlace({
  label,
  value,
  onCommit,
  className = '',
  width = 3,
  inline,
  isProse,
  startsOpen,
  onClose,
  children,
}: Props): ReactElement {
  const [draft, setDraft] = useState<{ text: string; fault?: string } | undefined>(
    startsOpen ? { text: value } : undefined,
  );
  // If the field was both opened and closed by keyboard, the focus returns to the button.
  const byKeys = useRef({ came: false, left: false });
  const refocus = (button: HTMLElement | null): void => {
    if (!button || !byKeys.current.came || !byKeys.current.left) return;
    byKeys.current.came = false;
    button.focus();
  };
  if (!draft && inline) {
    const open = (): void => setDraft({ text: value });
    return (
      <span
        role="button"
        tabIndex={0}
        aria-label={`${label}: ${value}`}
        title={`Change: ${label}`}
        className={`hover:bg-wash cursor-text rounded-sm ${className}`}
        onClick={open}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          event.stopPropagation();
          open();
        }}
      >
        {children}
      </span>
    );
  }
  if (!draft) {
    return (
      <button
        ref={refocus}
        type="button"
        title={`Change: ${label}`}
        className={`hover:bg-wash cursor-text rounded-sm text-left ${className}`}
        onClick={({ detail }) => {
          byKeys.current = { came: detail === 0, left: false };
          setDraft({ text: value });
        }}
      >
        <span className="sr-only">{label}: </span>
        {children}
      </button>
    );
  }
  const close = (): void => {
    setDraft(undefined);
    onClose?.();
  };
  const commit = (): void => {
    const fault = draft.text.trim() === value ? undefined : onCommit(draft.text.trim());
    if (fault) setDraft({ ...draft, fault });
    else close();
  };
  const field = {
    autoFocus: true,
    label,
    className: 'min-h-6 max-w-full',
    style: { width: `calc(${width}ch + 1rem)` },
    'aria-invalid': !!draft.fault,
    value: draft.text,
    onChange: (text: string) => setDraft({ text }),
    onFocus: ({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>) => target.select(),
    onBlur: () => (draft.fault ? close() : commit()),
    onKeyDown(event: KeyboardEvent) {
      byKeys.current.left = false;
      if (event.key === 'Enter') commit();
      else if (event.key === 'Escape') close();
      else return;
      byKeys.current.left = true;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return (
    <span className="relative inline-flex max-w-full">
      {isProse ? <ProseBox isOneLine {...field} /> : <TextBox {...field} />}
      {draft.fault && <Complaint>{draft.fault}</Complaint>}
    </span>
  );
}
