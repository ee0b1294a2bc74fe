import { DEFAULT_PARTY, DEFAULT_SWITCHES } from '../../engine/common';
import { createDice } from '../../engine/dice';
import { rollWeather } from '../../engine/weather';
import type { Desk, Move } from '../desk';
import type { Campaign } from '../records/schemas';

// Giving play a campaign and a session. The page needs these to open; the rest of sessions.ts comes with its dialog.

export function blankCampaign(desk: Desk, id: string, name: string, session: string): Campaign {
  const { move, charisma, outsiders, weapons, guide } = DEFAULT_PARTY;
  // There is always weather, and the first morning's needs no entry.
  const firstWeather = rollWeather(desk.library, createDice(id)).row;
  const party = { move, charisma, outsiders, weapons, guide };
  return {
    id,
    name,
    created: desk.occasion.now,
    session,
    firstWeather,
    ...party,
    ...DEFAULT_SWITCHES,
    pinned: [],
    stamps: {},
  };
}

export const FIRST_CAMPAIGN = 'My campaign';

export function startCampaign(desk: Desk, name: string): void {
  const [id, session] = [desk.newId(), desk.newId()];
  const first = { id: session, campaign: id, name: 'Session 1', created: desk.occasion.now, stamps: {} };
  // Written with no stamps: that is how a campaign that nobody has touched is known.
  desk.write('sessions', session, undefined, first);
  desk.write('campaigns', id, undefined, blankCampaign(desk, id, name, session));
  Object.assign(desk.outcome, { opens: id, isFinal: true });
}

export const playOn =
  (session: string): Move =>
  (desk) => {
    desk.put('campaigns', { ...desk.campaign, session });
    desk.did(`playing on in ${desk.get('sessions', session)?.name}`);
  };
