import type { ReactElement } from 'react';
import { pageWithId, summaryOf, unshownPictures } from '../../game/binder';
import {
  bringBackRecord,
  bringBackSession,
  chooseVersion,
  differs,
  eraseLevel,
  erasePicture,
  isErasable,
  PICTURES_KEPT_FOR,
} from '../../game/campaign';
import {
  bringBack,
  dateAndTime,
  nameOf,
  withDates,
  type Entry,
  type Move,
  type Records,
  type Version,
  type View,
} from '../../game/core';
import { useHistory, useSelector, useStore } from '../../store/context';
import type { State } from '../../store/state';
import { Button } from '../../ui/button';
import { date } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { useMore } from '../../ui/more';
import { closeDialog } from '../frame';

interface Offer {
  id: string;
  words: string;
  move: Move;
  /** This erases it for good, which is offered for what holds a picture. */
  erase?: Move;
}

function versionWords(view: View, { store, of, field, value }: Version): string {
  const page = field === 'note' && pageWithId(view, of);
  if (page) return `The page of ${page.name}: “${summaryOf(String(value))}”`;
  if (field && ['ground', 'rivers', 'roads'].includes(field)) return `The marsh map’s other ${field}`;
  if (field) return `The ${field === 'stats' ? 'stat line' : field} “${String(value)}”`;
  return store === 'tables'
    ? `The table “${(value as Records['tables']).table.name}”`
    : nameOf((value as Entry).display);
}

function deletedIn(
  { game, view, records, campaign: { id: campaign } }: State,
  history: readonly Entry[],
): Offer[] {
  const sessions = records
    .list('sessions')
    .filter((session) => session.campaign === campaign && session.deleted);
  const things = records.list('things').filter((entity) => entity.campaign === campaign && entity.deleted);
  const entries = history.filter(
    ({ deleted, hidden, broughtBy, session }) =>
      deleted && !hidden && !broughtBy && !records.get('sessions', session)?.deleted,
  );
  return [
    ...sessions.map(({ id, name, created }) => ({
      id,
      words: `${name}, started on ${date(created)}`,
      move: bringBackSession(id),
    })),
    ...records
      .list('tables')
      .filter(({ deleted }) => deleted)
      .map(({ id, table }) => ({
        id,
        words: `The table “${table.name}”`,
        move: bringBackRecord('tables', id),
      })),
    ...things.flatMap((entity): Offer[] => {
      const { id, is } = entity;
      if (!('name' in entity && entity.name) || (is === 'picture' && entity.isErased)) return [];
      const erase = is === 'picture' ? erasePicture(id) : undefined;
      return [{ id, words: `The ${is} “${entity.name}”`, move: bringBackRecord('things', id), erase }];
    }),
    ...entries
      .sort((a, b) => b.stamp - a.stamp)
      .map((entry): Offer => {
        const { id, time, display, stamp } = entry;
        const offer = {
          id,
          words: `${dateAndTime(view, time)}. ${withDates(view, nameOf(display))}`,
          move: bringBack(id),
        };
        if (!isErasable(game, entry)) return offer;
        const words = `${offer.words}. It and its picture are kept until ${date(stamp + PICTURES_KEPT_FOR)}.`;
        return { ...offer, words, erase: eraseLevel(id) };
      }),
  ];
}

function Offers({ title, action, all }: { title: string; action: string; all: Offer[] }): ReactElement {
  const store = useStore();
  const [offers, more] = useMore(all, 30, 'of them');
  return (
    <>
      <h3 className="subhead">{title}</h3>
      <ul aria-label={title}>
        {offers.map(({ id, words, move, erase }) => (
          <li key={id} className="flex items-baseline gap-2 py-0.5">
            <span dir="auto" className="line-clamp-2 min-w-0 grow font-serif wrap-anywhere">
              {words}
            </span>
            {erase && <Button onClick={() => store.play(erase)}>Erase for good</Button>}
            <Button onClick={() => store.play(move)}>{action}</Button>
          </li>
        ))}
        {offers.length === 0 && <li className="hint">None.</li>}
      </ul>
      {more}
    </>
  );
}

export function Recover(): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { campaign } = state;
  const history = useHistory((reader) => reader.history(campaign.id));
  const isOurs = ({ store, value }: Version): boolean =>
    store !== 'entries' || (value as Entry).campaign === campaign.id;
  const others = useHistory(
    (reader) =>
      history && reader.list('versions').filter((version) => isOurs(version) && differs(reader, version)),
  );
  const versions = (others ?? []).map((version) => ({
    id: version.id,
    words: versionWords(state.view, version),
    move: chooseVersion(version.id),
  }));
  const pictures = unshownPictures(state.view).map(({ id, name }) => ({
    id,
    words: name,
    move: erasePicture(id),
  }));
  return (
    <Dialog title="Deleted, and other versions" size="wide" onClose={() => closeDialog(store)}>
      <p className="hint">None of these is in any total.</p>
      <Offers title="Other versions, from backups" action="Use this version" all={versions} />
      <Offers title="Deleted or undone" action="Bring back" all={deletedIn(state, history ?? [])} />
      {pictures.length > 0 && (
        <Offers title="Pictures that no page shows" action="Erase for good" all={pictures} />
      )}
    </Dialog>
  );
}
