import { Box, Text } from 'ink';
import { shortName } from '#domain/about.js';
import { cannotOpen } from '#domain/stored.js';
import { counted, grouped, printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { List, POINTER_WIDTH } from '#ui/components/list.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/shell.js';
import { tone, type Tone } from '#ui/theme.js';
import { RecentThrows } from '#features/play/components/index.js';
import type { SavedMatch } from '#features/play/model/index.js';
import { gridOf, keyHeadings, matchTerms, plainNameOf } from '#features/play/report/index.js';
import { resultOf } from '../report.js';
import type { State } from './state.js';

/** The most gestures whose table fits beneath the list. */
const MOST_PREVIEWED = 5;

export function MatchList({ archive: { ids, read }, selected }: State) {
  const { height } = useShell().size;
  const pointed = read(ids[selected]);
  function row(at: number, isSelected: boolean) {
    const match = read(ids[at]);
    if ('reason' in match) return `✗ ${printable(`${match.id}: ${match.reason}`)}`;
    const { game } = match.setup;
    const cells = [
      localTime(match.started),
      shortName(game),
      plainNameOf(match.setup.opponent),
      resultOf(match),
    ];
    return <MatchRow cells={cells} tone={isSelected ? tone.selected : tone.plain} />;
  }
  return (
    <>
      <Panel title={`Match ${grouped(selected + 1)} of ${grouped(ids.length)}`} {...FILL}>
        <Row paddingLeft={POINTER_WIDTH}>
          <MatchRow cells={['started', 'game', 'opponent', 'you']} tone={tone.quiet} />
        </Row>
        <List count={ids.length} selected={selected}>
          {row}
        </List>
      </Panel>
      {height >= 19 && (
        <Panel title={printable(pointed.id)} height={height >= 34 ? '45%' : MOST_PREVIEWED + 4}>
          {'reason' in pointed ? (
            <Paragraph>{cannotOpen(pointed)} It has been left alone.</Paragraph>
          ) : (
            <Preview match={pointed} />
          )}
        </Panel>
      )}
    </>
  );
}

function MatchRow({ cells, tone }: { cells: string[]; tone: Tone }) {
  const [time, game, opponent, result] = cells;
  const isWide = useShell().size.width >= 74;
  const cell = (text: string) => (
    <Text wrap="truncate" {...tone}>
      {text}
    </Text>
  );
  return (
    <Box {...FILL} columnGap={1}>
      {isWide && <Row width={16}>{cell(time)}</Row>}
      <Box {...FILL}>{cell(game)}</Box>
      {isWide && <Row width="16%">{cell(opponent)}</Row>}
      <Row minWidth={18}>{cell(result)}</Row>
    </Box>
  );
}

function Preview({ match }: { readonly match: SavedMatch }) {
  const { game } = match.setup;
  const isWide = useShell().size.width >= 110;
  const keys = game.gestures.length <= MOST_PREVIEWED ? keyHeadings(game) : undefined;
  const [headings, ...rows] = keys ? gridOf(match, keys) : [[]];
  return (
    <Row columnGap={4} flexGrow={1}>
      {keys && <Columns align={'r'.repeat(headings.length)} headings={headings} rows={rows} />}
      <Stack {...FILL}>
        <Line bold>{game.name}</Line>
        <Line>
          {counted(match.score.rounds, 'round')}, {counted(match.score.throws, 'throw')}
        </Line>
        <Paragraph {...tone.quiet}>{matchTerms(match)}</Paragraph>
      </Stack>
      {isWide && <RecentThrows record={match} />}
    </Row>
  );
}
