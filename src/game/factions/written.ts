import { GOAL_MARKS } from '../../engine/factions';
import { nameIn } from '../../import/pages/links';
import { oncePer, type Page } from '../binder';

// These functions read a faction's goal, marks, resources and rival, as the referee types them.

export interface WrittenFaction {
  /** This is empty if no goal is written. */
  wants: string;
  needs: number;
  marks: number;
  resources: string[];
  /** This is the rival's name, which may have no page. */
  rival?: string;
}

/** Each part may be written under any of these names. */
const FACTION_FIELDS = {
  goal: ['goal', 'goals'],
  needs: ['needs'],
  marks: ['marks'],
  resources: ['resources', 'resource'],
  rival: ['rival', 'rivals'],
};

const NOTHING = /^(?:none|no one|nobody|null|n\/a|[-–—~])\.?$/i;

const valuesOf = ({ fields }: Page, part: keyof typeof FACTION_FIELDS): string[] =>
  FACTION_FIELDS[part].flatMap((name) => fields.get(name) ?? []).filter((value) => !NOTHING.test(value));

/** Returns a goal's words without a leading "wants" or a full stop. */
export const readWants = (typed: string): string =>
  typed
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:(?:it|they) )?wants?:? /i, '')
    .replace(/(?<!\.)\.$/, '');

/** Splits a list at its semicolons or, if it has none, at the commas that are outside links. */
export const readResources = (typed: string): string[] => [
  ...new Set(
    typed
      .split(typed.includes(';') ? ';' : /,(?!\d|[^[]*\]\])/)
      .map((one) => one.trim())
      .filter(Boolean),
  ),
];

/** Reads marks such as "2", "2/4", "2 of 4" or "●●○○". */
function readMarks(typed = ''): { marks: number; needs?: number } {
  const [full, dots] = [typed.match(/●/g)?.length ?? 0, typed.match(/[●○]/g)?.length];
  if (dots) return { marks: full, needs: dots > full ? dots : undefined };
  const [, marks = 0, needs] = /^(\d+)(?:\s*(?:\/|of|out of)\s*(\d+))?/i.exec(typed) ?? [];
  return { marks: Number(marks), needs: needs ? Number(needs) : undefined };
}

export const writtenFaction = oncePer((page: Page): WrittenFaction => {
  const wants = readWants(valuesOf(page, 'goal')[0] ?? '');
  const { marks, needs: outOf = GOAL_MARKS.usual } = readMarks(valuesOf(page, 'marks')[0]);
  const asked = Number(/\d+/.exec(valuesOf(page, 'needs')[0] ?? '')?.[0] ?? outOf);
  const needs = Math.max(GOAL_MARKS.least, Math.min(GOAL_MARKS.most, asked));
  const resources = valuesOf(page, 'resources');
  return {
    wants,
    needs,
    marks,
    resources: resources.length === 1 ? readResources(resources.join()) : resources,
    rival: nameIn(valuesOf(page, 'rival')[0] ?? '') || undefined,
  };
});
