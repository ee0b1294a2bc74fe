export { DICE } from './dice';
export { logFeature } from './feature';
export { addNote, isNote, rewriteNote } from './notes';
export { quietWords } from './quiet';
export { isMatch } from './search';
