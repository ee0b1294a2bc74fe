import { placeRemarks, plainTextOf } from '../../game/binder';
import { capital, isKnownToPlayers } from '../../game/core';
import { seenVillage } from '../../game/players';
import { pageOfVillage, rolledVillage, villageDirectory, villageName, villagePin } from '../../game/villages';
import { directoryTotals } from '../city';
import type { Sheet, Totals } from '../frame';

/** Makes a village's printed directory. The players' version has only what they have seen of it. */
export const villageSheet =
  (id: string): Sheet =>
  (view, forPlayers) => {
    const [pin, village] = [villagePin(view, id), rolledVillage(view, id)];
    if (!pin || !village || (forPlayers && !isKnownToPlayers(view.world, village.entry)))
      return { title: 'A village', sections: [] };
    const known = forPlayers ? seenVillage(view, pin) : villageDirectory(view, pin);
    const { buildings, people } = directoryTotals(known)(view, forPlayers);
    const secrets: Totals = [
      ['Page', plainTextOf(pageOfVillage(view, pin)?.text)],
      ['People', `${village.about}.`],
      ['Trouble', village.trouble ?? ''],
    ];
    const now = capital(placeRemarks(view, pin.page ?? id, forPlayers).join('; '));
    const about: Totals = [['', village.look ?? ''], ['Now', now], ...(forPlayers ? [] : secrets)];
    return {
      title: villageName(pin),
      sections: [
        [`The ${pin.kind}`, about.filter(([, text]) => text)],
        ['Buildings', buildings],
        ['People', people],
      ],
    };
  };
