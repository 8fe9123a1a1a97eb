import type { Catalogue } from '../../../domain/pong/catalogue.js';
import { countByLength, type Lengths } from '../../../domain/pong/lengths.js';
import { counted, grouped } from '../../../domain/words.js';
import { pad } from '../../../format/columns.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { halfBlocks, progressBar } from '../../drawing/pixels.js';
import { centred, midHeight, paragraph, spread } from '../../drawing/text.js';
import { useLatest } from '../../hooks/latest.js';
import { useTask } from '../../hooks/task.js';
import { moved } from '../../input/key-table.js';
import { theme } from '../../theme.js';
import { LENGTH_KEYS } from './keys.js';
import { countIn, shareOf } from './numbers.js';
import { nameOf } from './place.js';

const WIDEST_BAR = 8;
const LABELLED_BAR = 3;

interface Props {
  readonly title: string;
  readonly catalogue: Catalogue;
  readonly close: () => void;
}

export function LengthsScreen({ title, catalogue, close }: Props) {
  const { result: lengths, share } = useTask(countByLength, catalogue);
  const [pointed, point] = useLatest<number | undefined>(() => undefined);
  const counts = [...(lengths?.values() ?? [])];
  const commonest = counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
  const move =
    counts.length > 0 &&
    ((key: Key) => point((now) => moved(now ?? commonest, key, counts.length, 10)));

  const draw = (area: Size) => {
    if (counts.length > 0 && lengths) return chart(catalogue, lengths, pointed ?? commonest, area);
    const waiting = ['Counting the games…', '', progressBar(share, area.width >> 1)];
    return midHeight(centred(lengths ? ['There are no games.'] : waiting, area.width), area.height);
  };
  return (
    <Screen title={title} keys={LENGTH_KEYS} on={{ move, jump: move, back: close }}>
      <Panel title={`${nameOf(catalogue)}, by length`} lines={draw} />
    </Screen>
  );
}

function chart({ size }: Catalogue, lengths: Lengths, pointed: number, { width, height }: Size) {
  const entries = [...lengths];
  const [turns, games] = entries[pointed];
  const exact = (count: bigint) => (height > 12 ? grouped(count) : countIn(15, count));
  const percent = (100 * shareOf(games, size)).toFixed(2);
  const caption = [
    ...paragraph(
      `${counted(turns, 'turn')}: ${exact(games)} (${percent}% of the games)`,
      width,
      theme.selected,
    ),
    ...paragraph(`In all: ${exact(size)}`, width, theme.quiet),
  ];

  // A column stands for one length, or for several when there are more lengths than columns.
  const step = Math.min(WIDEST_BAR, Math.floor(width / entries.length)) || width / entries.length;
  const columns = Math.round(step * entries.length);
  const pointedColumn = Math.floor(pointed * step);
  const most = entries.reduce((largest, [, count]) => (count > largest ? count : largest), 0n);
  const pixels = 2 * Math.max(1, height - caption.length - 3);
  const heights = entries.map(([, count]) => Math.max(1, pixels * shareOf(count, most)));
  const bars = halfBlocks(columns, pixels, (x, y) => {
    const at = x === pointedColumn ? pointed : Math.floor(x / step);
    const isGap = step > 2 && x % step === step - 1;
    if (isGap || pixels - y > Math.round(heights[at])) return undefined;
    return at === pointed ? theme.accent : theme.quiet;
  });
  const pointer = theme.selected(
    '↑'.padStart(pointedColumn + Math.max(1, step >> 1)).padEnd(columns),
  );
  const ends = [entries[0][0], entries[entries.length - 1][0]].map(String);
  const axis =
    step >= LABELLED_BAR
      ? entries.map(([length]) => pad(`${length} `, step, 'center')).join('')
      : spread(ends[0], ends[1], columns);
  return [...centred([...bars, pointer, theme.quiet(axis)], width), '', ...caption];
}
