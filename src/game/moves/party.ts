import { thingsOf } from '../campaign';
import type { Move } from '../desk';
import type { Campaign, Thing } from '../records/schemas';
import { nameFrom } from '../text';

export const changeSettings =
  (label: string, change: Partial<Campaign>): Move =>
  (desk) => {
    desk.put('campaigns', { ...desk.campaign, ...change });
    desk.did(`the change to ${label}`);
  };

export const togglePin =
  (table: string): Move =>
  (desk) => {
    const { pinned } = desk.campaign;
    const others = pinned.filter((id) => id !== table);
    changeSettings('the pinned tables', {
      pinned: others.length < pinned.length ? others : [...pinned, table],
    })(desk);
  };

export const MEMBER_BOUNDS = { ac: { least: -10, most: 10 }, hp: { least: 1, most: 999 } };

export const addMember: Move = (desk) => {
  const campaign = desk.campaign.id;
  const members = thingsOf(desk.books.list('things'), campaign, 'member');
  const created = Math.max(desk.occasion.now, (members.at(-1)?.created ?? 0) + 1);
  let number = members.length + 1;
  while (members.some(({ name }) => name === `Member ${number}`)) number++;
  desk.put('things', {
    is: 'member',
    id: desk.newId(),
    campaign,
    created,
    name: `Member ${number}`,
    stamps: {},
  });
  desk.did('adding a member');
};

export const editMember =
  (id: string, change: Partial<Thing<'member'>>): Move =>
  (desk) => {
    const member = desk.get('things', id);
    if (member?.is !== 'member') return;
    desk.put('things', { ...member, ...change, name: nameFrom(change.name ?? member.name) });
    desk.did(`${change.deleted ? 'removing' : 'the change to'} ${member.name}`);
  };
