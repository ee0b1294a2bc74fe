import type { ReactNode } from 'react';
import { magicIn } from '../../engine/goods';
import { glossaryOf, type Library, type Passage } from '../../engine/library';
import { memo } from '../../game/core';
import { useLibrary } from '../../store/context';
import { Term } from '../../ui/term';

const glossaryFor = memo(glossaryOf);

/** Splits a text at the spells and items that it names, and what lies between them at the glossary's terms. */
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
  /** The words that label the text or stand beside it. They tell the spell Light from any other light. */
  context?: string;
}

/**
 * Draws a text so that each spell, magic item and term of the sources in it opens its explanation. A common term,
 * such as AC, has only a title. It is not for the referee's notes, nor for the players. `Term` explains any word.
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
