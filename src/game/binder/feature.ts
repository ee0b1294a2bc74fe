import type * as z from 'zod/mini';
import type { Feature, MoveContext, Notice, View } from '../core';
import { pageSchema, type Mention, type Page, type Remembered } from './page';
import { pagePictureSchema } from './pictures';
import { BINDER_FACTS, type BinderState } from './state';

declare module '../core/extensions' {
  interface World {
    binder: BinderState;
  }
  interface FactKinds extends Readonly<typeof BINDER_FACTS> {}
  interface CampaignEntityKinds {
    page: z.infer<typeof pageSchema>;
    picture: z.infer<typeof pagePictureSchema>;
  }
  interface SelectionKinds {
    page: { id: string };
  }
}

declare module '../core/feature' {
  interface Feature {
    /** Lists what the feature has rolled and remembers, each of which has a page in the binder. */
    remembered?: (view: View) => Remembered[];
    /** Lists the feature's texts that have links in them, so that a page can say what names it. */
    mentions?: (view: View) => Mention[];
    /** Runs when a page has been changed. A new page has no `before`, and a deleted one no `after`. */
    afterPageChange?: (context: MoveContext, before: Page | undefined, after: Page | undefined) => void;
    /** Returns what the referee should be told of the pages that files have just made or changed. */
    remarkOnOpened?: (view: View, pages: Page[]) => Notice | undefined;
    /** Lists the lines of a page's body, counted from 0, that the feature shows as rows and not as prose. */
    linesInRows?: (view: View, page: Page) => number[];
  }
}

export const binderFeature: Feature = {
  version: 2,
  initialState: () => ({ binder: { placeChanges: new Map() } }),
  facts: BINDER_FACTS,
  campaignEntities: { page: pageSchema, picture: pagePictureSchema },
  pictureOf: (entity) => (entity.is === 'picture' && !entity.isErased ? entity.id : undefined),
};
