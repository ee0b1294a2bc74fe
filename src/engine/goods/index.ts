export { isLookPath, LOOK, rollAppearance, rollTagged, wordsOfRow } from './appearance';
export { rollItem, rollItemOfKind, type Item } from './item';
