import type { Page } from '@playwright/test';
import { extractText, getDocumentProxy } from 'unpdf';

// PDF.js names the global `Iterator` as it loads, and Node 20 has only its prototype.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

export const readPdf = (bytes: Buffer) => getDocumentProxy(new Uint8Array(bytes));

/** What the browser would print now. Text is in lower case, since some of it is set in capitals. */
export async function printed(page: Page) {
  const pdf = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  const pages = (await extractText(pdf)).text.map((text) =>
    text.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase(),
  );
  return { pages, text: pages.join(' '), width, height };
}
