import { readPdf } from '../browser/pdf';
import { LONG_SESSION, ONE_SESSION } from './campaigns';
import { figure } from './figures';

/** The browser's own print to a PDF, of a session of 100 entries and of one ten times as long. */
export async function paper(site) {
  const pageTimes = [];
  for (const campaign of [ONE_SESSION, LONG_SESSION])
    await site.withCampaigns([campaign], async (page) => {
      const start = performance.now();
      const pdf = await page.pdf({ format: 'A4' });
      const took = performance.now() - start;
      const { numPages } = await readPdf(pdf);
      figure(`${campaign.name}: Print, ${numPages} pages`, took / 1000, 's');
      pageTimes.push(took / numPages);
    });
  figure('  a page of the longer, against the shorter', pageTimes[1] / pageTimes[0], 'times', { most: 1.5 });
}
