import { launch, type ElementHandle } from 'puppeteer-core';
import { onPath } from '../support/on-path';
import { WINDOW, type Driver } from './driver';

export async function startFirefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const find = (element: string) => page.evaluateHandle(element) as Promise<ElementHandle<HTMLInputElement>>;
  return {
    visit: (url) => page.goto(url),
    run: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: async (element) => (await find(element)).click(),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    chooseFile: async (element, path) => (await find(element)).uploadFile(path),
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}
