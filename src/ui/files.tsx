import type { ReactElement } from 'react';

export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Props {
  label: string;
  multiple?: boolean;
  look?: 'small' | 'small plain';
  onFiles: (files: File[]) => unknown;
}

export const FileButton = ({ label, multiple, look, onFiles }: Props): ReactElement => (
  <label
    className={`button ${look ?? ''} outline-accent relative outline-offset-1 has-focus-visible:outline-2`}
  >
    {label}
    <input
      type="file"
      className="sr-only"
      multiple={multiple}
      onChange={({ target }) => {
        onFiles([...(target.files ?? [])]);
        // Lets the same file be chosen again.
        target.value = '';
      }}
    />
  </label>
);
