import { useMemo } from 'react';
import { hasPoints } from '#domain/gestures/game.js';
import { decidingThrow } from '#domain/gestures/highlights.js';
import { canJudgeLuck } from '#domain/gestures/luck.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { tellDecidingThrow, tellVerdict, voiceOf } from '#domain/gestures/talker.js';
import { wrap } from '#report/columns.js';
import { factGrid } from '#report/model.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Lettering, PICTURE } from '#ui/components/pictures.js';
import { ruledHeight, widthOfTable } from '#ui/components/table.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { toneOfWin } from '#features/play/components/sides.js';
import { summaryGrid, SummaryTable } from '#features/play/components/summary-table.js';
import { RecentThrows, Showdown } from '#features/play/components/throws.js';
import { factsOf, luckSentence, matchTerms } from '#features/play/report/words.js';

const PANEL_WIDTH = { narrow: 26, wide: 34 };
const LETTERS = { small: 3, large: 5 };

/** With more gestures the table is mostly zeros, and has a page of its own. */
export const hasTableFirst = ({ setup }: MatchRecord) => setup.game.gestures.length <= 5;

interface Props {
  readonly record: MatchRecord;
}

/** The verdict and the deciding throw, then the table or the throws, beside the counts. */
export function ResultPage({ record, advice }: Props & { readonly advice: string }) {
  const { width, height } = useShell().size;
  const isWide = width >= 110 || hasPoints(record.setup.game);
  const panelWidth = isWide ? PANEL_WIDTH.wide : PANEL_WIDTH.narrow;
  const beside = width - panelWidth;
  const needed = hasTableFirst(record) ? widthOfTable(summaryGrid(record, beside)) : 40;
  const hasPanel = height >= 20 && needed <= beside;
  const Main = hasTableFirst(record) ? EndingAndTable : EndingAndThrows;
  return (
    <>
      <Row {...FILL} flexDirection={hasPanel ? 'row' : height < 19 ? 'column-reverse' : 'column'}>
        <Measured>{(room) => <Main record={record} room={room} />}</Measured>
        {hasPanel ? (
          <ResultPanel record={record} width={panelWidth} />
        ) : (
          <BriefResult record={record} />
        )}
      </Row>
      {height >= 22 && (
        <Stack paddingX={1} alignItems="center">
          <Paragraph {...tone.accent}>{advice}</Paragraph>
        </Stack>
      )}
    </>
  );
}

const decidingLines = (record: MatchRecord, { width }: Size) =>
  wrap(tellDecidingThrow(record) ?? '', width - 2);

/** The table gives up its inner rules before the ending gives up its large letters. */
function EndingAndTable({ record, room }: Props & { readonly room: Size }) {
  const grid = summaryGrid(record, room.width);
  const words = decidingLines(record, room).length;
  const isRuled = LETTERS.small + words + ruledHeight(grid) < room.height;
  const height = Math.min(isRuled ? ruledHeight(grid) : grid.length + 3, room.height);
  const spare = room.height - height - 1;
  return (
    <Centre>
      {spare >= words && <Ending record={record} room={{ ...room, height: spare }} />}
      <SummaryTable record={record} room={{ ...room, height }} />
      {spare >= 0 && <Legend record={record} />}
    </Centre>
  );
}

function EndingAndThrows({ record, room }: Props & { readonly room: Size }) {
  const throwsHeight = room.height >= 21 ? Math.floor(room.height * 0.3) : 0;
  return (
    <>
      <Ending record={record} room={{ ...room, height: room.height - throwsHeight }} />
      {throwsHeight > 0 && (
        <Panel title="The last throws" {...FILL}>
          <RecentThrows record={record} />
        </Panel>
      )}
    </>
  );
}

/** Who won in large letters, and the deciding throw: in words, and if there is room in pictures. */
function Ending({ record, room }: Props & { readonly room: Size }) {
  const { setup, score, forfeit } = record;
  const winner = forfeit ? undefined : setup.length.winnerOf(score);
  const voice = winner === undefined ? undefined : voiceOf(setup, winner);
  const isDraw = setup.length.resultOf(score) === 'draw';
  const undecided = forfeit ? 'FORFEIT' : isDraw ? 'A DRAW' : 'STOPPED';
  const thrown = decidingThrow(record);
  const words = decidingLines(record, room);

  const spare = room.height - words.length;
  const hasPictures = thrown !== undefined && spare > LETTERS.small + PICTURE.height;
  const forLetters = spare - (hasPictures ? PICTURE.height + 1 : 0);
  const isRoomy = forLetters >= LETTERS.large + 2;
  return (
    <Stack width="100%" alignItems="center" height={hasPictures ? room.height : undefined}>
      {forLetters > 0 && (
        <Row marginY={isRoomy ? 1 : 0}>
          <Lettering
            text={voice ? `${voice.who} ${voice.wins}`.toUpperCase() : undecided}
            tone={voice ? toneOfWin(setup, winner) : tone.accent}
            room={{
              width: room.width - 2,
              height: isRoomy ? LETTERS.large : Math.min(LETTERS.small, forLetters),
            }}
          />
        </Row>
      )}
      <Stack alignItems="center" marginBottom={!isRoomy && forLetters > LETTERS.small ? 1 : 0}>
        {words.map((line, at) => (
          <Line key={at} bold>
            {line}
          </Line>
        ))}
      </Stack>
      {hasPictures && (
        <Stack {...FILL} width="100%">
          <Showdown setup={setup} thrown={thrown} />
        </Stack>
      )}
    </Stack>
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

function Legend({ record: { setup } }: Props) {
  const isNarrow = useShell().size.width < 50;
  const [first, second] = setup.hasTwoPeople
    ? setup.names
    : isNarrow
      ? ['Computer', 'you']
      : ['the Computer', 'the Friend (you)'];
  return (
    <Line {...tone.quiet}>
      + {first} won, - {second} won
    </Line>
  );
}

/** With large points it takes a while to work out. */
function Luck({ record }: Props) {
  const sentence = useMemo(
    () => (canJudgeLuck(record) ? luckSentence(record) : 'Too few rounds to tell skill from luck.'),
    [record],
  );
  return <Paragraph>{sentence}</Paragraph>;
}

function ResultPanel({ record, width }: Props & { readonly width: number }) {
  const counts = factGrid(factsOf(record));
  const { height } = useShell().size;
  return (
    <Panel title="Result" width={width}>
      <Paragraph bold gap={1}>
        {tellVerdict(record)}
      </Paragraph>
      <Stack marginBottom={1}>
        <Columns align="lrr" gap={1} rows={counts} />
      </Stack>
      <Luck record={record} />
      <Stack marginY={1}>
        <Paragraph {...tone.quiet}>{matchTerms(record)}</Paragraph>
      </Stack>
      {hasTableFirst(record) && height >= 30 && <RecentThrows record={record} />}
    </Panel>
  );
}

function BriefResult({ record }: Props) {
  const counts = factsOf(record).map(
    ({ label, value, aside }) => `${label} ${value}${aside ? ` (${aside})` : ''}`,
  );
  const isTall = useShell().size.height >= 19;
  return (
    <Stack alignItems="center" paddingX={1}>
      <Paragraph bold>{tellVerdict(record)}</Paragraph>
      {isTall && <Paragraph>{counts.join(', ')}</Paragraph>}
      {isTall && <Luck record={record} />}
    </Stack>
  );
}
