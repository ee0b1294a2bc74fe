import type { Page } from '@playwright/test';
import { extractText, getDocumentProxy } from 'unpdf';

// PDF.js names the global `Iterator` as it loads, and Node 20 has only its prototype.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

export const readPdf = (bytes: Buffer) => getDocumentProxy(new Uint8Array(bytes));

/** The margins at the top and foot of a page, in points. The page's number is in the lower one. */
const MARGINS = { top: 42, foot: 48 };

/** Returns each run of text on a page, with its size and its height above the foot, in points. */
async function runsOn(pdf: Awaited<ReturnType<typeof readPdf>>, number: number) {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  return items
    .filter(({ str }) => str?.trim())
    .map(({ str, height, transform }) => ({ text: str, size: height, y: transform[5] }))
    .filter(({ y }) => y > MARGINS.foot - 4);
}

/** What the browser would print now. Text is in lower case, since some of it is set in capitals. */
export async function printed(page: Page, format?: 'A4' | 'Letter') {
  const pdf = await readPdf(await page.pdf({ preferCSSPageSize: true, format }));
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  const pages = (await extractText(pdf)).text.map((text) =>
    text.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase(),
  );
  const runs = await Promise.all(pages.map((_, index) => runsOn(pdf, index + 1)));
  /** How far down each page its text reaches, from 0 to 1. */
  const filled = runs.map(
    (all) =>
      (height - MARGINS.top - Math.min(...all.map(({ y }) => y))) / (height - MARGINS.top - MARGINS.foot),
  );
  return { pages, text: pages.join(' '), width, height, runs, filled };
}
