export { binderFeature } from './feature';
export { creatureOfPage, readCount, statBlockOf, talks, writtenCreature } from './figures';
export { addPage, changePage, deletePage, newPage, pageToChange, putPage, setFields } from './moves';
export {
  aloudOf,
  dungeonOf,
  fieldOf,
  oncePer,
  PAGE_KINDS,
  pageOfRecord,
  plainTextOf,
  summaryOf,
  type Mention,
  type Page,
  type PageKind,
  type PageRecord,
  type Remembered,
  type Spot,
} from './page';
export {
  pageNamed,
  pageOfDungeon,
  pagesByName,
  pagesOf,
  pageWithId,
  viewApart,
  writtenPage,
  writtenPages,
} from './pages';
export { pageLinked, pagesToLink, whatNames } from './linking';
export { faultInName } from './names';
export {
  closureOf,
  holderOf,
  percentWords,
  placeKeyOf,
  placeRemarks,
  placeStateOf,
  priceChangesAt,
  priceFactorAt,
  withRemarks,
} from './place-state';
export { type Closure } from './state';
export { bodyWithoutRows, proseOf, proseShown } from './prose';
export {
  changeDisplay,
  closePlace,
  closingFact,
  logChange,
  PRICE_CHANGE,
  pricesFact,
  setPrices,
} from './place-moves';
export { canBeClosed, hasPrices, isSettlement } from './place-types';
export { bringBackPage, keepLinks, renamePage } from './renaming';
export { bodyInBox, typeOnPage, writeFields, type Typed } from './typing';
export { addText, keepText, rivalTexts, takeText } from './versions';
export { areaOf, isInArea, placeOf, placesAround, readSpot, spotOf, writtenSpot } from './spots';
export { openPages, type OpenedFiles } from './opening-files';
export {
  addPictures,
  bringBackPicture,
  pictureNamed,
  picturesByKey,
  unshownPictures,
  type PictureFile,
} from './pictures';
export { aboutPage, findPages, readAhead } from './search';
export { pagesAt, pagesAtSpot, putAt, showOnArrival, spotWords } from './places';
export {
  getsPage,
  pasteCreatures,
  planCreaturePages,
  type CreatureChoices,
  type PlannedPage,
} from './paste-creatures';
