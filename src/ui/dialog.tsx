import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { IconButton } from './button';

interface Props {
  title: string;
  onClose: () => void;
  /** `full` fills the window, and leaves scrolling to its children. */
  size?: 'narrow' | 'wide' | 'full';
  footer?: ReactNode;
  /** Takes files that are dropped on it. */
  onFiles?: (files: File[]) => unknown;
  children: ReactNode;
}

/** Content that must stay usable while a dialog is open. It is rendered inside, as the page becomes inert. */
export const AboveDialog = createContext<ReactNode>(undefined);

const SIZES = { narrow: 'w-[34rem]', wide: 'w-[52rem]', full: 'h-full w-[76rem]' };

/**
 * Calls `onClose` once for each press of Escape while the dialog is the innermost. The key is kept from the
 * browser, which on a second press would close every open dialog, whatever is unsaved in them.
 */
function useEscape(ref: RefObject<HTMLDialogElement | null>, onClose: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    const focused = document.activeElement;
    const innermost = focused?.closest('dialog') ?? [...document.querySelectorAll('dialog[open]')].at(-1);
    if (innermost !== ref.current) return;
    // The browser spends the key on emptying a search box.
    const isSearching = focused instanceof HTMLInputElement && focused.type === 'search' && focused.value;
    if (isSearching) return;
    event.preventDefault();
    if (!event.repeat) onClose();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

export function Dialog({ title, onClose, size = 'narrow', footer, onFiles, children }: Props): ReactElement {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Close the dialog before it is removed, so that the browser restores the previous focus.
    return () => dialog?.close();
  }, []);
  useEscape(ref, onClose);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      className={`border-rule bg-paper text-ink m-auto max-h-[calc(100dvh-2rem)] max-w-[calc(100vw-1rem)] flex-col rounded-sm border shadow-2xl backdrop:bg-black/50 open:flex ${SIZES[size]}`}
      onDragOver={(event) => onFiles && event.preventDefault()}
      onDrop={(event) => {
        if (!onFiles || event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        event.stopPropagation();
        onFiles([...event.dataTransfer.files]);
      }}
      onCancel={(event) => {
        // A phone's Back cancels a dialog. A file picker's and an inner dialog's `cancel` arrive here too.
        if (event.target !== ref.current || ref.current.querySelector('dialog')) return;
        event.preventDefault();
        onClose();
      }}
      // A second Back closes the dialogs even if `cancel` was prevented, so reopen them, the outermost first.
      onClose={() =>
        document.querySelectorAll<HTMLDialogElement>('dialog:not([open])').forEach((one) => one.showModal())
      }
    >
      <div className="border-rule flex items-center justify-between gap-2 border-b px-4 py-2">
        <h2 id={id} className="min-w-0 font-serif text-xl font-semibold wrap-anywhere">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div
        className={`relative min-h-0 grow overflow-auto p-4 ${size === 'full' ? 'flex flex-col gap-4 md:flex-row' : ''}`}
      >
        {children}
      </div>
      {footer && <div className="row border-rule justify-end border-t px-4 py-2">{footer}</div>}
      {use(AboveDialog)}
    </dialog>
  );
}
