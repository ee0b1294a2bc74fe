// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { App } from '../../src/app/app';
import { StoreContext } from '../../src/store/context';
import { openTab } from '../support/tab';

const panel = (name) => within(screen.getByRole('region', { name }));
const articles = () => within(screen.getByRole('log', { name: 'Session log' })).queryAllByRole('article');

beforeEach(async () => {
  vi.stubGlobal('matchMedia', () =>
    Object.assign(new EventTarget(), { matches: false, addEventListener() {} }),
  );
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      postMessage() {}
    },
  );
  render(
    <StoreContext value={(await openTab()).store}>
      <App />
    </StoreContext>,
  );
});

afterEach(cleanup);

test.each(['Lair treasure', 'Dungeon', 'City ward', 'Marsh travel', 'Weather'])(
  'Roll in %s adds one entry to the log',
  async (name) => {
    await userEvent.click(panel(name).getByRole('button', { name: 'Roll' }));
    await waitFor(() => expect(articles()).toHaveLength(1));
    expect(
      await panel('Result').findByRole('button', { name: 'More' }, { timeout: 20_000 }),
    ).toBeInTheDocument();
  },
);

test.each(['0', '', 'abc', '2.5', '100'])(
  'a level of “%s” gets a message beside the field, and no roll',
  async (value) => {
    const level = panel('Dungeon').getByLabelText('Level');
    await userEvent.clear(level);
    if (value) await userEvent.type(level, value);
    await userEvent.click(panel('Dungeon').getByRole('button', { name: 'Roll' }));
    expect(level).toHaveAccessibleDescription('Enter a whole number from 1 to 99.');
    // Rolls land in order, so once this one has, the other would have.
    await userEvent.click(panel('Weather').getByRole('button', { name: 'Roll' }));
    await waitFor(() => expect(articles()[0]).toHaveTextContent('Weather'));
    expect(articles()).toHaveLength(1);
  },
);
