/** Renumbers a list whose items all have one number, since Markdown lets people write `1.` throughout. */
export function countedUp(text: string): { text: string; lengths: Set<number> } {
  const lines = text.split('\n');
  const lengths = new Set<number>();
  /** Maps each indent to the list that is open there. */
  const open = new Map<number, { mark: string; lines: number[]; isAlike: boolean }>();
  const close = (from: number): void => {
    for (const [indent, list] of open) {
      if (indent < from) continue;
      open.delete(indent);
      if (!list.isAlike || list.lines.length < 2) continue;
      lengths.add(list.lines.length);
      list.lines.forEach((at, place) => (lines[at] = lines[at]?.replace(/\d/, `${place + 1}`) ?? ''));
    }
  };
  lines.forEach((line, at) => {
    const [, space = '', mark] = /^([ \t]{0,20})(?:(\d\S{0,9})[ \t])?/.exec(line) ?? [];
    const list = open.get(space.length);
    const wraps = /^\p{Ll}/u.test(line) && lines[at - 1]?.trim();
    if (mark && /[.)]$/.test(mark)) {
      close(space.length + 1);
      const own = list ?? { mark, lines: [], isAlike: /^[01].$/.test(mark) };
      own.lines.push(at);
      own.isAlike &&= mark === own.mark;
      open.set(space.length, own);
    } else if (line.trim() && !wraps) close(space.length);
  });
  close(0);
  return { text: lines.join('\n'), lengths };
}
