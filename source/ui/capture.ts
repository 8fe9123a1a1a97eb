// Copying and saving, which work alike on every screen that has something to keep.
import { printable } from '#domain/words.js';
import { FORMATS, type Format } from '#report/formats.js';
import { withSubject } from './keys.js';
import type { ShellApi } from './screen.js';

const AFTER_COPYING = {
  copied: 'Copied to the clipboard.',
  sent: "Sent to the terminal's clipboard. If pasting fails, save a file instead.",
  'sent-to-tmux':
    'Sent to tmux. If pasting fails, run "tmux set -g set-clipboard on", or save a file.',
  impossible: 'This terminal cannot copy. Press s to save a file.',
  failed: 'Copying failed. Press s to save a file.',
};

export const SAVE = { keys: ['s'], does: 'save', button: 'Save' };

/** Something to copy or save. */
export interface Capturable<Kind extends Format = Format> {
  /** The start of a file's name. */
  readonly name: string;
  readonly formats: readonly Kind[];
  readonly write: (format: Kind | 'text') => string;
}

function copy(shell: ShellApi, text: string): void {
  void shell.services
    .copy(text)
    .catch(() => 'failed' as const)
    .then((result) => shell.notify(AFTER_COPYING[result]));
}

export function saveFile(shell: ShellApi, name: string, format: Format, text: string): void {
  const path = shell.services.save(`throwdown-${name}`, FORMATS[format].extension, text);
  shell.notify(`Saved ${printable(path)}`);
}

function withFormat<Kind extends Format>(
  shell: ShellApi,
  title: string,
  formats: readonly Kind[],
  take: (format: Kind) => void,
): void {
  if (formats.length === 1) return take(formats[0]);
  const choices = formats.map((id) => ({ label: FORMATS[id].label, run: () => take(id) }));
  shell.ask({ title, choices });
}

/** The keys c, s and x, with their buttons. They work while there is something to capture. */
export function captureKeys<Kind extends Format>(subject: Capturable<Kind> | undefined) {
  return {
    copy: withSubject(
      subject,
      { keys: ['c'], does: 'copy', about: 'Copy as plain text', button: 'Copy' },
      ({ write }, shell) => copy(shell, write('text')),
    ),
    save: withSubject(
      subject,
      { ...SAVE, about: 'Save to a file' },
      ({ name, formats, write }, shell) =>
        withFormat(shell, 'Save as', formats, (format) =>
          saveFile(shell, name, format, write(format)),
        ),
    ),
    copyAs: withSubject(
      subject,
      { keys: ['x'], does: 'copy as', about: 'Copy in another format', listed: true },
      ({ formats, write }, shell) =>
        withFormat(shell, 'Copy as', formats, (format) => copy(shell, write(format))),
    ),
  };
}
