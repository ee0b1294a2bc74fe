// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { withOpened } from '../../../src/engine/dungeon/plan';
import { seenPlan } from '../../../src/engine/dungeon/seen';
import { DungeonMap } from '../../../src/features/dungeon/drawing/dungeon-map';
import { furnish } from '../../../src/features/dungeon/drawing/furniture';
import { PanZoom } from '../../../src/ui/pan-zoom';
import { library } from '../../support/library';
import { smallPlan as plan } from '../../support/plans';

afterEach(cleanup);

const room = (number) => screen.getByRole('button', { name: new RegExp(`^Room ${number}`) });

test('rooms are buttons with one tab stop, at the party, and arrows and Enter work them', async () => {
  const onRoom = vi.fn();
  render(<DungeonMap name="Level 1" plan={plan} party={2} rooms={[{ label: 'crypt' }]} onRoom={onRoom} />);
  await userEvent.tab();
  expect(document.activeElement).toBe(room(2));
  await userEvent.keyboard('{ArrowLeft}');
  expect(document.activeElement).toBe(room(3));
  await userEvent.keyboard('{ArrowUp}{Enter}');
  expect(document.activeElement.getAttribute('aria-label')).toBe('Room 1, crypt');
  expect(screen.getAllByRole('button').filter(({ tabIndex }) => tabIndex === 0)).toEqual([room(1)]);
  await userEvent.click(room(3));
  expect(onRoom.mock.calls).toEqual([[1], [3]]);
});

test('a drag across a room is not a click on it', async () => {
  const onRoom = vi.fn();
  render(
    <PanZoom>
      <DungeonMap name="Level 1" plan={plan} onRoom={onRoom} />
    </PanZoom>,
  );
  await screen.findByRole('group', { name: 'Level 1' });
  const press = (slip) =>
    userEvent.pointer([
      { keys: '[MouseLeft>]', target: room(1), coords: { clientX: 10, clientY: 10 } },
      { coords: { clientX: 10 + slip, clientY: 10 } },
      { keys: '[/MouseLeft]' },
    ]);
  await press(40);
  expect(onRoom).not.toHaveBeenCalled();
  await press(2);
  expect(onRoom.mock.calls).toEqual([[1]]);
});

test('moving the party changes only the two rooms concerned', () => {
  const map = (area) => (
    <DungeonMap name="Level 1" plan={plan} party={area} rooms={[{ furniture: 'beds' }]} onRoom={() => {}} />
  );
  const { container, rerender } = render(map(0));
  const observer = new MutationObserver(() => {});
  observer.observe(container, { subtree: true, attributes: true, childList: true });
  rerender(map(plan.areas.findIndex((area) => area.room === 2)));
  expect(new Set(observer.takeRecords().map(({ target }) => target.closest('[role=button]')))).toEqual(
    new Set([room(1), room(2)]),
  );
});

test('on paper it has no colour and no buttons, and its legend names only what is drawn', () => {
  const paper = (shown) =>
    renderToStaticMarkup(
      <DungeonMap name="Map" plan={shown} look="paper" legend rooms={[{ treasure: true, flooded: true }]} />,
    );
  expect(paper(plan)).toContain('Secret door');
  expect(paper(plan)).not.toMatch(/var\(|role="button"|"#(?!(\w)\1\1")/);
  expect(paper(seenPlan(plan, [0], []))).not.toMatch(/Secret|Stairs down/);
});

test('every kind of furniture in the rules can be drawn', () => {
  const kinds = Object.keys(library.rules('dressing').furniture);
  expect(kinds.filter((furniture) => furnish(plan.areas[2], { furniture }, []).length === 0)).toEqual([]);
});

test.each([
  ['a forced door', 2, 'Opened', 'Locked'],
  ['a secret door that is found', 3, 'Secret, found', 'Secret door'],
])('%s is drawn and named differently', (_, door, now, before) => {
  const opened = { ...plan, doors: withOpened(plan.doors, new Set([door])) };
  const drawn = (shown, legend = false) =>
    renderToStaticMarkup(<DungeonMap name="Map" plan={shown} look="paper" legend={legend} />);
  expect(drawn(opened)).not.toBe(drawn(plan));
  expect([drawn(plan, true).includes(now), drawn(opened, true).includes(before)]).toEqual([false, false]);
  expect(drawn(opened, true)).toContain(now);
});
