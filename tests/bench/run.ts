import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { backup } from './backup';
import { binder } from './binder';
import { disk } from './disk';
import { benchEngine } from './engine';
import { markdownTable } from './figures';
import { firstVisit } from './first-visit';
import { ready, tabs } from './opening';
import { paper } from './paper';
import { paste } from './paste';
import { dungeon, finder, marsh } from './places';
import { age, click } from './rolls';
import { search } from './search';
import { openSite } from './site';

// npm run bench -- [part…] [--keep folder]
// With no part named, all run. `--keep` leaves the campaigns in a folder, so that the next run need not make them again.

/** Each of these asks the site for pages with some campaigns open, and reports figures. */
const IN_BROWSER = {
  click,
  dungeon,
  tabs,
  age,
  search,
  'first-visit': firstVisit,
  ready,
  disk,
  backup,
  marsh,
  finder,
  binder,
  paste,
  paper,
};
const PARTS = ['engine', ...Object.keys(IN_BROWSER)];
const { values, positionals } = parseArgs({ options: { keep: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part “${unknown}”. The parts are ${PARTS.join(', ')}.`);
const chosen = positionals.length > 0 ? positionals : PARTS;

const load = loadavg()[0].toFixed(1);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${load}\n`);
if (chosen.includes('engine')) benchEngine();
const inBrowser = chosen.filter((part) => part !== 'engine');
if (inBrowser.length > 0) {
  const site = await openSite(values.keep);
  try {
    // A part that fails does not cost the others their figures.
    for (const part of inBrowser)
      await IN_BROWSER[part](site).catch((error) => {
        console.error(`The part “${part}” failed.`, error);
        process.exitCode = 1;
      });
  } finally {
    site.close();
  }
}
console.log(`\n${markdownTable()}\n\nThe run took ${Math.round(process.uptime())} seconds.`);
process.exit();
