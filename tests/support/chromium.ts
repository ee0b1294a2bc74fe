import { onPath } from './on-path';

const executablePath =
  process.env.CHROMIUM_PATH || onPath('chromium', 'chromium-browser', 'google-chrome', 'chrome');

/** CHROMIUM_PATH, then PATH, then Chrome where it usually installs on Windows and macOS. */
export const launchOptions = {
  ...(executablePath ? { executablePath } : { channel: 'chrome' }),
  args: ['--disable-background-networking', '--disable-component-update', '--no-pings'],
};
