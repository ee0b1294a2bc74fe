import { openDialog, type ScreenFeature } from '../frame';
import { Rulings } from './rulings';
import { Tables } from './tables';

declare module '../frame/dialogs' {
  interface Dialogs {
    tables: { table?: string; isAdding?: true };
    rulings: object;
  }
}

export const tablesScreen: ScreenFeature = {
  commands: [
    {
      title: 'Tables: browse, paste in, edit',
      run: (store) => openDialog(store, { name: 'tables' }),
      keys: ['T'],
    },
    {
      title: 'Import or add your own tables',
      run: (store) => openDialog(store, { name: 'tables', isAdding: true }),
    },
    { title: 'Rulings, stand-ins and switches', run: (store) => openDialog(store, { name: 'rulings' }) },
  ],
  dialogs: { tables: Tables, rulings: Rulings },
};
