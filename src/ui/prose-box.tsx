import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';

export interface ProseProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'value'> {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** Enter calls this and Shift+Enter makes a new line. Without it, Enter makes a new line. */
  onEnter?: () => void;
  /** The text wraps but holds no line breaks. No key makes one, and a pasted one becomes a space. */
  isOneLine?: boolean;
}

/**
 * A field for prose, whose label is for screen readers alone. It grows to fit, because an invisible copy of the
 * text sets its height: WebKitGTK has no `field-sizing`. A `max-h-` class stops the growth, and it then scrolls.
 */
export function ProseBox({
  label,
  value,
  onChange,
  onEnter,
  isOneLine,
  onKeyDown,
  className = '',
  style,
  ...rest
}: ProseProps): ReactElement {
  const onKey = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const isEnter = event.key === 'Enter';
    // Whatever closes the box on Enter must not hear of one that only makes a line.
    if (isEnter && !isOneLine && (event.shiftKey || !onEnter)) return event.stopPropagation();
    onKeyDown?.(event);
    if (!isEnter || event.defaultPrevented) return;
    event.preventDefault();
    onEnter?.();
  };
  return (
    <span
      className={`input has-aria-invalid:border-accent relative flex py-[3px] whitespace-pre-wrap wrap-anywhere ${className}`}
      style={style}
    >
      <span
        aria-hidden
        data-words={`${value || (rest.placeholder ?? '')} `}
        className="invisible overflow-hidden before:content-[attr(data-words)]"
      />
      <textarea
        className="absolute -inset-px size-[calc(100%+2px)] resize-none rounded-[inherit] border border-transparent p-[inherit] [scrollbar-width:none]"
        aria-label={label}
        dir="auto"
        value={value}
        onChange={({ target }) => onChange(isOneLine ? target.value.replace(/\s*\n\s*/g, ' ') : target.value)}
        onKeyDown={onKey}
        {...rest}
      />
    </span>
  );
}
