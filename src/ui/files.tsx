import type { ComponentProps, ReactElement } from 'react';

export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface InputProps extends ComponentProps<'input'> {
  onFiles: (files: File[]) => unknown;
}

/** A file input that is not drawn. A label or a script opens it. */
export const FileInput = ({ onFiles, ...rest }: InputProps): ReactElement => (
  <input
    type="file"
    className="sr-only"
    onChange={({ target }) => {
      onFiles([...(target.files ?? [])]);
      // Lets the same file be chosen again.
      target.value = '';
    }}
    {...rest}
  />
);

interface Props {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => unknown;
}

export const FileButton = ({ label, multiple, onFiles }: Props): ReactElement => (
  <label className="button outline-accent relative outline-offset-1 has-focus-visible:outline-2">
    {label}
    <FileInput multiple={multiple} onFiles={onFiles} />
  </label>
);

/** Opens the browser's file picker, for an action that has no input on the screen. */
export function chooseFiles(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
  onFiles: (files: File[]) => unknown,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  input.onchange = () => onFiles([...(input.files ?? [])]);
  input.click();
}
