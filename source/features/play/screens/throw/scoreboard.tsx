import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { percentage } from '#domain/percentage.js';
import { grouped } from '#domain/words.js';
import { widest } from '#report/columns.js';
import { Panel, Stack } from '#ui/components/layout.js';
import { Face } from '#ui/components/pictures.js';
import { Bar, Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { tone } from '#ui/theme.js';
import { sidesOf, type ShownSide } from '#features/play/components/sides.js';
import { RecentThrows } from '#features/play/components/throws.js';
import { remarkOn } from '#features/play/report/remarks.js';
import { opponentIn } from '#features/play/report/words.js';
import type { Shown } from './state.js';

/** The panel's border and padding, and the gap after a name. */
const BESIDE_THE_DOTS = 5;

/** Room for a remark to wrap, so that the face never jumps. */
const REMARK_ROWS = 3;

export function Scoreboard({
  shown,
  hasFace,
  width,
}: {
  shown: Shown;
  hasFace: boolean;
  width: number;
}) {
  const { setup, forecast, log } = shown;
  const last = log.at(-1);
  return (
    <Panel title={hasFace ? opponentIn(setup) : 'Score'} width={width}>
      {hasFace && <Face of={setup.computerId} />}
      {hasFace && (
        <Stack minHeight={REMARK_ROWS} alignItems="center" justifyContent="center">
          <Paragraph {...tone.accent}>{remarkOn(shown)}</Paragraph>
        </Stack>
      )}
      <Stack marginBottom={hasFace && !forecast ? 0 : 1}>
        <ScoreBars record={shown} width={width} />
      </Stack>
      {forecast && last && <Forecast game={setup.game} odds={forecast} thrown={last[1]} />}
      {!hasFace && <RecentThrows record={shown} />}
    </Panel>
  );
}

/** Dots towards a near target, bars towards a far one, and else each side's share so far. */
function ScoreBars({ record: { setup, score }, width }: { record: MatchRecord; width: number }) {
  const sides = sidesOf(setup);
  const room = width - BESIDE_THE_DOTS - widest(sides.map(({ name }) => name));
  const [scores, { targets }] = [setup.length.scores(score), setup.length];
  const total = scores[0] + scores[1];
  const dots = ({ side, name, tone: colour }: ShownSide) => [
    name,
    <Text {...colour}>
      {'●'.repeat(scores[side])}
      <Text {...tone.quiet}>{'·'.repeat(Math.max(0, (targets?.[side] ?? 0) - scores[side]))}</Text>
    </Text>,
  ];
  const bar = ({ side, name, tone: colour }: ShownSide) => {
    const [scored, target] = [scores[side], targets?.[side]];
    const share = scored / Math.max(1, target ?? total);
    const figure = target
      ? `${grouped(scored)}/${grouped(target)}`
      : percentage(share, { decimals: 0 });
    return [name, figure, <Bar share={share} tone={colour} />];
  };
  const ties = ['Ties', grouped(score.ties)];
  return targets?.every((target) => target <= room) ? (
    <Columns align="lf" gap={1} rows={[...sides.map(dots), ties]} />
  ) : (
    <Columns align="lrb" gap={1} rows={[...sides.map(bar), ties]} />
  );
}

interface ForecastProps {
  readonly game: GestureGame;
  readonly odds: readonly number[];
  readonly thrown: number;
}

/** What the Thinker thought likeliest before the key was read. What came is always among them. */
function Forecast({ game, odds, thrown }: ForecastProps) {
  const count = useShell().size.height >= 30 ? 5 : 3;
  const likeliest = [...odds.keys()].sort((a, b) => odds[b] - odds[a]).slice(0, count);
  const shown = likeliest.includes(thrown) ? likeliest : likeliest.with(-1, thrown);
  const rows = shown.map((gesture) => [
    <Text {...(gesture === thrown && tone.selected)}>{game.gestures[gesture]}</Text>,
    percentage(odds[gesture], { decimals: 0 }),
    <Bar share={odds[gesture]} tone={gesture === thrown ? tone.accent : tone.quiet} />,
  ]);
  return (
    <Stack marginBottom={1}>
      <Line {...tone.quiet}>I expected</Line>
      <Columns align="lrb" gap={1} rows={rows} />
    </Stack>
  );
}

/** For a window with no room for the scoreboard. */
export function forecastInBrief({ forecast, setup }: Shown): string | undefined {
  if (!forecast) return undefined;
  const most = Math.max(...forecast);
  return `I expected ${setup.game.gestures[forecast.indexOf(most)]} (${percentage(most, { decimals: 0 })}).`;
}
