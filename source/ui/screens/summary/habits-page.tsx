import { useMemo } from 'react';
import { habitsOf } from '../../../domain/gestures/habits/habits.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { analyse } from '../../../domain/gestures/solver/analysis.js';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { WORKING } from '../../drawing/best-play.js';
import { centred, paragraph } from '../../drawing/text.js';
import type { Scroller } from '../../hooks/scroller.js';
import { useTask } from '../../hooks/task.js';
import { theme } from '../../theme.js';
import { mixLines, reactionLines, scoreChart } from './habit-charts.js';

const NO_HABIT = 'No habit stands out: chance could explain all that you did.';
const ROOM_FOR_PANELS = { width: 78, height: 18 };

interface Props {
  readonly record: MatchRecord;
  readonly scroller: Scroller;
}

export function HabitsPage({ record, scroller }: Props) {
  const { setup, log } = record;
  const { game } = setup;
  const { width, height } = useArea();
  const habits = useMemo(() => habitsOf(record, 1), [record]);
  const best = useTask(analyse, game).result?.shares;
  const mix = (room: number) => (best ? mixLines(game, habits, best, room) : [WORKING]);
  const finding = (room: number) => paragraph(habits.strongest ?? NO_HABIT, room, theme.selected);

  if (width < ROOM_FOR_PANELS.width || height < ROOM_FOR_PANELS.height) {
    const page = (room: number) =>
      [
        finding(room),
        mix(room),
        reactionLines(habits, room),
        [theme.quiet('your lead'), ...scoreChart(habits, { width: room, height: 7 })],
      ].flatMap((section) => [...section, '']);
    return (
      <Panel title="Your habits" lines={(area) => scroller.window(page(area.width), area.height)} />
    );
  }

  const above = ['', ...centred(finding(width - 2), width), ''];
  const topHeight = Math.min(Math.max(9, game.gestures.length + 3), (height - 2) >> 1);
  return (
    <>
      <Lines of={above} />
      <Region across height={topHeight}>
        <Panel
          title="Your mix"
          width={width >> 1}
          lines={(area) => scroller.window(mix(area.width), area.height)}
        />
        <Panel
          title="What you throw next"
          width={width - (width >> 1)}
          lines={(area) => reactionLines(habits, area.width)}
        />
      </Region>
      <Panel
        title="Your lead, round by round"
        height={height - above.length - topHeight}
        lines={(area) => scoreChart(habits, area)}
      />
    </>
  );
}
