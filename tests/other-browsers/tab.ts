// What a referee does on the page, in either browser. Controls are found by role, with Testing Library.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { PATIENCE, type Driver } from './driver';

const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js'),
  'utf8',
);

/** A script that gives a list of elements. */
export type Query = string;

/** The elements of a role, within the first that `scope` gives. */
export function byRole(role: string, name?: string | RegExp, scope: Query = '[document.body]'): Query {
  const named = name instanceof RegExp ? name : JSON.stringify(name);
  return `${scope}.slice(0, 1).flatMap((scope) => TestingLibraryDom.queryAllByRole(scope, '${role}', { name: ${named} }))`;
}
export const region = (name: string) => byRole('region', name);
export const button = (name: string | RegExp, scope?: Query) => byRole('button', name, scope);
export const byCss = (selector: string): Query =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})]`;

/** Runs in the page. It counts the saves that the screen announces to other tabs, and keeps what goes wrong. */
function watch() {
  const seen = { saves: 0, errors: [], channel: new BroadcastChannel('referee-screen') };
  seen.channel.onmessage = () => seen.saves++;
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(`${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => seen.errors.push(`Blocked ${blockedURI}`));
  Object.assign(window, { seen });
}

/** Runs in the page. WebKit would ask where to save a file, in a window that WebDriver cannot reach. */
function catchDownloads() {
  const blobs = new Map<string, Blob>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob: Blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    Object.assign(window, { downloaded: blobs.get(this.href) });
  };
}

/** Runs in the page. */
function pick(list: HTMLSelectElement, label: string) {
  [...list.options].find((option) => option.label === label).selected = true;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

export class Tab {
  constructor(readonly driver: Driver) {}

  /** Loads the page, or loads it again. */
  async visit(url: string) {
    await this.expectNoErrors();
    await this.driver.visit(url);
    await this.attach();
    await this.first(region('Result'));
  }

  /** Gives the loaded page the scripts that the other methods rely on. */
  private attach() {
    return this.driver.run(`void (() => { (${watch})(); (${catchDownloads})(); ${TESTING_LIBRARY}\n})()`);
  }

  async openPlayersWindow() {
    const players = new Tab(await this.driver.openWindow(await this.first(button('Players’ window'))));
    // A script fails if it is sent while the new window is still going to its address.
    const isOpen = async () => expect(await players.driver.run('document.title')).toMatch(/^Players/);
    await expect(isOpen).toPass(PATIENCE);
    await players.attach();
    return players;
  }

  async restore(file: string) {
    await this.driver.chooseFile(await this.first(byCss('#restore-file')), file);
    await this.press(button('Restore and merge'));
    await this.expectText(byRole('alert')).toContain('is merged');
    await this.click(button('Dismiss'));
  }

  /** Picks an option of a list by its words. The list that drops down is not part of the page, so it is not clicked. */
  async select(list: Query, label: string) {
    await this.driver.run(`(${pick})(${await this.first(list)}, ${JSON.stringify(label)})`);
  }

  async expectNoErrors() {
    expect(await this.driver.run('window.seen?.errors ?? []')).toEqual([]);
  }

  /** An assertion that waits for an expression in the page to come right. */
  expect = (expression: string) =>
    expect.poll(() => this.driver.run(expression), { ...PATIENCE, message: expression });

  expectText = (query: Query) => this.expect(`${query}.map((one) => one.textContent).join('\\n')`);

  texts = (query: Query) => this.driver.run<string[]>(`${query}.map((one) => one.textContent)`);

  has = (query: Query) => this.driver.run<boolean>(`${query}.length > 0`);

  /** Waits until the first is there and enabled. */
  async first(query: Query) {
    await this.expect(`${query}.slice(0, 1).some((one) => !one.disabled)`).toBe(true);
    return `${query}[0]`;
  }

  click = async (query: Query) => this.driver.click(await this.first(query));

  /** Opens the More menu within `scope`, and gives one of its items. */
  async more(scope: Query, name: string, role = 'menuitem') {
    await this.click(button('More', scope));
    return byRole(role, name);
  }

  /** Does something, and waits until it is stored. */
  async stored(act: () => Promise<unknown>) {
    const before = await this.driver.run<number>('seen.saves');
    await act();
    await this.expect('seen.saves').toBeGreaterThan(before);
  }

  press = (query: Query) => this.stored(() => this.click(query));

  /** Types over whatever the box holds, and presses Enter. */
  async enter(box: Query, text: string) {
    await this.click(box);
    await this.driver.run('document.activeElement.select()');

    await this.driver.type(text);
    await this.stored(() => this.driver.press('Enter'));
  }

  async download(query: Query) {
    await this.click(query);
    await this.expect(`'downloaded' in window`).toBe(true);
    return this.driver.run<string>('downloaded.text().finally(() => delete window.downloaded)');
  }
}
