import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { onPath } from '../support/on-path';
import { startDesktop } from './desktop';
import { PATIENCE, WINDOW, type Browser, type Driver, type Key } from './driver';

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

/** Sends a WebDriver command, which is a POST if it has a body, and gives its value. */
type Command = (path: string, body?: object) => Promise<never>;

interface Session {
  command: Command;
  /** A session's commands go to one window at a time, and this is its handle. */
  current: string;
  print(): Promise<Buffer>;
}

async function driverOf(session: Session, handle: string): Promise<Driver> {
  const command: Command = async (path, body) => {
    if (session.current !== handle) await session.command('window', { handle });
    session.current = handle;
    return session.command(path, body);
  };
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
    async openWindow(element) {
      await click(element);
      await expect.poll(() => command('window/handles'), PATIENCE).toHaveLength(2);
      const handles: string[] = await command('window/handles');
      return driverOf(
        session,
        handles.find((other) => other !== handle),
      );
    },
    // This driver answers the standard's print command with “unknown command”.
    print: session.print,
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
  };
}

/** Starts WebKitGTK's own MiniBrowser, through a WebDriver server at `port`. */
export async function startWebKit(port: number): Promise<Browser> {
  if (!['WebKitWebDriver', 'xvfb-run', 'xdotool'].every((program) => onPath(program)))
    throw new Error('WebKit cannot be driven. Install webkit2gtk-driver, xvfb, xauth and xdotool.');
  const { print, stop } = await startDesktop(`WebKitWebDriver --port=${port}`);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('/status')).toPass({ ...PATIENCE, timeout: 60_000 });
  const { sessionId } = await send('/session', { capabilities: {} });
  const command: Command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  const current = await command('window');
  return {
    driver: await driverOf({ command, current, print }, current),
    quit: () => send(`/session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}
