import { heldIn } from '../../game/core';
import { meetPerson } from '../../game/fight';
import { isAtLarge, personPage } from '../../game/people';
import type { ScreenFeature } from '../frame';

export const townScreen: ScreenFeature = {
  entryActions: ({ view }, entry) =>
    heldIn(entry, 'visitor').map(({ person }) => {
      const page = personPage(view, person);
      return (
        page &&
        isAtLarge(view.world, page.record) && {
          label: `Meet ${page.name}`,
          title: 'Let the visitor in, and roll a reaction',
          prominence: 'main',
          run: (store) => store.play(meetPerson(person)),
        }
      );
    }),
};
