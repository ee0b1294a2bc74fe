import type { ComponentProps, ReactElement } from 'react';

/** A form that calls `onSend` on submit instead of navigating. */
export const Form = ({
  onSend,
  ...rest
}: ComponentProps<'form'> & { onSend: () => unknown }): ReactElement => (
  <form
    {...rest}
    onSubmit={(event) => {
      event.preventDefault();
      onSend();
    }}
  />
);
