import type { MatchRecord } from '../../domain/gestures/setup.js';
import { printable } from '../../domain/words.js';
import { FORMAT_IDS, FORMATS, type Format } from '../../format/summary/formats.js';
import { formatSummary } from '../../format/summary/index.js';
import type { KeyTable } from '../input/key-table.js';
import { useShell } from '../shell.js';

export const CAPTURE_KEYS = {
  copy: { keys: ['c'], does: 'copy', about: 'Copy as plain text', listed: true },
  copyAs: { keys: ['x'], about: 'Copy in another format', listed: true },
  save: { keys: ['s'], does: 'save', about: 'Save to a file', listed: true },
} satisfies KeyTable;

const AFTER_COPYING = {
  copied: 'Copied to the clipboard.',
  failed: 'Copying failed. Press s to save a file.',
  impossible: 'This terminal cannot copy. Press s to save a file.',
  sent: "Sent to the terminal's clipboard. If pasting fails, press s to save a file.",
};

/** Something to copy or save. */
export interface Capturable<Kind extends Format> {
  /** The start of a file's name. */
  readonly name: string;
  readonly formats: readonly Kind[];
  readonly write: (format: Kind | 'text') => string;
}

export function capturable(record: MatchRecord): Capturable<Format> {
  return {
    name: record.setup.game.id,
    formats: FORMAT_IDS,
    write: (format) => formatSummary(record, format),
  };
}

/** Handlers for CAPTURE_KEYS; none while there is nothing to capture. */
export function useCapture<Kind extends Format>(subject: Capturable<Kind> | undefined) {
  const { services, notify, ask } = useShell();
  if (!subject) return {};
  const { name, formats, write } = subject;

  const copy = (format: Kind | 'text') =>
    void services
      .copy(write(format))
      .catch(() => 'failed' as const)
      .then((result) => notify(AFTER_COPYING[result]));
  const save = (format: Kind) => {
    const path = services.save(`throwdown-${name}`, FORMATS[format].extension, write(format));
    notify(`Saved ${printable(path)}`);
  };
  const askFormat = (title: string, take: (format: Kind) => void) => (): void => {
    if (formats.length === 1) return take(formats[0]);
    const choices = formats.map((id) => ({ label: FORMATS[id].label, run: () => take(id) }));
    ask({ title, choices });
  };
  return {
    copy: () => copy('text'),
    copyAs: askFormat('Copy as', copy),
    save: askFormat('Save as', save),
  };
}
