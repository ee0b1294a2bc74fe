import * as z from 'zod/mini';
import { FACTION_KINDS, type Candidate, type FactionKind } from '../../engine/factions';
import { tiesOf, unglossed } from '../../engine/people';
import { pageNamed, pageWithId, whatNames, type Page, type Remembered } from '../binder';
import {
  entitiesOfKind,
  fact,
  factsIn,
  liveEntity,
  ONLY_ADDS,
  optionalText,
  type CampaignEntity,
  type Entry,
  type EntryId,
  type MoveContext,
  type View,
} from '../core';
import { factionNamed } from '../people';
import { factionsInPlay } from './faction';
import { settledOf } from './state';
import { calledInSentence, FACTIONS } from './words';

// A rolled cult has a page as a House has: a blank `tie` record, which is stored only once it is written on. The page
// therefore comes and goes with the roll, and stays if it holds anything of the referee's.

export interface RolledFactions {
  /** Holds each faction that has had a goal rolled, by the id of its page, with the first entry that rolled one. */
  byPage: Map<string, { name: string; entry: EntryId }>;
  /** Goals have been about these wards, so they have pages even if the party has never been there. */
  wards: Set<number>;
  /** Holds the ids of all that rolled goals have been about. */
  subjects: Set<string>;
}

export const ROLLED_FACTS = {
  factionRolled: fact(
    { faction: z.string(), name: z.string(), subject: optionalText, ward: z.optional(z.int()) },
    ({ factions: { rolled } }, { faction, name, subject, ward }, { id: entry }) => {
      if (!rolled.byPage.has(faction)) rolled.byPage.set(faction, { name, entry });
      if (subject) rolled.subjects.add(subject);
      if (ward) rolled.wards.add(ward);
    },
    ONLY_ADDS,
  ),
};

const cultId = ({ campaign }: View, name = ''): string => `${campaign.id} cult ${unglossed(name)}`;

const isCult = (view: View, id: string): boolean => id.startsWith(cultId(view));

const cultRecord = (view: View, id: string, name: string): CampaignEntity<'tie'> =>
  liveEntity(view, 'tie', id) ?? { is: 'tie', id, campaign: view.campaign.id, created: 0, name, stamps: {} };

export function rememberedCults(view: View): Remembered[] {
  const rolled = [...view.world.factions.rolled.byPage].map(([id, { name }]) => ({ id, name }));
  const names = new Map([...rolled, ...entitiesOfKind(view, 'tie')].map(({ id, name }) => [id, name]));
  return [...names]
    .filter(([id]) => isCult(view, id))
    .map(([id, name]) => ({ kind: 'faction', name, record: cultRecord(view, id, name), about: 'cult' }));
}

const KIND_WORDS: Record<Exclude<FactionKind, 'house'>, RegExp> = {
  temple: /\b(?:temple|church|abbey|shrine|priests?|priesthood)\b/i,
  cult: /\b(?:cults?|cultists|sect|coven|cabal)\b/i,
};

/** Says which tables suit a faction. One that the referee wrote goes by its name, and is otherwise like a House (S223). */
export function kindOf(view: View, { id, name }: Page): FactionKind {
  const { houses, temples } = tiesOf(view.library);
  const cults = view.library.tables.get('cult')?.rows ?? [];
  if (isCult(view, id) || cults.some(({ label }) => label === name)) return 'cult';
  if (houses.includes(name)) return 'house';
  if (temples.includes(name)) return 'temple';
  return FACTION_KINDS.findLast((kind) => kind !== 'house' && KIND_WORDS[kind].test(name)) ?? 'house';
}

export const candidateOf = (view: View, page: Page): Candidate => ({
  id: page.id,
  name: page.name,
  called: calledInSentence(page.name),
  kind: kindOf(view, page),
});

function cultNamed(view: View, name: string): Candidate[] {
  const id = cultId(view, name);
  const page = pageWithId(view, id) ?? pageNamed(view, name);
  if (!page) return [{ id, name, called: calledInSentence(name), kind: 'cult' }];
  return page.kind === 'faction' ? [candidateOf(view, page)] : [];
}

/** Lists the Houses, temples and cults that are not in play. One that has a page keeps it. */
export function candidatesIn(view: View): Candidate[] {
  const { houses, temples } = tiesOf(view.library);
  const inPlay = new Set(factionsInPlay(view).flatMap(({ page }) => [page.id, unglossed(page.name)]));
  const all = [
    ...[...houses, ...temples]
      .flatMap((name) => factionNamed(view, name) ?? [])
      .map((page) => candidateOf(view, page)),
    ...view.library.table('cult').rows.flatMap(({ label }) => cultNamed(view, label)),
  ].filter(({ id, name }) => !inPlay.has(id) && !inPlay.has(unglossed(name)));
  return [...new Map(all.map((one) => [one.id, one])).values()];
}

/**
 * When a faction is rerolled or deleted, a goal that the referee has reworded stays. So does the page of a cult that
 * they have changed or have linked to.
 */
export function keepWhatWasWritten(context: MoveContext, before: Entry, after: Entry | undefined): void {
  const staying = after ? factsIn(after, 'factionRolled').map(({ faction }) => faction) : [];
  for (const rolled of factsIn(before, 'goalSet')) {
    const { faction } = rolled;
    const page = staying.includes(faction) ? undefined : pageWithId(context, faction);
    if (!page) continue;
    const { goal, setBy, resources } = settledOf(context.world.factions, faction);
    const isReworded = goal && setBy === before.id && goal.wants !== rolled.goal.wants;
    if (isReworded)
      context.logHidden('changeFaction', FACTIONS, `the goal of ${page.name}`, {
        is: 'goalSet',
        faction,
        goal,
        resources,
      });
    const isChanged = isReworded || setBy !== before.id || String(resources) !== String(rolled.resources);
    if (isCult(context, faction) && (isChanged || Object.values(whatNames(context, page)).flat().length > 0))
      context.put('things', page.record);
  }
}
