import { changePage } from '../../src/game/binder/moves';
import { withBody } from '../../src/import/pages/front-matter';

/** Returns a move that replaces a page's body and keeps its fields. */
export const writePage = (id: string, body: string) => changePage(id, (text) => withBody(text, body));
