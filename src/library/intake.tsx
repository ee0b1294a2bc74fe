import { useState, type ReactElement } from 'react';
import { LIMITS } from '../engine/limits';
import type { Problem } from '../engine/tables/problem';
import type { TableData } from '../engine/tables/schema';
import { readFiles, readTables } from '../import';
import { getState, libraryOf, messageOf } from '../store/state';
import { FileButton } from '../ui/files';

export interface Reading {
  tables: TableData[];
  problems: Problem[];
}

export const knownTables = (): TableData[] => {
  const state = getState();
  const inUse = [...libraryOf(state).tables.values()].map(({ data }) => data);
  return [...inUse, ...[...state.tables.values()].filter(({ id }) => !libraryOf(state).tables.has(id))];
};

export async function readDropped(files: File[]): Promise<Reading> {
  const refused: Problem[] = [];
  const texts: { name: string; text: string }[] = [];
  for (const file of files) {
    const { name, size } = file;
    try {
      if (size > LIMITS.fileBytes)
        refused.push({
          kind: 'limit',
          table: '',
          message: `“${name}” is larger than 5 MB, which is the limit.`,
        });
      else texts.push({ name, text: await file.text() });
    } catch (error) {
      refused.push({
        kind: 'unreadable',
        table: '',
        message: `“${name}” cannot be opened: ${messageOf(error)}`,
      });
    }
  }
  const { tables, problems } = texts.length ? readFiles(texts, knownTables()) : { tables: [], problems: [] };
  return { tables, problems: [...refused, ...problems] };
}

const EXAMPLE = 'Things in the reeds\nd6\n1-2 2d4 eels\n3-5 A sunken boat\n6 Giant frog [2HD/1-4NA/MM]';

/** A text box lays out every line that it holds, which for thousands of them takes longer than reading them. */
const LONGEST_SHOWN = 50_000;

/** Where a referee's tables come in, as pasted text or as files. */
export function Intake({ onRead }: { onRead: (reading: Reading) => void }): ReactElement {
  const [text, setText] = useState('');
  const [source, setSource] = useState('');
  const read = (typed: string): void => {
    const isLong = typed.length > LONGEST_SHOWN;
    setText(isLong ? '' : typed);
    setSource(isLong ? `Read ${typed.length.toLocaleString('en')} pasted characters.` : '');
    onRead(typed.trim() ? readTables(typed, { known: knownTables() }) : { tables: [], problems: [] });
  };
  return (
    <div className="flex shrink-0 flex-col gap-2 md:w-72">
      <label htmlFor="pasted" className="caption">
        Paste a table
      </label>
      <textarea
        id="pasted"
        data-first
        className="input min-h-32 grow resize-none p-2"
        placeholder={EXAMPLE}
        spellCheck={false}
        value={text}
        onChange={({ target }) => read(target.value)}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text');
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          read(pasted);
        }}
      />
      <p className="hint">
        {source ||
          'Or drop files here: text, TSV, CSV, Markdown, Foundry VTT tables or packs, several at once.'}
      </p>
      <FileButton multiple label="Choose files" onFiles={(files) => readDropped(files).then(onRead)} />
    </div>
  );
}
