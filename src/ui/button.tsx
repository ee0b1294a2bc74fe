import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'button'> {
  /** The button's style, as class names from controls.css. */
  look?: 'main' | 'plain' | 'small' | 'small plain';
}

export const Button = ({ look, className = '', ...rest }: Props): ReactElement => (
  <button type="button" className={`button ${look ?? ''} ${className}`} {...rest} />
);

/**
 * Shows a button's shortcut key. CSS draws it, so that it is not part of the button's name or text. While letters
 * and digits go to a box of orders, a hint is hidden unless it `isAlwaysShown`.
 */
export const KeyHint = ({ of, isAlwaysShown }: { of: string; isAlwaysShown?: boolean }): ReactElement => (
  <span
    aria-hidden
    className={`key-hint ${isAlwaysShown ? '' : 'in-data-takes-orders:invisible'}`}
    data-key={of}
  />
);

const ICONS = {
  again: 'M13 8a5 5 0 1 1-1.7-3.8M12 1.5v3H9',
  die: 'M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5M5.3 5.5h.4M7.8 8h.4M10.3 10.5h.4',
  close: 'm4 4 8 8M12 4l-8 8',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
};

/** A button that shows only an icon. `label` is its accessible name and tooltip. */
export const IconButton = ({
  icon,
  label,
  ...rest
}: Props & { icon: keyof typeof ICONS; label: string }): ReactElement => (
  <Button look="small plain" aria-label={label} title={label} {...rest}>
    <svg
      viewBox="0 0 16 16"
      className="-mx-1 size-4 fill-none stroke-current stroke-[1.4]"
      strokeLinecap="round"
      aria-hidden
    >
      <path d={ICONS[icon]} />
    </svg>
  </Button>
);
