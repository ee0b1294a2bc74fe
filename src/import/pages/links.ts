/** Matches `[[Name]]`, `[[Name|words]]`, `[[Name#heading]]` and `![[picture.png]]`. */
export const LINK = /(!?)\[\[([^[\]\n|#]*?)(#[^[\]\n|]*?)?(?:\\?\|([^[\]\n]*))?\]\]/g;

export interface Link {
  /** This is the name of the page or file, without `.md`. */
  name: string;
  /** These are the words that the reader sees. */
  words: string;
  isEmbed: boolean;
}

/** Reads a match of `LINK`. */
export function linkOf([, bang, target = '', heading = '', words]: readonly (string | undefined)[]): Link {
  const name = target.trim().replace(/\.md$/i, '');
  return { name, words: words?.trim() || name || heading.slice(1), isEmbed: bang === '!' };
}

export const linksIn = (text: string): Link[] => [...text.matchAll(LINK)].map(linkOf);

export const linkTo = (name: string): string => `[[${name}]]`;

/** Returns the name that a field gives, whether or not it is written as a link. */
export const nameIn = (value: string): string => linksIn(value)[0]?.name ?? value.trim();

/** Two names mean the same page if this returns the same for both. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

/** Matches `[words](address)` and `![words](address)`. The address may have a title, or brackets of its own. */
const MARKDOWN_LINK = /(!?)\[((?:[^[\]\n]|\[[^[\]\n]*\])*)\]\(((?:[^()\n]|\([^()\n]*\))*)\)/g;

/** Replaces each `[[link]]` with its words. It is for a note in the log, where other Markdown is only text. */
export const withoutPageLinks = (text: string): string =>
  text.replace(LINK, (...match: string[]) => {
    const { words, isEmbed } = linkOf(match);
    return isEmbed ? '' : words;
  });

/** Replaces each link in Markdown with its words, and leaves out pictures. */
export const withoutLinks = (text: string): string =>
  withoutPageLinks(text).replace(MARKDOWN_LINK, (_, bang: string, words: string) =>
    bang ? '' : withoutLinks(words),
  );

/** Writes each Markdown link to a page as a `[[link]]`, and leaves only the words of any other. */
export const withPageLinksOnly = (text: string): string =>
  text.replace(MARKDOWN_LINK, (whole, bang: string, words: string) => {
    const [link] = linksIn(whole);
    return bang ? '' : link ? `[[${link.name}|${words}]]` : words;
  });

/** A file's name is written in an address with `%20` for a space. A lone `%` stands for itself. */
export function fileNameIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Lists the files that a text embeds with `![[name]]`, and then those that it embeds with `![](name)`. */
export const embedsIn = (text: string): string[] => [
  ...linksIn(text).flatMap(({ name, isEmbed }) => (isEmbed ? name : [])),
  ...[...text.matchAll(MARKDOWN_LINK)].flatMap(([, bang, , address = '']) =>
    bang && !address.includes('//') ? fileNameIn(address.trim().replace(/ "[^"]*"$|^<|>(?= "|$)/g, '')) : [],
  ),
];

/** Tests whether a link to this name would be read as that name. */
export const isLinkable = (name: string): boolean =>
  !name.trim().endsWith('\\') && linksIn(linkTo(name))[0]?.name === name.trim();

/** Points the links to one name at another. A link keeps its heading and its own words. */
export const withLinksRenamed = (text: string, from: string, to: string): string =>
  text.replace(LINK, (...match: string[]) => {
    const [whole = '', bang = '', target = ''] = match;
    const rest = whole.slice(`${bang}[[${target}`.length);
    return nameKey(linkOf(match).name) === nameKey(from) ? `${bang}[[${to}${rest}` : whole;
  });
