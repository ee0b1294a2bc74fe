export { isLookPath, LOOK, rollAppearance, rollTagged, wordsOfRow } from './appearance';
export { allEffects, effectOf, magicIn, plainName } from './effects';
export { rollItem, rollItemOfKind, rollWatchedItems, watchForItems, type Item } from './item';
