import type * as z from 'zod/mini';
import type { Feature } from '../core';
import { followRerolls, personIn, speakerLineUpdate } from './known';
import { rememberedPeople } from './remembered';
import { acquaintanceSchema, personRecordSchema, personSchema, tieSchema } from './schemas';
import { PEOPLE_FACTS, type PeopleState } from './state';

declare module '../core/extensions' {
  interface World {
    people: PeopleState;
  }
  interface FactKinds extends Readonly<typeof PEOPLE_FACTS> {}
  interface RolledEntityKinds {
    person: z.infer<typeof personSchema>;
    acquaintance: z.infer<typeof acquaintanceSchema>;
  }
  interface CampaignEntityKinds {
    person: z.infer<typeof personRecordSchema>;
    tie: z.infer<typeof tieSchema>;
  }
}

export const peopleFeature: Feature = {
  version: 4,
  initialState: () => ({ people: { meetings: new Map(), bodies: new Map(), absences: new Map() } }),
  facts: PEOPLE_FACTS,
  rolledEntities: {
    person: {
      schema: personSchema,
      identityKey: ({ people }) => people,
      isPlayed: (view, { id }) => personIn(view, id) !== undefined || view.world.people.bodies.has(id),
      lineUpdate: speakerLineUpdate,
    },
    acquaintance: { schema: acquaintanceSchema, lineUpdate: speakerLineUpdate },
  },
  remembered: rememberedPeople,
  campaignEntities: { person: personRecordSchema, tie: tieSchema },
  afterChange: (context, before, after) => after && followRerolls(context, after, before),
};
