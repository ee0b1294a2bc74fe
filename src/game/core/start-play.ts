import type { Move, MoveContext } from './move-context';
import type { Campaign, CampaignId } from './schemas';

export function blankCampaign(context: MoveContext, id: string, name: string, session: string): Campaign {
  const fields = context.game.newCampaignFields(context.library, id);
  return { id, name, created: context.input.now, session, ...fields, stamps: {} };
}

export const FIRST_CAMPAIGN = 'My campaign';

export function startCampaign(context: MoveContext, name: string): void {
  const [id, session] = [context.newId(), context.newId()];
  const first = { id: session, campaign: id, name: 'Session 1', created: context.input.now, stamps: {} };
  // These are written without stamps, which is how an untouched campaign is recognised later.
  context.write('sessions', session, undefined, first);
  context.write('campaigns', id, undefined, blankCampaign(context, id, name, session));
  Object.assign(context.outcome, { opens: id, isFinal: true });
}

export const openCampaign =
  (campaign: CampaignId): Move =>
  (context) =>
    void (context.outcome.opens = campaign);

export const changeSettings =
  (label: string, change: Partial<Campaign>): Move =>
  (context) => {
    context.put('campaigns', { ...context.campaign, ...change });
    context.setUndoLabel(`the change to ${label}`);
  };
