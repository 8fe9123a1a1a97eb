import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { grouped } from '../../../domain/words.js';
import { pad, shortened } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Measured, Panel } from '../../components/layout.js';
import { Bar, Columns, Lines } from '../../components/text.js';
import { paintOf, theme, tone, toneFor, type Tone } from '../../theme.js';
import { markFor } from './arena.js';

export function Scoreboard({ record }: { readonly record: MatchRecord }) {
  const { wins, ties, rounds } = record.score;
  const row = (name: string, count: number, colour: Tone) => {
    const share = count / Math.max(1, rounds);
    return [
      name,
      grouped(count),
      `${Math.round(100 * share)}%`,
      <Bar share={share} tone={colour} />,
    ];
  };
  return (
    <Panel title="Score" width={30}>
      <Columns
        align="lrrb"
        gap={1}
        rows={[
          row('You', wins[1], tone.win),
          row('Computer', wins[0], tone.loss),
          ['Ties', grouped(ties)],
        ]}
      />
      <Measured marginTop={1}>{(room) => <Lines lines={recentThrows(record, room)} />}</Measured>
    </Panel>
  );
}

/** The newest first. They are numbered, so no row is ever the same twice. */
function recentThrows({ setup: { game }, log }: MatchRecord, { width, height }: Size): string[] {
  const digits = Math.max(2, grouped(log.length).length);
  const nameWidth = (width - digits - 4) >> 1;
  const names = (...both: string[]) =>
    both.map((name) => pad(shortened(name, nameWidth), nameWidth)).join(' ');
  const rows = log
    .slice(Math.max(0, log.length - height + 1))
    .reverse()
    .map(([theirs, yours], age) => {
      const outcome = game.matrix[yours][theirs];
      const number = theme.quiet(grouped(log.length - age).padStart(digits));
      const mark = paintOf(toneFor(outcome))(markFor(outcome));
      return `${number} ${names(game.gestures[yours], game.gestures[theirs])} ${mark}`;
    });
  return [theme.quiet(`${' '.repeat(digits)} ${names('you', 'computer')}`), ...rows];
}
