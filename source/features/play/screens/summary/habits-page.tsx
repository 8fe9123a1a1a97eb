import { useMemo } from 'react';
import { isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import { otherSide, type Side } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { analyse } from '#domain/gestures/solver/analysis.js';
import { percentage } from '#domain/percentage.js';
import { sum } from '#domain/sum.js';
import { counted, grouped } from '#domain/words.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Scroll } from '#ui/components/scroll.js';
import { Columns, Line, Lines, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { leadChart } from '#ui/drawing/lead-chart.js';
import { useTask, WORKING } from '#ui/task.js';
import { paintOf, tone } from '#ui/theme.js';
import { MixBars } from '#features/play/components/mix.js';
import { toneOfWin } from '#features/play/components/sides.js';
import { habitsOf, type Habits } from '#features/play/model/habits/habits.js';
import { countForeseen } from '#features/play/model/hindsight.js';
import { opponentIn } from '#features/play/report/words.js';

/** With fewer throws than this, even a plain habit could be chance. */
const ENOUGH_THROWS = 30;
const RESULTS = { win: 'a win', loss: 'a loss', tie: 'a tie' } as const;
const MOVES = {
  kept: 'the same again',
  up: 'what beats it',
  down: 'what it beats',
  other: 'what it ties',
} as const;

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

export function HabitsPage({ record, side }: { record: MatchRecord; side: Side }) {
  const { width, height } = useShell().size;
  const { game } = record.setup;
  const habits = useMemo(() => habitsOf(record, side), [record, side]);
  const finding = <Finding record={record} habit={habits.strongest} />;
  const paints = [side, otherSide(side)].map((ahead) => paintOf(toneOfWin(record.setup, ahead)));
  const chart = (
    <Measured>{(room) => <Lines lines={leadChart(habits.runningScore, room, paints)} />}</Measured>
  );

  if (width < 78 || height < 20) {
    return (
      <Panel title="Habits" {...FILL}>
        <Scroll>
          <Stack rowGap={1}>
            {finding}
            <Mix game={game} habits={habits} />
            <Reactions habits={habits} />
            <Stack height={7}>{chart}</Stack>
          </Stack>
        </Scroll>
      </Panel>
    );
  }
  return (
    <>
      <Stack alignItems="center" paddingX={1} marginTop={height >= 30 ? 1 : 0} marginBottom={1}>
        {finding}
      </Stack>
      <Row height={Math.min(Math.max(9, game.gestures.length + 3), (height >> 1) - 2)}>
        <Panel title="The mix" {...FILL}>
          <Scroll>
            <Mix game={game} habits={habits} />
          </Scroll>
        </Panel>
        <Panel title="What follows a throw" width={42}>
          <Reactions habits={habits} />
        </Panel>
      </Row>
      <Panel title="The lead, round by round" {...FILL}>
        {chart}
      </Panel>
    </>
  );
}

/** The habit if one is beyond doubt, and what the learner made of the throws. */
function Finding({ record, habit }: { record: MatchRecord; habit: string | undefined }) {
  const { setup, log } = record;
  const { result: foreseen } = useTask(countForeseen, record);
  const none =
    log.length < ENOUGH_THROWS
      ? `With ${counted(log.length, 'throw')}, the match was too short to be sure of a habit.`
      : 'No single habit lasted long enough to rule out chance.';
  const byChance = Math.round(log.length / setup.game.gestures.length);
  return (
    <Stack alignItems="center">
      <Paragraph {...tone.selected}>{habit ?? none}</Paragraph>
      {foreseen !== undefined && log.length > 0 && (
        <Paragraph>
          {opponentIn(setup)} foresaw {grouped(foreseen)} of your {counted(log.length, 'throw')};
          guessing would get about {grouped(byChance)}.
        </Paragraph>
      )}
    </Stack>
  );
}

/** Each gesture's share beside the best one. A large game shows the favourites first. */
function Mix({ game, habits: { counts } }: { game: GestureGame; habits: Habits }) {
  const best = useTask(analyse, game).result?.shares;
  if (!best) return <Line>{WORKING}</Line>;
  const thrown = counts.map((count) => count / Math.max(1, sum(counts)));
  const order = [...counts.keys()].filter((at) => !isPlayedByName(game) || counts[at] > 0);
  if (isPlayedByName(game)) order.sort((a, b) => counts[b] - counts[a]);
  return <MixBars game={game} gestures={order} thrown={thrown} best={best} />;
}

function Reactions({ habits: { after } }: { readonly habits: Habits }) {
  const results = keysOf(RESULTS).map((result) => after[result]);
  const times = results.map((result) => sum(keysOf(MOVES).map((move) => result[move])));
  const rows = keysOf(MOVES)
    .filter((move) => move !== 'other' || results.some(({ other }) => other > 0))
    .map((move) => [
      MOVES[move],
      ...results.map((result, at) =>
        times[at] ? percentage(result[move] / times[at], { decimals: 0 }) : '-',
      ),
    ]);
  return (
    <Columns
      align="lrrr"
      headings={['after', ...Object.values(RESULTS)]}
      rows={[...rows, ['times', ...times.map(grouped)]]}
    />
  );
}
