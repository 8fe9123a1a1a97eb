import { Box } from 'ink';
import { useLayoutEffect, type ReactNode } from 'react';
import { InputError } from '../../domain/errors.js';
import { widthOf } from '../../format/columns.js';
import type { Key } from '../../platform/terminal/key-decoder.js';
import type { Size } from '../../platform/terminal/painter.js';
import { centred, midHeight, paragraph, spread } from '../drawing/text.js';
import { bindingFor, labelOf, type Binding } from '../input/key-table.js';
import type { Reaction } from '../input/keyboard.js';
import { useShell } from '../shell.js';
import { theme } from '../theme.js';
import { Lines } from './lines.js';
import { Region } from './region.js';

const SMALLEST: Size = { width: 36, height: 12 };
const VIM_KEYS: Partial<Record<string, string>> = { j: 'down', k: 'up' };

export interface LiveBinding extends Binding {
  readonly handle: (key: Key) => void;
}

export interface Heading {
  readonly title: string;
  /** At the right of the title. */
  readonly status?: string;
  /** Stays above the key bar for as long as it is given. */
  readonly warning?: string;
}

interface Props extends Heading {
  readonly bindings: readonly LiveBinding[];
  readonly children: ReactNode;
}

/** The title line, the messages and the key bar around a body; and the keys that the bar shows. */
export function Frame({ title, status = '', warning, bindings, children }: Props) {
  const { size, notice, keyboard, notify, quit } = useShell();
  const tiny = size.width < SMALLEST.width || size.height < SMALLEST.height;

  function react(typed: Key): Reaction {
    if (typed.name === 'ctrl+c') return { run: quit, quick: true };
    const alias = { name: VIM_KEYS[typed.text] ?? '', text: '' };
    const key = bindingFor(bindings, typed) ? typed : alias;
    const binding = tiny ? undefined : bindingFor(bindings, key);
    const run = () => {
      notify(undefined);
      try {
        binding?.handle(key);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notify(error.message);
      }
    };
    return { run, quick: binding?.quick === true };
  }
  useLayoutEffect(() => keyboard.listen(react));

  if (tiny) {
    const plea = `Please enlarge the window to ${SMALLEST.width}x${SMALLEST.height}.`;
    return (
      <Region {...size}>
        <Lines of={midHeight(centred(paragraph(plea, size.width), size.width), size.height)} />
      </Region>
    );
  }

  const width = size.width - 2;
  const badge = widthOf(title + status) + 14 < width ? `${theme.badge(' throwdown ')} ` : '';
  const messages = [
    ...(warning ? paragraph(`Warning: ${warning}`, width, theme.warning) : []),
    ...(notice ? paragraph(notice, width, theme.selected) : []),
  ].slice(0, size.height - SMALLEST.height + 2);
  return (
    <Region {...size}>
      <Lines of={[` ${spread(badge + theme.strong(title), status, width)}`]} />
      <Box flexShrink={0}>
        <Region height={size.height - 2 - messages.length}>{children}</Region>
      </Box>
      <Lines of={[...messages, keyBar(bindings, width)].map((line) => ` ${line}`)} />
    </Region>
  );
}

/** Where room is short, the last two stay: they are the help and the way out. */
function keyBar(bindings: readonly Binding[], width: number): string {
  const hints = bindings.flatMap((binding) =>
    binding.does ? `${theme.accent(labelOf(binding))} ${theme.quiet(binding.does)}` : [],
  );
  while (hints.length > 3 && widthOf(hints.join('  ')) > width) hints.splice(-3, 1);
  return hints.join(widthOf(hints.join('   ')) > width ? '  ' : '   ');
}
