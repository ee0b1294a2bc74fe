import { chromium } from '@playwright/test';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { startServer } from '../../src/server/server';
import { launchOptions } from '../support/chromium';
import { EMPTY } from './campaigns';

const PATIENCE = 300_000;

export const savedToDisk = (page) => page.waitForSelector('footer button:text-is("Saved to disk")');

/** Restores a file as a referee does. The dialog closes once it is stored. */
export async function restore(page, file) {
  await page.setInputFiles('#restore-file', file);
  await page.click('dialog button:text-is("Restore and merge")');
  await page.waitForSelector('dialog', { state: 'detached' });
}

/** Serves files on the loopback address, as a static host does. */
export async function serveStatic(files, port = 0) {
  const server = createServer(sirv(files, { maxAge: 0 })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => server.close().closeAllConnections() };
}

/**
 * Starts headless Chromium at 1366×768 with a heap of 1 GB, and gives its blank page.
 * The profile is on disk, since a private window keeps IndexedDB in memory.
 */
export async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    args: [...launchOptions.args, '--js-flags=--max-old-space-size=1024'],
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-write'],
  });
  context.setDefaultTimeout(PATIENCE);
  return context.pages()[0];
}

async function visit(page, origin) {
  const devtools = await page.context().newCDPSession(page);
  // A kept profile would go on with the last run's build.
  await devtools.send('Storage.clearDataForOrigin', {
    origin,
    storageTypes: 'service_workers,cache_storage',
  });
  await page.goto(origin);
  await page.waitForSelector('[role=log]');
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
}

/**
 * Builds the page for production. Each campaign then gets a folder with a browser's profile and a data folder.
 * Those in `kept` serve the next run too.
 */
export async function openSite(kept?) {
  const folder = kept ?? mkdtempSync(join(tmpdir(), 'referee-bench-'));
  const files = join(folder, 'site');
  mkdirSync(folder, { recursive: true });
  await build({ logLevel: 'error', build: { outDir: files, emptyOutDir: true } });

  /** Gives the paths of a campaign's backups, which are written the first time that they are wanted. */
  function backupsOf({ name, backups }) {
    const list = join(folder, `${name}.backups.json`);
    if (!existsSync(list)) {
      const paths = [];
      for (const text of backups()) {
        paths.push(join(folder, `${name}.${paths.length + 1}.json`));
        writeFileSync(paths.at(-1), text);
      }
      writeFileSync(list, JSON.stringify(paths));
    }
    return JSON.parse(readFileSync(list, 'utf8'));
  }

  /** Starts the server and the browser of the campaign that lives in `home`. */
  async function open(home, isStatic) {
    const [data, portFile] = [join(home, 'data'), join(home, 'port')];
    mkdirSync(home, { recursive: true });
    // A browser's storage belongs to the port.
    const port = existsSync(portFile) ? Number(readFileSync(portFile, 'utf8')) : 0;
    const server = await (isStatic
      ? serveStatic(files, port)
      : startServer({ port, site: files, data, report: console.warn }));
    writeFileSync(portFile, `${server.port}`);
    const page = await launch(join(home, 'profile')).catch(async (error) => {
      await server.close();
      throw error;
    });
    const close = () => page.context().close().finally(server.close);
    await visit(page, `http://127.0.0.1:${server.port}`);
    await server.tidied;
    if (!isStatic) await savedToDisk(page);
    return { page, data, close };
  }

  /** A campaign is restored through the page, and its browser is then started afresh, as on a game night. */
  async function homeOf(campaign) {
    const home = join(folder, `${campaign.name}${campaign.isStatic ? ', static' : ''}`);
    const isWhole = join(home, 'whole');
    if (existsSync(isWhole)) return home;
    rmSync(home, { recursive: true, force: true });
    const { page, close } = await open(home, true);
    try {
      for (const file of backupsOf(campaign)) await restore(page, file);
      await page.reload();
      await page.waitForSelector('article');
    } finally {
      await close();
    }
    // The server takes the place of the static host only now, so that it makes no dated copy before each file.
    if (!campaign.isStatic) await (await open(home, false)).close();
    writeFileSync(isWhole, '');
    return home;
  }

  const dataFolders = new Map();
  return {
    folder,
    files,
    backupsOf,
    /** Gives the data folder behind a page. */
    dataOf: (page) => dataFolders.get(page),
    /**
     * Gives `work` a page for each campaign of `campaigns.ts`, each with a browser and a server of its own.
     * They are copies, so that what one part plays does not slow the next.
     */
    async withCampaigns(campaigns, work) {
      const [copies, opened] = [mkdtempSync(join(folder, 'copies-')), []];
      try {
        for (const [index, campaign] of campaigns.entries())
          if (campaign.name !== EMPTY.name)
            cpSync(await homeOf(campaign), join(copies, `${index}`), { recursive: true });
        for (const [index, { isStatic }] of campaigns.entries())
          opened.push(await open(join(copies, `${index}`), isStatic));
        for (const { page, data } of opened) dataFolders.set(page, data);
        await work(...opened.map(({ page }) => page));
      } finally {
        for (const { close } of opened) await close();
        rmSync(copies, { recursive: true, force: true });
      }
    },
    close() {
      if (!kept) rmSync(folder, { recursive: true, force: true });
    },
  };
}
