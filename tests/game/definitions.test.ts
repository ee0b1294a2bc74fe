import { expect, test } from 'vitest';
import { definitionOf } from '../../src/game/moves';
import { ROLLING } from '../../src/game/moves/rollings';

test.each(ROLLING.map((definition) => [definition.name ?? definition.roller, definition]))(
  'a stored entry of %s finds the definition that made it',
  (move, definition) => {
    for (const part of ['currentDisplay', 'settle', 'outlives', 'isIncidental', 'isFixed'])
      expect(definitionOf({ move })[part]).toBe(definition[part]);
  },
);
