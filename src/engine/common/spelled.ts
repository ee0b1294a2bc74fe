const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Returns a count as a word, or undefined if it is over twelve. */
export const spelled = (count: number): string | undefined => NUMBERS[count];
