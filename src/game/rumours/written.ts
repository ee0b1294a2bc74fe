import { quotesIn, plainWords } from '../../import/pages/blocks';
import { rumoursIn, type WrittenRumour } from '../../import/pages/rumours';
import { aloudOf, fieldOf, oncePer, type Page } from '../binder';
import { likeness, type World } from '../core';
import type { Told } from './state';

// These functions list the rumours that the referee wrote on a page, and say which have been told.

export interface PageRumour extends WrittenRumour {
  /** The rumour is the page itself, and not one of its lines. */
  isWholePage?: true;
}

export const isMarkedFalse = (page: Page): boolean =>
  /^(false|no|untrue|lie)\b/i.test(fieldOf(page, 'truth') ?? fieldOf(page, 'true') ?? '') ||
  /^(true|yes)$/i.test(fieldOf(page, 'false') ?? '');

/** Returns a page's rumours. A rumour's page tells its quoted text, or with no such text and no lines its name. */
const rumoursOn = oncePer((page: Page): PageRumour[] => {
  const lines = rumoursIn(page.body);
  if (page.kind !== 'rumour') return lines;
  const markdown = aloudOf(page) ? quotesIn(page.body).join(' ') : lines.length === 0 && page.name;
  const whole: PageRumour[] = markdown
    ? [{ markdown, text: aloudOf(page) ?? plainWords(markdown), isTrue: true, isWholePage: true }]
    : [];
  return [...whole, ...lines].map((rumour) => ({ ...rumour, isTrue: rumour.isTrue && !isMarkedFalse(page) }));
});

/** Two wordings that share at least this much are taken for the same rumour. */
const ALIKE = 0.55;

/** Returns the words of a page's other rumours that could be mistaken for this one, once it is reworded or gone. */
export const lookalikesOf = (page: Page, { text }: PageRumour): string[] =>
  rumoursOn(page).flatMap((other) =>
    other.text !== text && likeness(other.text, text) >= ALIKE ? other.text : [],
  );

/** Finds the rumour that was told, among those that its page has now. */
function rumourMeant(
  rumours: PageRumour[],
  { text, isWholePage, lookalikes = [] }: Told,
): PageRumour | undefined {
  const same = rumours.find((rumour) => rumour.text === text || (isWholePage && rumour.isWholePage));
  if (same) return same;
  const [best] = rumours
    .map((rumour) => ({ rumour, score: likeness(rumour.text, text) }))
    .filter(
      ({ rumour, score }) =>
        score >= ALIKE && lookalikes.every((other) => likeness(rumour.text, other) < score),
    )
    .sort((a, b) => b.score - a.score);
  return best?.rumour;
}

/** Returns each of a page's rumours with the times that it was told, oldest first. */
export function tellingsOn(world: World, page: Page): (PageRumour & { told: Told[] })[] {
  const rumours = rumoursOn(page);
  const tellings = (world.rumours.told.get(page.id) ?? []).map((told) => ({
    told,
    meant: rumourMeant(rumours, told)?.text,
  }));
  return rumours.map((rumour) => ({
    ...rumour,
    told: tellings.flatMap(({ told, meant }) => (meant === rumour.text ? told : [])),
  }));
}
