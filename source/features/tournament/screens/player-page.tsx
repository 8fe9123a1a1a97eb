// One player: its results by opponent, its mix beside the best mix, and its forfeits.
import { Text } from 'ink';
import { bestMixOf } from '#domain/gestures/solver/equilibrium.js';
import { sum } from '#domain/sum.js';
import { capitalized, printable } from '#domain/words.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Scroll } from '#ui/components/scroll.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { tone, toneFor } from '#ui/theme.js';
import { MixBars } from '#features/play/components/index.js';
import type { Standing, Standings } from '../model/standings.js';
import {
  forfeitNotes,
  inMilliseconds,
  invalidThrowsOf,
  mixInWords,
  rangeOfPlaces,
  signed,
  unsigned,
} from '../report/words.js';

/** In a larger game, the gestures whose share is furthest from the best. */
const MOST_GESTURES = 15;
const MOST_FORFEITS = 10;

interface Props {
  readonly standings: Standings;
  readonly row: Standing;
  /** The most opponents to list, where nothing scrolls. */
  readonly most?: number;
}

export function PlayerPage(props: Props) {
  return (
    <Panel title={printable(props.row.name)} {...FILL}>
      <Scroll>
        <Details {...props} />
      </Scroll>
    </Panel>
  );
}

export function Details(props: Props) {
  const isWide = useShell().size.width >= 76;
  const half = isWide ? { ...FILL, minWidth: 32 } : {};
  return (
    <Stack>
      <Forfeits {...props} />
      {sum(props.row.thrown) > 0 && (
        <Row flexDirection={isWide ? 'row' : 'column'} columnGap={4} rowGap={1}>
          <Stack flexShrink={1}>
            <ByOpponent {...props} />
          </Stack>
          <Stack {...half}>
            <Mix {...props} />
          </Stack>
        </Row>
      )}
    </Stack>
  );
}

function Forfeits({ standings, row }: Props) {
  return forfeitNotes(row, standings.tournament)
    .slice(0, MOST_FORFEITS)
    .map(({ sentence, stderr }) => (
      <Stack key={sentence} marginBottom={1}>
        <Paragraph {...tone.loss}>{sentence}</Paragraph>
        <Stack paddingLeft={2}>
          {stderr.map((line, at) => (
            <Paragraph key={at} {...tone.quiet}>
              {line}
            </Paragraph>
          ))}
        </Stack>
      </Stack>
    ));
}

function ByOpponent({ standings, row, most }: Props) {
  const rows = standings.rows.flatMap(({ name, player }) => {
    const score = standings.scores[row.player][player];
    if (!score) return [];
    const mean = <Text {...toneFor(score.mean)}>{signed(score.mean)}</Text>;
    const record = `${score.won}-${score.drawn}-${score.lost}`;
    return [[printable(name), mean, unsigned(score.error), record]];
  });
  return (
    <Columns align="lrrr" headings={['Against', 'Mean', '±', 'W-D-L']} rows={rows.slice(0, most)} />
  );
}

function Mix({ standings: { tournament }, row }: Props) {
  const { game } = tournament;
  const best = bestMixOf(game);
  const gap = (gesture: number) => Math.abs(row.mix[gesture] - best[gesture]);
  const shown = [...best.keys()]
    .sort((a, b) => gap(b) - gap(a))
    .slice(0, MOST_GESTURES)
    .sort((a, b) => a - b);
  return (
    <>
      <MixBars game={game} gestures={shown} thrown={row.mix} best={best} />
      {shown.length < best.length && (
        <Line {...tone.quiet}>The {shown.length} furthest from the best</Line>
      )}
      <Stack marginTop={1}>
        <Paragraph>
          {capitalized(mixInWords(row, game))}. {rangeOfPlaces(row)}
        </Paragraph>
        {row.milliseconds !== undefined && (
          <Paragraph {...tone.quiet}>
            It takes {inMilliseconds(row.milliseconds)} a throw.
          </Paragraph>
        )}
        {row.invalidThrows > 0 && <Paragraph {...tone.loss}>{invalidThrowsOf(row)}</Paragraph>}
      </Stack>
    </>
  );
}
