import { launch, type ElementHandle, type Page } from 'puppeteer-core';
import { onPath } from '../support/on-path';
import { WINDOW, type Browser, type Driver } from './driver';

/** Firefox's flags for a pointer that is fine (2) and can hover (4). */
const MOUSE = 2 | 4;

function driverOf(page: Page): Driver {
  page.setDefaultTimeout(120_000);
  const find = (element: string) => page.evaluateHandle(element) as Promise<ElementHandle<HTMLInputElement>>;
  const click = async (element: string) => (await find(element)).click();
  return {
    visit: (url) => page.goto(url),
    run: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click,
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    chooseFile: async (element, path) => (await find(element)).uploadFile(path),
    async openWindow(element) {
      const opening = new Promise<Page>((resolve) => page.once('popup', resolve));
      await click(element);
      const opened = await opening;
      await opened.setViewport(WINDOW);
      return driverOf(opened);
    },

    print: async () => Buffer.from(await page.pdf({ format: 'A4' })),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}

export async function startFirefox(): Promise<Browser> {
  const executablePath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    // Without a window Firefox finds no mouse, and the page would take the look that it has on a touch screen.
    extraPrefsFirefox: { 'ui.primaryPointerCapabilities': MOUSE, 'ui.allPointerCapabilities': MOUSE },
    timeout: 120_000,
  });
  return { driver: driverOf(await browser.newPage()), quit: () => browser.close() };
}
