import { entitiesOfKind } from '../campaign';
import type { Move } from '../desk';
import type { Campaign, CampaignEntity } from '../records/schemas';
import { nameFrom } from '../text';

export const changeSettings =
  (label: string, change: Partial<Campaign>): Move =>
  (context) => {
    context.put('campaigns', { ...context.campaign, ...change });
    context.did(`the change to ${label}`);
  };

export const togglePin =
  (table: string): Move =>
  (context) => {
    const { pinned } = context.campaign;
    const others = pinned.filter((id) => id !== table);
    changeSettings('the pinned tables', {
      pinned: others.length < pinned.length ? others : [...pinned, table],
    })(context);
  };

export const MEMBER_BOUNDS = { ac: { least: -10, most: 10 }, hp: { least: 1, most: 999 } };

export const addMember: Move = (context) => {
  const campaign = context.campaign.id;
  const members = entitiesOfKind(context.records.list('things'), campaign, 'member');
  const created = Math.max(context.input.now, (members.at(-1)?.created ?? 0) + 1);
  let number = members.length + 1;
  while (members.some(({ name }) => name === `Member ${number}`)) number++;
  context.put('things', {
    is: 'member',
    id: context.newId(),
    campaign,
    created,
    name: `Member ${number}`,
    stamps: {},
  });
  context.did('adding a member');
};

export const editMember =
  (id: string, change: Partial<CampaignEntity<'member'>>): Move =>
  (context) => {
    const member = context.get('things', id);
    if (member?.is !== 'member') return;
    context.put('things', { ...member, ...change, name: nameFrom(change.name ?? member.name) });
    context.did(`${change.deleted ? 'removing' : 'the change to'} ${member.name}`);
  };
