import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((file) => existsSync(file));

const executablePath = process.env.CHROMIUM_PATH || onPath;

/** CHROMIUM_PATH, then PATH, then Chrome where it usually installs on Windows and macOS. */
export const launchOptions = {
  ...(executablePath ? { executablePath } : { channel: 'chrome' }),
  args: ['--disable-background-networking', '--disable-component-update', '--no-pings'],
};
