import { LIMITS } from '../common';
import type { Problem } from './problem';

/** A table in the graph of links, with the ids of the tables that each of its rows links to. */
export interface Linked {
  name: string;
  /** Every row comes up on its own chance, rather than one on a die. */
  byChance: boolean;
  rows: { id: string; certain: boolean; links: string[] }[];
}

type Graph = ReadonlyMap<string, Linked>;

/** Finds the tables whose rolls can finish, by working back from those with a row that has no links. */
function endingTables(graph: Graph): Set<string> {
  const ending = new Set<string>();
  const waiting = new Map<string, { table: string; left: number }[]>();
  for (const [table, { byChance, rows }] of graph) {
    const ways = byChance
      ? [rows.flatMap((row) => (row.certain ? row.links : []))]
      : rows.map((row) => row.links);
    for (const links of ways) {
      const needed = new Set(links.filter((link) => graph.has(link)));
      const way = { table, left: needed.size };
      if (way.left === 0) ending.add(table);
      for (const link of needed) (waiting.get(link) ?? waiting.set(link, []).get(link))?.push(way);
    }
  }
  for (const done of ending)
    for (const way of waiting.get(done) ?? []) if (--way.left === 0) ending.add(way.table);
  return ending;
}

function loops(graph: Graph): Problem[] {
  const ending = endingTables(graph);
  const walked = new Set<string>();
  const problems: Problem[] = [];
  for (const start of graph.keys()) {
    const trail: { table: string; name: string; row?: string; target?: string }[] = [];
    let table: string | undefined = start;
    while (table && !ending.has(table) && !walked.has(table)) {
      walked.add(table);
      const endless = (link: string): boolean => graph.has(link) && !ending.has(link);
      const linked = graph.get(table);
      const row = linked?.rows.find(
        ({ links, certain }) => (certain || !linked.byChance) && links.some(endless),
      );
      const target: string | undefined = row?.links.find(endless);
      trail.push({ table, name: linked?.name ?? table, row: row?.id, target });
      table = target;
    }
    const from = trail.findIndex((step) => step.table === table);
    const first = trail[from];
    if (!first) continue;
    const loop = [...trail.slice(from, from + 10), first].map(({ name }) => name).join(' → ');
    const message = `These tables only call each other, in a loop that never ends: ${loop}.`;
    problems.push({ kind: 'link', table: first.table, row: first.row, target: first.target, message });
  }
  return problems;
}

/** Reports tables that nest too deeply. A cycle counts only once here, and is limited when it is rolled. */
function tooDeep(graph: Graph): Problem[] {
  const depths = new Map<string, number>();
  const depthOf = (table: string, above: number): number => {
    if (above > LIMITS.nesting) return above;
    let depth = depths.get(table);
    if (depth !== undefined) return depth;
    depths.set(table, (depth = 0));
    for (const row of graph.get(table)?.rows ?? []) {
      for (const link of row.links) depth = Math.max(depth, depthOf(link, above + 1));
    }
    depths.set(table, depth + 1);
    return depth + 1;
  };
  const table = [...graph.keys()].find((id) => depthOf(id, 0) > LIMITS.nesting);
  return table
    ? [{ kind: 'limit', table, message: `Tables nest more than ${LIMITS.nesting} deep from here.` }]
    : [];
}

export const checkLinks = (graph: Graph): Problem[] => [...loops(graph), ...tooDeep(graph)];
