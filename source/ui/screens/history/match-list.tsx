import { termsOf } from '../../routes.js';
import { shortName } from '../../../domain/about.js';
import type { SavedMatch } from '../../../domain/history/lifetime.js';
import { cannotOpen, type Unreadable } from '../../../domain/stored.js';
import { grouped, printable } from '../../../domain/words.js';
import { alignColumns, pad, widest } from '../../../format/columns.js';
import { localTime, resultOf } from '../../../format/history.js';
import { gridOf, keyHeadings } from '../../../format/summary/grid.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { useArea } from '../../components/area.js';
import { Panel } from '../../components/panel.js';
import { centred, clip, firstShown, listRow, paragraph, sideBySide } from '../../drawing/text.js';
import { theme } from '../../theme.js';

export type Reading = SavedMatch | Unreadable;

const PREVIEW_HEIGHT = 9;
const HEIGHT_FOR_PREVIEW = 17;
const WIDTH_FOR_EVERY_COLUMN = 70;

interface Props {
  readonly ids: readonly string[];
  readonly selected: number;
  /** Asked only for the rows that are seen, so that any number of matches opens at once. */
  readonly read: (id: string) => Reading;
}

export function MatchList(props: Props) {
  const { height } = useArea();
  const { ids, selected, read } = props;
  const match = read(ids[selected]);
  const previewHeight = height >= HEIGHT_FOR_PREVIEW ? PREVIEW_HEIGHT : 0;
  return (
    <>
      <Panel
        title={`Match ${grouped(selected + 1)} of ${grouped(ids.length)}`}
        height={height - previewHeight}
        lines={(area) => rows(props, area)}
      />
      {previewHeight > 0 && (
        <Panel
          title={printable(match.id)}
          height={previewHeight}
          lines={(area) => preview(match, area)}
        />
      )}
    </>
  );
}

function rows({ ids, selected, read }: Props, { width, height }: Size): string[] {
  const roomy = width >= WIDTH_FOR_EVERY_COLUMN;
  const gameWidth = Math.max(6, width - (roomy ? 49 : 32));
  const line = (time: string, game: string, thinker: string, result: string) =>
    [
      roomy ? pad(time, 16) : pad(time.replace(/^\d+-/, ''), 11),
      pad(clip(game, gameWidth), gameWidth),
      ...(roomy ? [pad(thinker, 11)] : []),
      result,
    ].join(' ');
  const describe = (match: Reading) => {
    if ('reason' in match) return `✗ ${printable(`${match.id}: ${match.reason}`)}`;
    const { game } = match.setup;
    const { thinker } = termsOf(match.setup);
    return line(localTime(match.started), shortName(game), thinker, resultOf(match));
  };
  const first = firstShown(selected, ids.length, height - 1);
  return [
    theme.quiet(`  ${line('started', 'game', 'opponent', 'you')}`),
    ...ids
      .slice(first, first + height - 1)
      .map((id, row) => listRow(describe(read(id)), first + row === selected)),
  ];
}

function preview(match: Reading, { width, height }: Size): string[] {
  if ('reason' in match) return paragraph(`${cannotOpen(match)} It has been left alone.`, width);
  const { game, seed } = match.setup;
  const { rounds } = termsOf(match.setup);
  const facts = [
    theme.strong(game.name),
    `${grouped(match.score.rounds)} of ${grouped(rounds)} rounds`,
    `${grouped(match.score.throws)} throws`,
    theme.quiet(`seed ${seed}`),
  ];
  if (game.gestures.length + 2 > height) return facts;
  const grid = gridOf(match, keyHeadings(game) ?? game.gestures);
  const table = alignColumns(
    grid.map((cells, row) => cells.map((cell, at) => (row && at ? cell : theme.accent(cell)))),
    grid[0].map(() => 'right'),
  );
  const half = width >> 1;
  return widest(table) > half ? centred(table, width) : sideBySide([table, ['', ...facts]], half);
}
