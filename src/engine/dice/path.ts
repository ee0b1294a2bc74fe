/** Names nest into a path such as `creature/saan/number`. The empty path is the whole roll. */
export const join = (path: string, name: string | number): string =>
  path === '' ? `${name}` : `${path}/${name}`;

export const isWithin = (path: string, part: string): boolean =>
  part === '' || path === part || path.startsWith(`${part}/`);
