// WebKitGTK has no headless mode, so it runs on a virtual display, with a temporary home folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { PATIENCE } from './driver';

/** Where the first row of the list of printers is, in pixels from the dialog's top left corner. */
const FIRST_PRINTER = '100 85';

/** Leaves “Print to File” as the only printer, so that no test can print on real paper. */
async function offerOnlyPrintToFile(config: string) {
  for (const toolkit of ['gtk-3.0', 'gtk-4.0']) {
    await mkdir(join(config, toolkit));
    await writeFile(join(config, toolkit, 'settings.ini'), '[Settings]\ngtk-print-backends=file\n');
  }
}

/** Runs a command on a display of its own. */
export async function startDesktop(command: string) {
  const home = await mkdtemp(join(tmpdir(), 'referee-screen-webkit-'));
  await offerOnlyPrintToFile(home);
  const env = {
    ...process.env,
    LANGUAGE: 'en',
    HOME: home,
    XDG_CONFIG_HOME: home,
    XAUTHORITY: join(home, 'Xauthority'),
  };
  const options = ['-a', '-f', env.XAUTHORITY, '-s', '-screen 0 1600x1000x24'];
  // Detached, so that the display, the command and the browser are one group, and end together.
  const group = spawn(
    'xvfb-run',
    [...options, 'sh', '-c', `echo $DISPLAY; exec ${command} >/dev/null 2>&1`],
    {
      cwd: home,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const kill = () => process.kill(-group.pid);
  process.once('exit', kill);
  const DISPLAY = String(await once(group.stdout, 'data')).trim();
  const xdotool = (words: string) =>
    promisify(execFile)('xdotool', words.split(' '), { env: { ...env, DISPLAY }, timeout: PATIENCE.timeout });

  return {
    /** Prints as a person would, with Ctrl+P and GTK's print dialog, and gives the PDF. */
    async print() {
      const file = join(home, 'output.pdf');
      // With no window manager, keys go to the window under the pointer.
      await xdotool('mousemove 5 400 key ctrl+p');
      const dialog = (await xdotool('search --sync --onlyvisible --name ^Print$')).stdout.trim();
      // The list of printers fills a moment after the dialog opens, so this is repeated until the dialog is gone.
      await expect(async () => {
        await xdotool(`mousemove --window ${dialog} ${FIRST_PRINTER} click 1 key alt+p`).catch(
          () => undefined,
        );
        await expect(xdotool('search --onlyvisible --name ^Print$')).rejects.toThrow();
      }).toPass({ ...PATIENCE, intervals: [500] });
      await expect(async () => expect(await readFile(file, 'latin1')).toContain('%%EOF')).toPass(PATIENCE);
      return readFile(file).finally(() => rm(file));
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
