import { entitiesOfKind, nameFrom, type CampaignEntity, type Move } from '../core';

export const MEMBER_BOUNDS = { ac: { least: -10, most: 10 }, hp: { least: 1, most: 999 } };

export const addMember: Move = (context) => {
  const campaign = context.campaign.id;
  const members = entitiesOfKind(context, 'member');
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
  context.setUndoLabel('adding a member');
};

export const editMember =
  (id: string, change: Partial<CampaignEntity<'member'>>): Move =>
  (context) => {
    const member = context.get('things', id);
    if (member?.is !== 'member') return;
    context.put('things', { ...member, ...change, name: nameFrom(change.name ?? member.name) });
    context.setUndoLabel(`${change.deleted ? 'removing' : 'the change to'} ${member.name}`);
  };
