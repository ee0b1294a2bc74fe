/** Names nest into a path such as `creature/saan/number`. The empty path is the whole roll. */
export const join = (path: string, name: string | number): string =>
  path === '' ? `${name}` : `${path}/${name}`;

export const isWithin = (path: string, part: string): boolean =>
  part === '' || path === part || path.startsWith(`${part}/`);

/** Returns the paths together with every path that they are nested under, apart from the empty one. */
export function withAncestors(paths: Iterable<string>): Set<string> {
  const all = new Set<string>();
  for (let path of paths)
    while (path && !all.has(path)) {
      all.add(path);
      path = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    }
  return all;
}
