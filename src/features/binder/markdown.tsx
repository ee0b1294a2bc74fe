import { createContext, createElement, Fragment, memo, use, type ReactElement, type ReactNode } from 'react';
import type { Tokens } from 'marked';
import { ErrorBoundary } from 'react-error-boundary';
import { blocksOf, withoutComments } from '../../import/pages/blocks';
import { fileNameIn, type Link, PAGE_FILE } from '../../import/pages/links';
import { tokensOf, type Token } from './markdown-tokens';
import { NamedLink } from './named-link';
import { PagePicture } from './page-picture';

const IsForPlayers = createContext(false);

const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)/i;
const ANY_ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|bmp|svg)$/i;
/** A vault links to these files too, but the binder cannot hold them. */
const ATTACHMENT = /\.(?:pdf|canvas|base|excalidraw|mp3|m4a|ogg|wav|mp4|webm)$/i;
const CALLOUT = /^\s*\[!([^\]|\n]*)(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)/;

function WikiLink({ link: { name, words, isEmbed } }: { link: Link }): ReactNode {
  if (isEmbed && PICTURE.test(name)) return <PagePicture name={name} />;
  if (use(IsForPlayers)) return !isEmbed && words;
  return name && !ATTACHMENT.test(name) ? <NamedLink name={name}>{words}</NamedLink> : words;
}

/** Only a web or mail address is a link. Any other is shown as it was written, and nothing is ever fetched. */
function Address({ token }: { token: Tokens.Link | Tokens.Image }): ReactNode {
  const { type, href, raw, text, tokens } = token;
  const isFile = href !== '' && !ANY_ADDRESS.test(href);
  if (type === 'image' && isFile) return <PagePicture name={fileNameIn(href)} />;
  const words = type === 'image' ? text : drawAll(tokens);
  if (use(IsForPlayers)) return words;
  const page = isFile && PAGE_FILE.exec(href)?.[1];
  if (page) return <NamedLink name={fileNameIn(page)}>{words}</NamedLink>;
  if (!WEB_ADDRESS.test(href)) return raw;
  return (
    <a href={href} target="_blank" rel="noreferrer" className="text-accent underline underline-offset-2">
      {text ? words : href}
    </a>
  );
}

/** Any quote that `blocksOf` does not read aloud is drawn as a secret, under its callout's title. */
function Secret({ token: { text, tokens } }: { token: Tokens.Blockquote }): ReactElement {
  const [head, sort, title] = CALLOUT.exec(text) ?? [];
  return (
    <div className="callout">
      {head && (
        <p className="caption">
          {sort}
          {title && <span className="normal-case"> · {drawAll(tokensOf(title), true)}</span>}
        </p>
      )}
      {drawAll(head ? tokensOf(text.slice(head.length)) : tokens)}
    </div>
  );
}

function Table({ token: { header, rows } }: { token: Tokens.Table }): ReactElement {
  const cells = (tag: string, row: Tokens.TableCell[]): ReactNode =>
    row.map(({ tokens, align }, key) =>
      createElement(tag, { key, style: { textAlign: align } }, drawAll(tokens)),
    );
  return (
    <table>
      <thead>
        <tr>{cells('th', header)}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{cells('td', row)}</tr>
        ))}
      </tbody>
    </table>
  );
}

const TAGS = { strong: 'strong', em: 'em', del: 'del', highlight: 'mark', list_item: 'li' };

function draw(token: Token, isInline: boolean): ReactNode {
  switch (token.type) {
    case 'space':
      return undefined;
    case 'paragraph':
      return isInline ? drawAll(token.tokens) : <p dir="auto">{drawAll(token.tokens)}</p>;
    case 'heading':
      // The page's name is a heading of the second level.
      return createElement(token.depth > 2 ? 'h4' : 'h3', { dir: 'auto' }, drawAll(token.tokens));
    case 'strong':
    case 'em':
    case 'del':
    case 'highlight':
    case 'list_item':
      return createElement(TAGS[token.type], {}, drawAll(token.tokens));
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{drawAll(token.items)}</ol>
      ) : (
        <ul>{drawAll(token.items)}</ul>
      );
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'blockquote':
      return <Secret token={token} />;
    case 'table':
      return <Table token={token} />;
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'br':
      return <br />;
    case 'hr':
      return <hr />;
    case 'link':
    case 'image':
      return <Address token={token} />;
    case 'pageLink':
      return <WikiLink link={token.link} />;
    case 'comment':
      return <span className="text-faint">{token.raw}</span>;
    case 'escape':
      return token.text;
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.text;
    default:
      return token.raw;
  }
}

function drawAll(tokens: readonly object[], isInline = false): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{draw(token as Token, isInline)}</Fragment>);
}

const Blocks = ({ markdown }: { markdown: string }): ReactNode =>
  blocksOf(markdown).map((block, index) =>
    block.isAloud ? (
      <blockquote key={index} className="read-aloud">
        {drawAll(tokensOf(block.markdown))}
      </blockquote>
    ) : (
      <Fragment key={index}>{drawAll(tokensOf(block.markdown))}</Fragment>
    ),
  );

interface Props {
  children: string;
  /** Links are plain words, and comments are left out. */
  isForPlayers?: boolean;
}

/** Draws Markdown in the size of the type around it. Marks that are nested too deeply to read stay as text. */
export const Markdown = memo(function Markdown({ children, isForPlayers = false }: Props): ReactElement {
  const markdown = isForPlayers ? withoutComments(children) : children;
  return (
    <div className="markdown">
      <IsForPlayers value={isForPlayers}>
        <ErrorBoundary resetKeys={[markdown]} fallback={<pre>{markdown}</pre>}>
          <Blocks markdown={markdown} />
        </ErrorBoundary>
      </IsForPlayers>
    </div>
  );
});
