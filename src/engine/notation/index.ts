export { facesFor, totalOf } from './faces';
export { isDice, NotationError, parseDice, type Notation } from './notation';
export { oddsOf, suitsTable } from './odds';
export { openStream, throwDie, throwFaces, throwTotal, type Stream } from './stream';
export { readTyped } from './typed';
