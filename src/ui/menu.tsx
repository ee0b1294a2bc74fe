import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Fragment, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Button } from './button';

export interface MenuItem {
  label: string;
  title?: string;
  /** An item that has this is a switch, and shows a tick while it is on. */
  isOn?: boolean;
  isDisabled?: boolean;
  shortcut?: string;
  onChoose: () => unknown;
}

interface Props {
  label: string;
  /** A rule is drawn between one group and the next. */
  groups: MenuItem[][];
}

function Item({ label, title, isOn, isDisabled, shortcut, onChoose }: MenuItem): ReactElement {
  const Kind = isOn === undefined ? Dropdown.Item : Dropdown.CheckboxItem;
  return (
    <Kind
      className="menu-item"
      title={title}
      disabled={isDisabled}
      onSelect={onChoose}
      {...(isOn !== undefined && { checked: isOn })}
    >
      <span className="truncate">{label}</span>
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </Kind>
  );
}

/** A button that opens a menu. Choosing an item, Escape or a click elsewhere closes the menu. */
export function Menu({ label, groups }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  // The menu closes first, so that an item can move the focus, or open a dialog that later gives it back.
  const choose = ({ onChoose }: MenuItem): void => {
    flushSync(() => setOpen(false));
    trigger.current?.focus();
    onChoose();
  };
  return (
    <Dropdown.Root modal={false} open={isOpen} onOpenChange={setOpen}>
      <Dropdown.Trigger asChild>
        <Button ref={trigger} look="plain" className="text-faint opens-menu">
          {label}
        </Button>
      </Dropdown.Trigger>
      {isOpen && (
        <Dropdown.Portal container={document.querySelector('main')}>
          <Dropdown.Content
            loop
            align="end"
            collisionPadding={8}
            className="card z-30 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(26rem,90vw)] overflow-y-auto p-1 shadow-lg outline-none"
            onEscapeKeyDown={() => trigger.current?.focus()}
            onCloseAutoFocus={(event) => event.preventDefault()}
          >
            {groups
              .filter((items) => items.length > 0)
              .map((items, group) => (
                <Fragment key={group}>
                  {group > 0 && <Dropdown.Separator className="bg-rule my-1 h-px" />}
                  {items.map((item, index) => (
                    <Item key={index} {...item} onChoose={() => choose(item)} />
                  ))}
                </Fragment>
              ))}
          </Dropdown.Content>
        </Dropdown.Portal>
      )}
    </Dropdown.Root>
  );
}
