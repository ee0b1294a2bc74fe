import { DEFAULT_PARTY, DEFAULT_SWITCHES } from '../../engine/common';
import { createDice } from '../../engine/dice';
import { rollWeather } from '../../engine/weather';
import type { Move, MoveContext } from '../desk';
import type { Campaign } from '../records/schemas';

// Giving play a campaign and a session. The page needs these to open; the rest of sessions.ts comes with its dialog.

export function blankCampaign(context: MoveContext, id: string, name: string, session: string): Campaign {
  const { move, charisma, outsiders, weapons, guide } = DEFAULT_PARTY;
  // There is always weather, and the first morning's needs no entry.
  const firstWeather = rollWeather(context.library, createDice(id)).row;
  const party = { move, charisma, outsiders, weapons, guide };
  return {
    id,
    name,
    created: context.input.now,
    session,
    firstWeather,
    ...party,
    ...DEFAULT_SWITCHES,
    pinned: [],
    stamps: {},
  };
}

export const FIRST_CAMPAIGN = 'My campaign';

export function startCampaign(context: MoveContext, name: string): void {
  const [id, session] = [context.newId(), context.newId()];
  const first = { id: session, campaign: id, name: 'Session 1', created: context.input.now, stamps: {} };
  // Written with no stamps: that is how a campaign that nobody has touched is known.
  context.write('sessions', session, undefined, first);
  context.write('campaigns', id, undefined, blankCampaign(context, id, name, session));
  Object.assign(context.outcome, { opens: id, isFinal: true });
}

export const playOn =
  (session: string): Move =>
  (context) => {
    context.put('campaigns', { ...context.campaign, session });
    context.did(`playing on in ${context.get('sessions', session)?.name}`);
  };
