import { expect, test } from 'vitest';
import { ROLLERS } from '../../src/engine/rollers';
import { definitionOf } from '../../src/game/moves';
import { ROLLING } from '../../src/game/moves/rollings';

test.each(ROLLING.map((definition) => [definition.name ?? definition.roller, definition]))(
  'a stored entry of %s finds the roller and the definition that made it',
  (move, definition) => {
    expect(definition.run).toBe(ROLLERS[definition.roller]);
    for (const part of ['retell', 'settle', 'outlives', 'isIncidental', 'isFixed'])
      expect(definitionOf({ move })[part]).toBe(definition[part]);
  },
);
