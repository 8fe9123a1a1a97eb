import { Text } from 'ink';
import type { Catalogue } from '../../../domain/pong/catalogue.js';
import type { Playthrough } from '../../../domain/pong/game.js';
import { teamOfTurn, writeHeading, writeTurn } from '../../../domain/pong/notation.js';
import { replay } from '../../../domain/pong/replay.js';
import { counted } from '../../../domain/words.js';
import { Centre, FILL, Panel, Row, Stack } from '../../components/layout.js';
import { firstShown } from '../../components/list.js';
import { Line, Paragraph } from '../../components/text.js';
import { useShell } from '../../shell.js';
import { tone } from '../../theme.js';
import { colourOf, Rack } from './cups.js';

/** Some five cells a turn, over a sixth of the window. */
const CELLS_A_TURN = 30;

interface Props {
  readonly catalogue: Catalogue;
  readonly game: Playthrough;
  /** How many turns have been played. */
  readonly played: number;
}

export function Replay(props: Props) {
  const { catalogue, game, played } = props;
  const { rules, cups } = catalogue;
  const turn = replay(rules, cups, game.turns.slice(0, played)).at(-1);
  const left = turn?.cups ?? [cups, cups];
  const isOver = played === game.turns.length;
  const start = `Each team has ${counted(cups, 'cup')}.${isOver ? '' : ' Team 1 throws first.'}`;
  return (
    <>
      <Panel title={turn ? `Turn ${played} of ${game.turns.length}` : 'The start'} {...FILL}>
        <Row {...FILL}>
          {([1, 2] as const).map((team) => (
            <Centre key={team}>
              <Line bold {...tone[colourOf(team)]}>
                Team {team}
              </Line>
              <Rack team={team} left={left[team - 1]} cups={cups} />
            </Centre>
          ))}
        </Row>
        <Stack alignItems="center" minHeight={3}>
          <Line {...tone.selected}>
            {left.join(' v ')}
            {isOver && ` · Team ${game.winner} wins!`}
          </Line>
          <Paragraph bold>{turn?.told ?? start}</Paragraph>
        </Stack>
      </Panel>
      <Notation {...props} />
    </>
  );
}

/** The game's line; of a long game, the part around the turn just played. */
function Notation({ catalogue, game: { winner, turns }, game, played }: Props) {
  const { width, height } = useShell().size;
  const fitting = Math.max(4, Math.floor((width * (height - 10)) / CELLS_A_TURN));
  const first = firstShown(played - 1, turns.length, fitting);
  const toneAt = (at: number) => (at < played ? tone.plain : tone.quiet);
  return (
    <Panel title="The game">
      {height >= 20 && <Paragraph {...tone.accent}>Number {catalogue.numberOf(game)}</Paragraph>}
      <Paragraph>
        {height > 15 && writeHeading(winner)}
        {first > 0 && '… '}
        {turns.slice(first, first + fitting).map((play, at) => (
          <Text key={first + at}>
            <Text {...(first + at === played - 1 ? tone.badge : toneAt(first + at))}>
              {writeTurn(teamOfTurn(first + at), play).trimEnd()}
            </Text>{' '}
          </Text>
        ))}
        {first + fitting < turns.length && '…'}
      </Paragraph>
    </Panel>
  );
}
