import {
  allLines,
  currentDisplay,
  holdsWords,
  searchable,
  type Display,
  type Entry,
  type View,
} from '../core';

const texts = new WeakMap<Display, string>();

function textOf(display: Display): string {
  let text = texts.get(display);
  if (text === undefined) {
    const parts: (string | undefined)[] = [display.place, display.headline];
    for (const line of allLines(display.lines))
      if (!line.absent) parts.push(line.label, line.text, line.detail, line.fate, line.note);
    texts.set(display, (text = searchable(parts.join(' '))));
  }
  return text;
}

/** Tests whether an entry's current display contains all the words of a search. */
export const isMatch = (view: View, entry: Entry, words: string[]): boolean =>
  holdsWords(textOf(currentDisplay(view, entry)), words);
