import { useState } from 'react';
import type { GestureGame } from '../../../domain/gestures/game.js';
import { analyse, type Analysis } from '../../../domain/gestures/solver/analysis.js';
import { cycleExamples, findings } from '../../../format/analysis.js';
import { pad, widest } from '../../../format/columns.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { useArea } from '../../components/area.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { Screen } from '../../components/screen.js';
import { bestPlayBars, WORKING } from '../../drawing/best-play.js';
import { clip, paragraph, paragraphs, tabs } from '../../drawing/text.js';
import { useGridScroller, useScroller, type Scroller } from '../../hooks/scroller.js';
import { useTask } from '../../hooks/task.js';
import type { Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { ANALYSIS_KEYS } from './keys.js';
import { ruleTable } from './rule-table.js';

const WIDTH_FOR_TWO_PANELS = 76;
const MOST_CYCLES = 20;

export function AnalysisScreen({ game }: Route<'analysis'>) {
  const { back } = useShell();
  const [onTable, showTable] = useState(false);
  const { result: analysis } = useTask(analyse, game);
  const [table, chart, words] = [useGridScroller(), useScroller(), useScroller()];
  const scroll = (key: Key) => {
    for (const scroller of onTable ? [table] : [chart, words]) scroller.move(key);
  };
  return (
    <Screen
      title={game.name}
      status={tabs(['Best play', 'Rule table'], onTable ? 1 : 0)}
      keys={ANALYSIS_KEYS}
      on={{ page: () => showTable(!onTable), scroll, jump: scroll, back }}
    >
      {onTable ? (
        <Panel title="Who beats whom" lines={(area) => ruleTable(game, table, area)} />
      ) : analysis ? (
        <BestPlay {...{ game, analysis, chart, words }} />
      ) : (
        <Panel title="Best play" lines={[WORKING]} />
      )}
    </Screen>
  );
}

interface Props {
  readonly game: GestureGame;
  readonly analysis: Analysis;
  readonly chart: Scroller;
  readonly words: Scroller;
}

function BestPlay({ game, analysis, chart, words }: Props) {
  const { width } = useArea();
  const bars = (room: number) => {
    const nameWidth = Math.min(widest(game.gestures), room >> 1);
    return bestPlayBars(game, analysis, room - nameWidth - 1).map(
      (share, at) => `${pad(clip(game.gestures[at], nameWidth), nameWidth)} ${share}`,
    );
  };
  const verdicts = (room: number) => [
    ...paragraphs(findings(game, analysis), room),
    ...cycleExamples(game, MOST_CYCLES).flatMap((cycle) => paragraph(cycle, room, theme.accent)),
    ...(analysis.cycles > MOST_CYCLES ? [theme.quiet('and more')] : []),
  ];
  const scrolled = (scroller: Scroller, draw: (room: number) => string[]) => (area: Size) =>
    scroller.window(draw(area.width), area.height);

  if (width < WIDTH_FOR_TWO_PANELS) {
    const both = (room: number) => [...bars(room), '', ...verdicts(room)];
    return <Panel title="Best play" lines={scrolled(chart, both)} />;
  }
  const chartWidth = Math.floor(width * 0.4);
  return (
    <Region across>
      <Panel title="How often to throw each" width={chartWidth} lines={scrolled(chart, bars)} />
      <Panel title="What that means" width={width - chartWidth} lines={scrolled(words, verdicts)} />
    </Region>
  );
}
