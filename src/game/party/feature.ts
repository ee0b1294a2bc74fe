import * as z from 'zod/mini';
import { DEFAULT_PARTY, DEFAULT_SWITCHES } from '../../engine/common';
import { fieldsOf, type Feature } from '../core';
import { PARTY_FACTS } from './facts';
import { memberSchema } from './roster';
import { paceSettings, partySettings, settingsOf, switchSettings } from './settings';
import { visitSchema, type PartyState } from './state';

const campaignFields = z.object({ ...partySettings, ...switchSettings, ...paceSettings });

declare module '../core/extensions' {
  interface World {
    party: PartyState;
  }
  interface FactKinds extends Readonly<typeof PARTY_FACTS> {}
  interface RolledEntityKinds {
    visit: z.infer<typeof visitSchema>;
  }
  interface CampaignEntityKinds {
    member: z.infer<typeof memberSchema>;
  }
  interface CampaignFields extends z.infer<typeof campaignFields> {}
}

export const partyFeature: Feature = {
  version: 3,
  initialState: () => ({
    party: { location: { kind: 'hex', ground: { terrain: 'marshland' } }, hasMarched: false },
  }),
  facts: PARTY_FACTS,
  rolledEntities: { visit: { schema: visitSchema, isRun: () => true } },
  campaignEntities: { member: memberSchema },
  campaignFields: campaignFields.shape,
  newCampaign: () => ({ ...fieldsOf(partySettings, DEFAULT_PARTY), ...DEFAULT_SWITCHES }),
  settings: (_, view) => settingsOf(view),
};
