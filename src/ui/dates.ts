export const date = (when: number): string =>
  new Date(when).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

export const dateAndTime = (when: number): string =>
  `${date(when)}, ${new Date(when).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
