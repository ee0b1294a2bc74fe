import { linksIn, nameKey } from '../../import/pages/links';
import { dungeonOf, pageNamed, pagesOf, pageToChange, placesAround, writtenSpot, type Page } from '../binder';
import { revealing, roll, type EntryId, type Move, type MoveContext, type View } from '../core';
import { LEVEL } from '../dungeon';
import { newsFrom, tellNews } from '../news';
import { whyNoTalk } from '../people';
import { pinId } from '../region';
import { HOARD } from '../treasure';
import { earshotOf, isToldThere } from './earshot';
import { leadsIn } from './leads';
import { RUMOUR, WRITTEN_RUMOUR, type Tellable } from './rumour';
import { lookalikesOf, tellingsOn, type PageRumour } from './written';

// These moves have a speaker tell a rumour.

/** Limits the written rumours to choose among, because the roll stores them all. */
const MOST_WRITTEN = 30;

/** Returns the key of the pin that a place has on the marsh map, or would have once it is put there. */
function pinKeyOf(view: View, place: Page): string | undefined {
  const pinned = [place, ...placesAround(view, place)].find(
    (page) => dungeonOf(page) ?? writtenSpot(page)?.hex ?? page.remembered?.spot?.hex,
  );
  if (pinned?.remembered && !dungeonOf(pinned)) return pinned.id.replace(pinId(''), '');
  return (pinned && dungeonOf(pinned)) ?? (pinned ?? place).id;
}

/** A rumour is about the places that its words link to, and the place on whose page it is. It gives away no lair. */
function tellable(view: View, page: Page, rumour: PageRumour): Tellable {
  const { markdown, text, isTrue, isWholePage } = rumour;
  const named = [page, ...linksIn(markdown).flatMap(({ name }) => pageNamed(view, name) ?? [])];
  const pins = named.flatMap((place) => (place.kind === 'place' && pinKeyOf(view, place)) || []);
  const lookalikes = lookalikesOf(page, rumour);
  return { text, isTrue, isWholePage, lookalikes, page: page.id, name: page.name, pins: [...new Set(pins)] };
}

/** Returns the untold rumours that a speaker can tell. Those that are told only here come first. */
function untoldRumours(context: MoveContext, teller: string, id?: string, metIn?: EntryId): Tellable[] {
  const isTheirOwn = (page: Page): boolean =>
    page.kind === 'person' && (page.id === id || nameKey(page.name) === nameKey(teller));
  const untold = pagesOf(context).flatMap((page) =>
    tellingsOn(context.world, page).flatMap((rumour) =>
      rumour.told.length > 0 || isTheirOwn(page) ? [] : { page, rumour },
    ),
  );
  if (untold.length === 0) return [];
  const earshot = earshotOf(context, id, metIn);
  const isLocal = (page: Page): number => Number(page.kind === 'rumour' && page.fields.has('at'));
  return untold
    .filter(({ page }) => isToldThere(context, page, earshot))
    .sort((a, b) => isLocal(b.page) - isLocal(a.page))
    .slice(0, MOST_WRITTEN)
    .map(({ page, rumour }) => tellable(context, page, rumour));
}

/**
 * Tells fresh news, or a written rumour that is untold, or else rolls one. `id` is the teller, who is never its subject, and
 * `metIn` is the entry to reveal.
 */
export const tellRumour =
  (teller: string, id?: string, metIn?: EntryId): Move =>
  (context) => {
    const refusal = id && whyNoTalk(context, id, metIn === undefined ? undefined : context.entry(metIn));
    if (refusal) return context.tell(refusal);
    const news = newsFrom(context, teller, id);
    if (news) return tellNews(news, teller, revealing(context, metIn))(context);
    const [rumours, extras] = [
      untoldRumours(context, teller, id, metIn),
      { facts: revealing(context, metIn) },
    ];
    if (rumours.length > 0) return roll(WRITTEN_RUMOUR, { teller, speaker: id, rumours }, extras)(context);
    const subjects = leadsIn(context, earshotOf(context, id, metIn), id);
    if (subjects.length > 0) return roll(RUMOUR, { teller, subjects }, extras)(context);
    const [type = ''] = context.library.treasureTypes.keys();
    context.tell(
      'There is nothing in this campaign yet for a rumour to point at. Roll something, and ask again.',
      { label: 'Roll a dungeon', move: roll(LEVEL, { level: 1, rooms: 10 }) },
      { label: 'Roll a hoard', move: roll(HOARD, { type }) },
    );
  };

/** Has the party hear a page's rumour, wherever it is and with no speaker. One that is untold comes first. */
export const tellNow =
  (id: string): Move =>
  (context) => {
    const page = pageToChange(context, id);
    const all = tellingsOn(context.world, page);
    const untold = all.filter(({ told }) => told.length === 0);
    const rumours = (untold.length > 0 ? untold : all)
      .slice(0, MOST_WRITTEN)
      .map((rumour) => tellable(context, page, rumour));
    if (rumours.length > 0) roll(WRITTEN_RUMOUR, { rumours })(context);
  };
