import { winnerOf } from '../../../domain/gestures/match.js';
import { circumstances, countsOf, luckSentence } from '../../../domain/gestures/reporter.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { tellVerdict } from '../../../domain/gestures/talker.js';
import { grouped } from '../../../domain/words.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '../../components/layout.js';
import { Lettering } from '../../components/pictures.js';
import { summaryGrid, SummaryTable } from '../../components/summary-table.js';
import { ruledHeight, widthOfTable } from '../../components/table.js';
import { Columns, Line, Paragraph } from '../../components/text.js';
import { useShell } from '../../shell.js';
import { tone } from '../../theme.js';

const PANEL_WIDTH = 28;
const HEADLINES = [
  { text: 'I WIN', tone: tone.loss },
  { text: 'YOU WIN', tone: tone.win },
];
const DRAW = { text: 'A DRAW', tone: tone.accent };

export function ResultPage({ record }: { readonly record: MatchRecord }) {
  const { width, height } = useShell().size;
  const hasPanel = height >= 19 && widthOfTable(summaryGrid(record, width)) <= width - PANEL_WIDTH;
  return (
    <Row {...FILL} flexDirection={hasPanel ? 'row' : 'column'}>
      <Measured>{(room) => <TableWithHeadline record={record} room={room} />}</Measured>
      {hasPanel ? <ResultPanel record={record} /> : <BriefResult record={record} />}
    </Row>
  );
}

/** The table comes first: the headline and the legend get what room it leaves. */
function TableWithHeadline({ record, room }: { record: MatchRecord; room: Size }) {
  const winner = winnerOf(record.setup.length, record.score);
  const spare = room.height - ruledHeight(summaryGrid(record, room.width)) - 1;
  return (
    <Centre>
      {spare > 0 && (
        <Lettering
          {...(winner === undefined ? DRAW : HEADLINES[winner])}
          room={{ width: room.width, height: Math.min(5, spare) }}
        />
      )}
      <SummaryTable record={record} room={room} />
      {spare >= 0 && <Line {...tone.quiet}>+ the Computer won, - the Friend (you) won</Line>}
    </Centre>
  );
}

function ResultPanel({ record }: { readonly record: MatchRecord }) {
  const counts = countsOf(record).map(({ label, count, share }) => [label, grouped(count), share]);
  return (
    <Panel title="Result" width={PANEL_WIDTH}>
      <Stack rowGap={1}>
        <Paragraph bold>{tellVerdict(record)}</Paragraph>
        <Columns align="lrr" gap={1} rows={counts} />
        <Paragraph>{luckSentence(record)}</Paragraph>
        <Paragraph {...tone.quiet}>{circumstances(record)}</Paragraph>
      </Stack>
    </Panel>
  );
}

function BriefResult({ record }: { readonly record: MatchRecord }) {
  const counts = countsOf(record).map(
    ({ label, count, share }) => `${label} ${grouped(count)}${share && ` (${share})`}`,
  );
  const isTall = useShell().size.height >= 19;
  return (
    <Stack alignItems="center" paddingX={1}>
      <Paragraph bold>{tellVerdict(record)}</Paragraph>
      {isTall && <Paragraph>{counts.join(', ')}</Paragraph>}
      {isTall && <Paragraph>{luckSentence(record)}</Paragraph>}
    </Stack>
  );
}
