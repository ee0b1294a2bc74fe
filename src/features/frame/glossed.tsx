import type { ReactNode } from 'react';
import { glossaryOf } from '../../engine/library';
import { memo } from '../../game/core';
import { useLibrary } from '../../store/context';

const glossaryFor = memo(glossaryOf);

const UNDERLINED = 'decoration-edge cursor-help underline decoration-dotted decoration-1 underline-offset-3';

/** Draws a text so that each of the sources' terms in it is explained on hover. It is not for the referee's notes. */
export function Glossed({ children = '' }: { children?: string }): ReactNode {
  return glossaryFor(useLibrary())(children).map(({ text, gloss, isCommon }, index) =>
    gloss ? (
      <span key={index} title={gloss} className={isCommon ? undefined : UNDERLINED}>
        {text}
      </span>
    ) : (
      text
    ),
  );
}
