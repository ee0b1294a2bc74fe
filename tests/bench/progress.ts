/**
 * Notes the text of a progress indicator in the frames that are drawn, from the page's next load. Gives a function
 * that counts the different texts. It looks only ten times a second, so that it adds no work to speak of.
 */
export async function watchProgress(page, selector) {
  await page.addInitScript(`{
    window.progressTexts = new Set();
    setInterval(() => requestAnimationFrame(() => {
      const text = document.querySelector(${JSON.stringify(selector)})?.textContent;
      if (text) progressTexts.add(text);
    }), 100);
  }`);
  return () => page.evaluate('progressTexts.size');
}
