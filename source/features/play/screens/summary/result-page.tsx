import { useMemo } from 'react';
import { canJudgeLuck } from '#domain/gestures/luck.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { tellDecidingThrow, tellVerdict } from '#domain/gestures/talker.js';
import { alignColumns, widest } from '#report/columns.js';
import { factGrid } from '#report/model.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { ruledHeight, widthOfTable } from '#ui/components/table.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { tone } from '#ui/theme.js';
import { summaryGrid, SummaryTable } from '#features/play/components/summary-table.js';
import { RecentThrows } from '#features/play/components/throws.js';
import { revealedHabit } from '#features/play/report/ending.js';
import {
  factsOf,
  legendOf,
  luckSentence,
  matchTerms,
  plainNameOf,
} from '#features/play/report/words.js';
import { Headline } from './headline.js';

const PANEL_WIDTH = { narrow: 26, wide: 34 };
/** Its borders and padding. */
const PANEL_EDGES = 4;
/** The large letters, with a blank line above and beneath. */
const HEADLINE_ROWS = 5;
/** The heading, the buttons and the key bar. */
const FRAME_ROWS = 3;

/** With more gestures the table is mostly zeros, and has a page of its own. */
export const hasTableFirst = ({ setup }: MatchRecord) => setup.game.gestures.length <= 5;

interface Props {
  readonly record: MatchRecord;
}

const countsOf = (record: MatchRecord) =>
  factGrid(factsOf(record)).map(([label, value, share]) => [label, value, share && `(${share})`]);

/** The verdict, then the table or the throws, beside the counts. */
export function ResultPage({ record }: Props) {
  const { width, height } = useShell().size;
  const forCounts = widest(alignColumns(countsOf(record), [], 1)) + PANEL_EDGES;
  const panelWidth = Math.min(
    PANEL_WIDTH.wide,
    width >= 110 ? Infinity : Math.max(PANEL_WIDTH.narrow, forCounts),
  );
  const beside = width - panelWidth;
  const grid = hasTableFirst(record) ? summaryGrid(record, beside) : undefined;
  const needed = grid ? widthOfTable(grid) : 40;
  const hasPanel = height >= 20 && needed <= beside;
  // The legend moves to the panel if that is all that keeps the table from having its rules.
  const isTight =
    hasPanel && grid !== undefined && ruledHeight(grid) + HEADLINE_ROWS === height - FRAME_ROWS;
  return (
    <Row {...FILL} flexDirection={hasPanel ? 'row' : height < 19 ? 'column-reverse' : 'column'}>
      <Measured>
        {(room) =>
          hasTableFirst(record) ? (
            <HeadlineAndTable record={record} room={room} hasLegend={!isTight} />
          ) : (
            <HeadlineAndThrows record={record} room={room} />
          )
        }
      </Measured>
      {hasPanel ? (
        <ResultPanel record={record} width={panelWidth} hasLegend={isTight} />
      ) : (
        <BriefResult record={record} />
      )}
    </Row>
  );
}

/** The table gives up its inner rules before the verdict gives up its large letters. */
function HeadlineAndTable({ record, room, hasLegend }: Props & { room: Size; hasLegend: boolean }) {
  const grid = summaryGrid(record, room.width);
  const rows = room.height - Number(hasLegend);
  const isRuled = ruledHeight(grid) + HEADLINE_ROWS <= rows;
  const height = Math.min(isRuled ? ruledHeight(grid) : grid.length + 3, room.height);
  const spare = rows - height - 2;
  return (
    <Centre>
      {spare > 0 && (
        <Stack width="100%" marginY={1}>
          <Headline record={record} room={{ ...room, height: spare }} />
        </Stack>
      )}
      <SummaryTable record={record} room={{ ...room, height }} />
      {hasLegend && height <= rows && <Legend record={record} />}
    </Centre>
  );
}

function HeadlineAndThrows({ record, room }: Props & { readonly room: Size }) {
  const throwsHeight = room.height >= 21 ? Math.floor(room.height * 0.3) : 0;
  return (
    <>
      <Row height={1} />
      <Headline record={record} room={{ ...room, height: room.height - throwsHeight - 1 }} />
      {throwsHeight > 0 && (
        <Panel title="The last throws" {...FILL}>
          <RecentThrows record={record} />
        </Panel>
      )}
    </>
  );
}

export function TablePage({ record }: Props) {
  return (
    <Stack {...FILL} alignItems="center">
      <Measured width="100%" justifyContent="center">
        {(room) => <SummaryTable record={record} room={room} />}
      </Measured>
      <Legend record={record} />
    </Stack>
  );
}

function Legend({ record }: Props) {
  return <Line {...tone.quiet}>{legendOf(record, useShell().size.width < 50).join(', ')}</Line>;
}

/** With large points it takes a while to work out. */
function Luck({ record }: Props) {
  const sentence = useMemo(
    () =>
      canJudgeLuck(record)
        ? luckSentence(record, { inWords: true })
        : 'Too few rounds to tell skill from luck.',
    [record],
  );
  return <Paragraph>{sentence}</Paragraph>;
}

function ResultPanel({ record, width, hasLegend }: Props & { width: number; hasLegend: boolean }) {
  const { height } = useShell().size;
  const habit = record.setup.length.targets ? undefined : revealedHabit(record);
  return (
    <Panel title="Result" width={width}>
      <Stack rowGap={1} marginBottom={1}>
        <Stack>
          <Paragraph bold>{tellVerdict(record)}</Paragraph>
          <Paragraph {...tone.quiet}>{tellDecidingThrow(record)}</Paragraph>
        </Stack>
        <Columns align="lrr" gap={1} rows={countsOf(record)} />
        {habit ? <Paragraph {...tone.accent}>{habit}</Paragraph> : <Luck record={record} />}
        <Paragraph {...tone.quiet}>
          {[...(hasLegend ? legendOf(record) : []), matchTerms(record, plainNameOf, '\n')].join(
            '\n',
          )}
        </Paragraph>
      </Stack>
      {hasTableFirst(record) && height >= 30 && <RecentThrows record={record} />}
    </Panel>
  );
}

function BriefResult({ record }: Props) {
  const counts = countsOf(record).map((cells) => cells.join(' ').trim());
  const isTall = useShell().size.height >= 19;
  return (
    <Stack alignItems="center" paddingX={1}>
      <Paragraph bold>{tellVerdict(record)}</Paragraph>
      {isTall && <Paragraph>{counts.join(', ')}</Paragraph>}
      {isTall && <Luck record={record} />}
    </Stack>
  );
}
