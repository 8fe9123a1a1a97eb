import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { circumstances, luckSentence, percentage } from '../../../domain/gestures/reporter.js';
import { tellVerdict } from '../../../domain/gestures/talker.js';
import { counted, grouped } from '../../../domain/words.js';
import { alignColumns } from '../../../format/columns.js';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { ScoreTable, scoreTableSize } from '../../components/score-table.js';
import { blanks, centred, paragraph } from '../../drawing/text.js';
import { useHeadline } from '../../hooks/headline.js';
import type { GridScroller } from '../../hooks/scroller.js';
import { paintFor, theme } from '../../theme.js';

const HEIGHT_FOR_PANEL = 17;
const HEADLINES = ['I WIN', 'A DRAW', 'YOU WIN'] as const;
const LEGEND = '+ the Computer won, - the Friend (you) won';

interface Props {
  readonly record: MatchRecord;
  readonly scroller: GridScroller;
}

export function TablePage({ record, scroller }: Props) {
  const { width, height } = useArea();
  const panelWidth = Math.max(25, Math.floor(width / 4));
  const room = { width: width - panelWidth, height };
  if (height < HEIGHT_FOR_PANEL || scoreTableSize(record, room).width > room.width) {
    const counts = briefCounts(record, width).slice(0, Math.max(2, height - 8));
    return (
      <>
        <Region height={height - counts.length}>
          <Showpiece record={record} scroller={scroller} />
        </Region>
        <Lines of={counts} />
      </>
    );
  }
  return (
    <Region across>
      <Region {...room}>
        <Showpiece record={record} scroller={scroller} />
      </Region>
      <Panel title="Result" width={panelWidth} lines={(area) => resultLines(record, area.width)} />
    </Region>
  );
}

/** The table, with the result in large letters and a legend if it leaves room for them. */
function Showpiece({ record, scroller }: Props) {
  const { width, height } = useArea();
  const lead = Math.sign(record.score.wins[1] - record.score.wins[0]);
  const banner = useHeadline(HEADLINES[lead + 1], lead === 0 ? theme.accent : paintFor(lead));
  const tableHeight = scoreTableSize(record, { width, height }).height;
  const below = tableHeight < height ? [theme.quiet(LEGEND)] : [];
  const spare = height - tableHeight - below.length - banner.length;
  const above =
    spare < 0 || width < 40 ? [] : [...blanks(spare >> 1), ...banner, ...blanks(spare > 2 ? 1 : 0)];
  return (
    <>
      <Lines of={centred(above, width)} />
      <Region height={tableHeight}>
        <ScoreTable record={record} scroller={scroller} />
      </Region>
      <Lines of={centred(below, width)} />
    </>
  );
}

function resultLines(record: MatchRecord, width: number): string[] {
  const { rounds, throws, ties } = record.score;
  const [computerWins, friendWins] = record.score.wins;
  const counts = [
    ['Rounds', grouped(rounds)],
    ['Throws', grouped(throws)],
    ['Ties', grouped(ties)],
    [],
    [theme.quiet('Wins')],
    ['Computer', grouped(computerWins), percentage(computerWins, rounds)],
    ['Friend', grouped(friendWins), percentage(friendWins, rounds)],
  ];
  return [
    ...paragraph(tellVerdict(record), width, theme.strong),
    '',
    ...alignColumns(counts, ['left', 'right', 'right']),
    '',
    ...paragraph(luckSentence(record), width),
    '',
    ...circumstances(record)
      .split(', ')
      .map((fact) => theme.quiet(fact)),
  ];
}

function briefCounts(record: MatchRecord, width: number): string[] {
  const { score } = record;
  const wins = (count: number) => `${grouped(count)} (${percentage(count, score.rounds)})`;
  const sentences = [
    `Computer ${wins(score.wins[0])}, Friend ${wins(score.wins[1])}`,
    `${counted(score.rounds, 'round')}, ${counted(score.throws, 'throw')}, ${counted(score.ties, 'tie')}`,
    luckSentence(record),
  ];
  return centred(
    sentences.flatMap((sentence) => paragraph(sentence, width - 2)),
    width,
  );
}
