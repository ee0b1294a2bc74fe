import { PAGE_KINDS } from '../../game/binder';
import { asCommand, openDialog, type ScreenFeature } from '../frame';
import { Binder } from './binder';
import { addPictureAction, OPEN_FOLDER, SAVE_VAULT } from './files/actions';
import { HandoutPictures } from './files/stored-picture';
import { LinkedText } from './linked-text';
import { NewPageDialog } from './new-page-dialog';
import { PageView } from './page-view';
import { PricesDialog, TakingDialog } from './place-dialogs';
import { PlaceRows } from './place-rows';
import { placeStateActions } from './place-state';

export const binderScreen: ScreenFeature = {
  tab: {
    id: 'binder',
    name: 'Binder',
    holds: 'your pages, and the people and places that you remember',
    position: 5,
    isWide: true,
    View: Binder,
  },
  pages: { page: PageView },
  commands: [
    {
      title: 'Binder: New page',
      keywords: `write ${PAGE_KINDS.join(' ')}`,
      run: (store) => openDialog(store, { name: 'newPage' }),
    },
    { ...asCommand('Binder', SAVE_VAULT), keywords: 'export vault markdown' },
    { ...asCommand('Binder', OPEN_FOLDER), keywords: 'import pages' },
  ],
  binderActions: () => [OPEN_FOLDER, SAVE_VAULT],
  pageActions: ({ view }, page) => [addPictureAction(page), ...placeStateActions(view, page)],
  dialogs: { newPage: NewPageDialog, prices: PricesDialog, taking: TakingDialog },
  slots: { body: HandoutPictures, pageRows: PlaceRows, noteWords: LinkedText },
};
