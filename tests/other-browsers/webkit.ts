import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { onPath } from '../support/on-path';
import { WINDOW, type Driver, type Key } from './driver';

/** As the WebDriver standard numbers them. */
const KEYS: Record<Key, string> = {
  Enter: '\uE007',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** WebKit takes a quicker second click on one spot for a double click, which some buttons ignore. */
const DOUBLE_CLICK_TIME = 500;

/** Runs in the page. */
function middleOf(element: Element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** WebKitGTK's own MiniBrowser, on a display of its own, through the WebDriver server at `port`. */
export async function startWebKit(port: number): Promise<Driver> {
  if (!onPath('WebKitWebDriver') || !onPath('xvfb-run'))
    throw new Error('WebKit was not found. Install webkit2gtk-driver, xvfb and xauth.');
  // Detached, so that the display, the server and the browser are one group, and end together.
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1600x1000x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => process.kill(-server.pid);
  process.once('exit', stop);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('/status')).toPass({ timeout: 60_000 });
  const { sessionId } = await send('/session', { capabilities: {} });
  const command = (path: string, body?: object) => send(`/session/${sessionId}/${path}`, body);
  const run = (expression: string) => command('execute/sync', { script: `return ${expression}`, args: [] });
  const find = async (element: string) => `element/${Object.values(await run(element))[0]}`;
  const type = (text: string) => {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  let lastClicked = '';
  // The standard's own click command refuses a part of a drawing as “not interactable”.
  const click = async (element: string) => {
    const { x, y } = await run(`(${middleOf})(${element})`);
    if (lastClicked === `${x} ${y}`) await setTimeout(DOUBLE_CLICK_TIME);
    lastClicked = `${x} ${y}`;
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };
  await command('window/rect', WINDOW);
  return {
    visit: (url) => command('url', { url }),
    run,
    click,
    type,
    press: (key) => type(KEYS[key]),
    chooseFile: async (element, text) => command(`${await find(element)}/value`, { text }),
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
    quit: () =>
      send(`/session/${sessionId}`, undefined, 'DELETE').finally(() => {
        process.off('exit', stop);
        stop();
      }),
  };
}
