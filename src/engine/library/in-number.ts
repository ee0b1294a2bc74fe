/** Settles each "(one/several)" in a text for a count, so that "(it hangs/they hang)" suits any group. */
export const inNumber = (text: string, count: number): string =>
  text.replace(/\(([^()/]*)\/([^()/]*)\)/g, count === 1 ? '$1' : '$2');
