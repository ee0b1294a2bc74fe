import type { ReactNode } from 'react';
import { glossaryOf } from '../../engine/library';
import { memo } from '../../game/core';
import { useLibrary } from '../../store/context';
import { Term } from '../../ui/term';

const glossaryFor = memo(glossaryOf);

/**
 * Draws a text so that each of the sources' terms in it opens its explanation. A common one, such as AC, is not
 * underlined and has only a title. It is not for the referee's notes. `Term` explains any other word.
 */
export function Glossed({ children = '' }: { children?: string }): ReactNode {
  return glossaryFor(useLibrary())(children).map(({ text, gloss, isCommon }, index) =>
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
