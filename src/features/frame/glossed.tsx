import type { ReactNode } from 'react';
import { magicIn } from '../../engine/goods';
import { glossaryOf, type Library, type Passage } from '../../engine/library';
import { memo } from '../../game/core';
import { useLibrary } from '../../store/context';
import { Term } from '../../ui/term';

const glossaryFor = memo(glossaryOf);

/**
 * Splits a text into passages, and gives each spell, magic item and glossary term its explanation. Spells and
 * items are found first, and terms are looked for only in the text between them.
 */
function passagesOf(library: Library, text: string, context?: string): Passage[] {
  const split = glossaryFor(library);
  const mentions = magicIn(library, text, context);
  return [
    ...mentions.flatMap(({ start, end, effect }, index) => [
      ...split(text.slice(mentions[index - 1]?.end, start)),
      { text: text.slice(start, end), gloss: effect.text },
    ]),
    ...split(text.slice(mentions.at(-1)?.end)),
  ];
}

interface Props {
  children?: string;
  /** These words label the text or stand beside it. They help to decide whether "light" means the spell. */
  context?: string;
}

/**
 * Draws a text in which each spell, magic item and glossary term opens its explanation. A common term, such
 * as AC, gets only a tooltip. Use it for rolled text that the referee reads, and not for the referee's own
 * notes or for what the players see. To explain one word with a text of your own, use `Term`.
 */
export function Glossed({ children = '', context }: Props): ReactNode {
  return passagesOf(useLibrary(), children, context).map(({ text, gloss, isCommon }, index) =>
    isCommon ? (
      <span key={index} title={gloss}>
        {text}
      </span>
    ) : (
      <Term key={index} explanation={gloss}>
        {text}
      </Term>
    ),
  );
}
