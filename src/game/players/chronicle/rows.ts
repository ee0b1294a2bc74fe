import { EVENT_PLACE } from '../../calendar';
import {
  capital,
  factsIn,
  indefinite,
  listed,
  lowerFirst,
  type Entry,
  type Fact,
  type View,
} from '../../core';
import { isReckoning } from '../../ledger';
import { personIn, seemsToBe } from '../../people';
import { handoutIn } from '../handouts';
import type { PlayersRow } from '../log';
import { buildingHappenings, dealingHappening, findHappenings } from './dealings';
import { delveHappenings, type Described } from './delves';
import { fightHappenings, memberHappenings } from './fights';
import type { Happening } from './happening';
import { creatureWords, midSentence, thingWords, weatherWords } from './words';

/** Holds what the telling of one row needs to know of the others. */
export interface Telling {
  view: View;
  described: Described;
  untold: ReadonlySet<Fact<'condition'>>;
}

const meeting = ({ headline }: PlayersRow): Happening => ({
  topic: 'meeting',
  verb: 'met',
  what: creatureWords(headline),
});

const statement = (what: string): Happening => ({ topic: 'other', what });

/** Gives a row's words as they are. All but a note or an event come after their source, such as the name of a table. */
const verbatim = ({ place, headline }: PlayersRow): Happening =>
  place === EVENT_PLACE
    ? { topic: 'event', what: capital(/[.!?…]["”’)]?$/.test(headline) ? headline : `${headline}.`) }
    : { topic: 'note', what: place === 'Note' ? headline : `${place}: ${headline}` };

/** Puts a line such as "They come to a road, and learn where they are" into the past. */
const bearingsWords = (text: string): string =>
  text
    .replace(/^They come/, 'The party came')
    .replace(/^They find/, 'The party found')
    .replace(/^They can/, 'The party could')
    .replace('a place that they know', 'a place that it knew')
    .replace(/learn where they are$/, 'learnt where it was.');

/** Tells the lines of a row that matter afterwards: bearings found, food or light run out, and a vain search. */
function lineHappenings({ headline, lines }: PlayersRow): Happening[] {
  return [{ label: 'Search', text: headline }, ...lines].flatMap(({ label, text }): Happening[] => {
    const [, sought] = (label === 'Search' && /^No (.+) found in \d+ hours?$/.exec(text)) || [];
    if (sought) return [{ topic: 'other', verb: 'looked in vain for', what: indefinite(sought) }];
    if (label === 'Bearings') return [statement(bearingsWords(text))];
    if (label === 'Food' && text.startsWith('None left'))
      return [{ topic: 'hunger', what: 'The food was all gone.' }];
    return label === 'Light' ? [statement(`${text.replace('goes out', 'went out')}.`)] : [];
  });
}

function talkHappening(view: View, entry: Entry, { headline }: PlayersRow): Happening {
  const person = personIn(view, factsIn(entry, 'spoke')[0]?.person ?? '');
  const what = person?.name ?? headline.replace(/^Talked with /, '');
  return {
    topic: 'talk',
    verb: 'talked with',
    what,
    detail: person && ` (${indefinite(seemsToBe(person))})`,
  };
}

function restHappening({ headline, lines }: PlayersRow): Happening {
  const bills = lines.find(({ label }) => label === 'Paid')?.text.replace(/ gp /g, ' gp in ');
  const what = lowerFirst(headline)
    .replace(/ of rest$/, '')
    .replace(/^1 day/, 'a day');
  const detail = bills && `, and paid ${listed(bills.split(', '))}`;
  return { topic: 'rest', verb: 'rested for', what, detail, days: parseInt(headline) || 0 };
}

function rumourHappening({ place, headline }: PlayersRow): Happening {
  const [, teller] = /^Rumour from (.+)/s.exec(place) ?? [];
  const what = teller ? `a rumour from ${midSentence(teller)}` : 'a rumour';
  return { topic: 'rumour', verb: 'heard', what, detail: `: “${headline}”` };
}

function newsHappenings({ place, headline, lines }: PlayersRow): Happening[] {
  const [, teller] = /^News from (.+)/s.exec(place) ?? [];
  const what = teller ? `news from ${midSentence(teller)}` : 'the news';
  const pieces = lines.length > 0 ? lines.map(({ text }) => text) : [headline];
  return [{ topic: 'news', verb: 'heard', what, detail: `: ${pieces.map((text) => `“${text}”`).join(' ')}` }];
}

/** Tells of the inn and the trades that the party saw in a village. */
function villageHappenings({ headline, lines }: PlayersRow): Happening[] {
  const buildings = lines.flatMap(({ label, text }) =>
    label ? midSentence(label === 'Inn' ? `${text} (an inn)` : text.replace(/, ([^,]+)$/, ' ($1)')) : [],
  );
  const detail = buildings.length > 0 ? `, and saw ${listed(buildings)}` : undefined;
  return [{ topic: 'building', verb: 'went into', what: midSentence(headline), detail }];
}

const handoutHappening = (entry: Entry, { headline }: PlayersRow): Happening => ({
  topic: 'note',
  what: `The party was shown ${handoutIn(entry)?.text ? `this: “${headline}”` : `${lowerFirst(headline)}.`}`,
});

/** Tells who or what was met. Time that only passed is left out, and so is an award, which has its own list. */
function otherHappenings(view: View, entry: Entry, row: PlayersRow): Happening[] {
  const told = [
    ...(factsIn(entry, 'met').length > 0 ? [meeting(row)] : []),
    ...buildingHappenings(view, entry),
  ];
  const isUntold = entry.quiet || factsIn(entry, 'clock').length > 0 || isReckoning(entry);
  return told.length > 0 || isUntold ? told : [verbatim(row)];
}

function moveHappenings({ view, described, untold }: Telling, entry: Entry, row: PlayersRow): Happening[] {
  const { headline, lines } = row;
  switch (entry.move) {
    case 'delve':
      return delveHappenings(view, entry, row, described);
    case 'fight':
      return fightHappenings(view, entry);
    case 'rollPrisoners':
      return [{ topic: 'fight', verb: 'took', what: `${listed(lines.map(({ text }) => text))} prisoner` }];
    case 'rollChase':
      return [
        {
          topic: 'other',
          verb: 'ran, and',
          what: /got away/.test(headline) ? 'got away' : 'could not get away',
        },
      ];
    case 'treatment':
    case 'rolledWound':
    case 'rollSaves':
      return memberHappenings(entry, untold);
    case 'payment':
    case 'dealing':
    case 'hire':
    case 'release':
      return [dealingHappening(row)];
    case 'find':
      return findHappenings(view, entry);
    case 'talk':
      return [talkHappening(view, entry, row)];
    case 'restDays':
      return [restHappening(row)];
    case 'rollRumour':
    case 'chooseRumour':
      return [rumourHappening(row)];
    case 'tellNews':
    case 'rollTownNews':
      return newsHappenings(row);
    case 'rollVillage':
      return villageHappenings(row);
    case 'handout':
      return [handoutHappening(entry, row)];
    case 'rollWeather':
      return [{ topic: 'weather', what: `The weather was ${weatherWords(headline)}.` }];
    case 'mapRead':
      return [statement(`A treasure map ${lowerFirst(headline).replace(/^it points/, 'pointed')}.`)];
    case 'meet':
    case 'openDoor':
      return [meeting(row)];
    case 'rollMap':
      return [{ ...meeting(row), where: 'at the end of a treasure map' }];
    case 'note':
    case 'rollTable':
      return [row.place === 'Met' ? meeting(row) : verbatim(row)];
    default:
      return otherHappenings(view, entry, row);
  }
}

/** Tells what an entry of this session revealed of an earlier one, of which only the words are at hand. */
function preparedHappenings(row: PlayersRow): Happening[] {
  const { place, headline, lines, prepared } = row;
  if (headline === 'Treasure' && lines.length > 0)
    return [{ topic: 'find', verb: 'carried off', what: listed(lines.map(({ text }) => thingWords(text))) }];
  // A row from below ground may name its room by a title, so only its monsters are told.
  if (/^Dungeon(, room \d+)?$/.test(place))
    return /^\d/.test(headline) ? [meeting({ ...row, headline: headline.replace(/ in .*/, '') })] : [];
  if (/^A (village|town)$/.test(place)) return villageHappenings(row);
  if (prepared === 'encounter') return [meeting(row)];
  return place.endsWith(', a building')
    ? [{ topic: 'building', verb: 'came upon', what: midSentence(headline).replace(/, (.+)/, ' ($1)') }]
    : [verbatim(row)];
}

/** Tells one row of the players' log. */
export const rowHappenings = (telling: Telling, entry: Entry, row: PlayersRow): Happening[] =>
  row.prepared ? preparedHappenings(row) : [...moveHappenings(telling, entry, row), ...lineHappenings(row)];
