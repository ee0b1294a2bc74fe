// @vitest-environment jsdom
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ItemView } from '../../../src/features/print/items';

test.each([
  [2, true],
  [40, false],
])('a brief entry of %i lines under a heading is kept in one column: %s', (count, isKept) => {
  const lines = Array(count).fill({ label: 'Leader', text: 'A warlock of level 2', lines: [] });
  const item = { time: 0, place: '', headline: '90 Saan', lines, heading: 'The marshes', isBrief: true };
  expect(renderToStaticMarkup(<ItemView item={item} above={false} />).includes('class="kept"')).toBe(isKept);
});
