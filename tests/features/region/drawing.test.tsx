// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { seenRegion } from '../../../src/engine/region/seen';
import { windowPointOf } from '../../../src/features/region/drawing/geometry';
import { letter } from '../../../src/features/region/drawing/lettering';
import { RegionMap } from '../../../src/features/region/drawing/region-map';
import { sheetsOf } from '../../../src/features/region/drawing/sheets';
import { drawn, hexes, rolled } from '../../support/regions';

vi.mock('../../../src/features/region/drawing/lettering', { spy: true });
vi.mock('../../../src/features/region/drawing/sheets', { spy: true });
afterEach(cleanup);

const region = drawn(['mmfo', 'm.fo', 'mmao', 'mmao']);

function show(props) {
  render(<RegionMap name="Marshes" region={region} {...props} />);
  const target = screen.getByRole('application', { name: 'Marshes' });
  target.getBoundingClientRect = () => ({ x: 40, y: 10, width: 900, height: 400 });
  return (hex, keys) => {
    const { x, y } = windowPointOf(target, hex);
    return { target, ...(keys && { keys }), coords: { clientX: x + 9, clientY: y - 9 } };
  };
}

test('a click gives the hex under it, and nothing in a hole', async () => {
  const onHex = vi.fn();
  const at = show({ onHex });
  await userEvent.pointer([at([3, 2], '[MouseLeft]'), at([2, 2], '[MouseLeft]')]);
  expect(onHex.mock.calls).toEqual([[[3, 2], { shiftKey: false }]]);
});

test('arrows ask for the next hex, over a hole, and Enter chooses the selected one', async () => {
  const [onHex, onArrow] = [vi.fn(), vi.fn()];
  show({ onHex, onArrow, selected: [1, 2] });
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}{ArrowDown}{ArrowLeft}{Enter}');
  expect(onArrow.mock.calls.flat()).toEqual(hexes('0302 0103 0102'));
  expect(onHex.mock.calls[0][0]).toEqual([1, 2]);
});

test('a drag is traced as it goes, and is one stroke with no gaps', async () => {
  const [onStroke, onHex, user] = [vi.fn(), vi.fn(), userEvent.setup()];
  const at = show({ onStroke, onHex });
  await user.pointer([at([1, 1], '[MouseLeft>]'), at([1, 4])]);
  expect(document.querySelector('[data-trace]')).not.toBeNull();
  expect(onStroke).not.toHaveBeenCalled();
  await user.pointer(at([1, 4], '[/MouseLeft]'));
  expect(onStroke.mock.calls).toEqual([[hexes('0101 0102 0103 0104')]]);
  expect(document.querySelector('[data-trace]')).toBeNull();
  expect(onHex).not.toHaveBeenCalled();
});

test('Escape abandons a drag', async () => {
  const [onStroke, user] = [vi.fn(), userEvent.setup()];
  const at = show({ onStroke });
  await user.pointer([at([1, 1], '[MouseLeft>]'), at([1, 4])]);
  await user.keyboard('{Escape}');
  await user.pointer(at([1, 4], '[/MouseLeft]'));
  expect(onStroke).not.toHaveBeenCalled();
});

test('the party, the selection, pins and places change without the ground being drawn again', () => {
  const { rerender } = render(<RegionMap name="Marshes" region={region} />);
  sheetsOf.mockClear();
  const pins = [{ id: 'a', hex: [1, 1], kind: 'lair', name: 'Trolls' }];
  rerender(
    <RegionMap
      name="Marshes"
      region={{ ...region, city: [3, 3] }}
      party={[1, 2]}
      selected={[1, 3]}
      pins={pins}
    />,
  );
  expect(screen.getByText('Trolls')).toBeTruthy();
  expect(sheetsOf).not.toHaveBeenCalled();
  rerender(<RegionMap name="Marshes" region={drawn(['f'])} />);
  expect(sheetsOf).toHaveBeenCalledOnce();
});

test('a move of the party letters again only the name that is in its way', () => {
  const withParty = (party) => {
    const places = [1, 4, 7].map((x) => ({ id: `${x}`, hex: [x, 2], kind: 'village', name: `Weir ${x}` }));
    return <RegionMap name="Marshes" region={{ ...wide, places }} pins={[]} party={party} />;
  };
  const wide = drawn(Array(4).fill('mmmmmmmm'));
  const heightOf = (name) => Number(screen.getByText(name).getAttribute('y'));
  const { rerender } = render(withParty([8, 4]));
  const before = heightOf('Weir 4');
  letter.mockClear();
  rerender(withParty([4, 2]));
  expect(letter.mock.calls.flatMap(([names]) => names.map(({ name }) => name))).toEqual(['Weir 4']);
  expect(heightOf('Weir 4')).toBeGreaterThan(before);
});

test('the largest map takes far fewer elements than it has hexes', () => {
  const markup = renderToStaticMarkup(
    <RegionMap name="Marshes" region={rolled(1, { columns: 99, rows: 99 })} legend />,
  );
  expect(markup.match(/<\w/g).length).toBeLessThan(1500);
  expect(markup).not.toMatch(/NaN|undefined/);
});

test('the players’ drawing, frame and legend are the same whatever they have not seen', () => {
  const [small, large] = [drawn(['mf']), drawn(['mfoo', 'hhll'], { city: [3, 2] })].map((whole) =>
    renderToStaticMarkup(
      <RegionMap name="Marshes" region={seenRegion(whole, hexes('0101 0201'), [])} legend />,
    ),
  );
  expect(large).toBe(small);
  expect(small).toContain('Forest');
});

test('a name stays text, paper has no colour, and an empty map is drawn', () => {
  const pins = [{ id: 'a', hex: [9, 9], kind: 'camp', name: '<b>Saan</b>' }];
  const markup = renderToStaticMarkup(
    <RegionMap name="Marshes" region={rolled(1)} pins={pins} look="paper" legend />,
  );
  expect(markup).toContain('&lt;b&gt;Saan');
  expect(markup.match(/#[\da-f]{3,}/g).filter((ink) => !/^#(..?)\1\1$/.test(ink))).toEqual([]);
  expect(renderToStaticMarkup(<RegionMap name="Marshes" region={drawn([])} legend />)).not.toMatch(
    /NaN|Infinity/,
  );
});
