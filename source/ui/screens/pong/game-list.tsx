import { Text } from 'ink';
import type { Catalogue } from '../../../domain/pong/catalogue.js';
import type { Playthrough } from '../../../domain/pong/game.js';
import { HEADING_LENGTH, writeGame, writeHeading } from '../../../domain/pong/notation.js';
import { writeTurn, writeTurns } from '../../../domain/pong/notation.js';
import { replay } from '../../../domain/pong/replay.js';
import { counted, grouped } from '../../../domain/words.js';
import { widest } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { FILL, Measured, Panel, Row } from '../../components/layout.js';
import { Choices, POINTER_WIDTH } from '../../components/list.js';
import { Columns, Line, Lines } from '../../components/text.js';
import { useShell } from '../../shell.js';
import { theme, tone } from '../../theme.js';
import { colourOf, CupRow } from './cups.js';
import { countIn, shareOf } from './numbers.js';
import { atIndex, isFiltered, nameOf, selectedGame, type Place } from './place.js';

const LONGEST_NUMBER = 11;
const MOST_CUPS_DRAWN = 10;

/** The counts, the visible games, and the selected game beside or beneath them. */
export function GameList({ place }: { readonly place: Place }) {
  const { width, height } = useShell().size;
  const { catalogue, index } = place;
  const game = selectedGame(place);
  const isSmall = catalogue.cups <= MOST_CUPS_DRAWN;
  const depth = catalogue.size > 1n ? shareOf(index, catalogue.size - 1n) : undefined;
  const title = nameOf(catalogue) + (depth === undefined ? '' : ` · ${Math.floor(100 * depth)}%`);
  return (
    <>
      <Counts catalogue={catalogue} width={width} />
      <Row {...FILL} flexDirection={isSmall ? 'row' : 'column'}>
        <Panel title={title} {...FILL} flexGrow={2}>
          {game ? (
            <Measured>{(room) => <Games place={place} room={room} />}</Measured>
          ) : (
            <Line>
              {isFiltered(catalogue) ? 'No game passes the filter.' : 'These rules allow no game.'}
            </Line>
          )}
        </Panel>
        {game && isSmall && width >= 76 && <CupsByTurn catalogue={catalogue} game={game} />}
        {game && !isSmall && height >= 18 && <WholeGame catalogue={catalogue} game={game} />}
      </Row>
    </>
  );
}

function Counts({ catalogue, width }: { catalogue: Catalogue; width: number }) {
  const count = (games: bigint) => countIn(width / 6, games);
  return (
    <Row paddingX={1} justifyContent="space-between">
      <Line bold>
        {count(catalogue.size)} {catalogue.size === 1n ? 'game' : 'games'}
      </Line>
      {width >= 60 && (
        <Line>
          <Text {...tone.team1}>Team 1</Text> wins {count(catalogue.wins(1))} ·{' '}
          <Text {...tone.team2}>Team 2</Text> {count(catalogue.wins(2))}
        </Line>
      )}
    </Row>
  );
}

/** Only these few games are ever computed. Neighbours differ at their ends, so the ends stay. */
function Games({ place, room: { width, height } }: { place: Place; room: Size }) {
  const { catalogue, index } = place;
  const [centred, last] = [index - BigInt(height >> 1), catalogue.size - BigInt(height)];
  const first = atIndex(place, centred < last ? centred : last).index;
  const games = catalogue.slice(first, height);
  const numbers = games.map((game, row) => {
    const number = isFiltered(catalogue) ? catalogue.numberOf(game) : first + BigInt(row + 1);
    return ending(String(number), LONGEST_NUMBER);
  });
  const numberWidth = widest(numbers);
  const room = width - POINTER_WIDTH - numberWidth - 1 - HEADING_LENGTH;
  function row(at: number, isSelected: boolean) {
    const { winner, turns } = games[at];
    const [number, heading] = [numbers[at].padStart(numberWidth), writeHeading(winner)];
    const shown = ending(writeTurns(turns).trimEnd(), room).replace(/^…\S*/, '…');
    const line = isSelected
      ? theme.selected(`${number} ${heading}${shown}`)
      : `${theme.quiet(number)} ${theme[colourOf(winner)](heading)}${shown}`;
    return <Lines lines={[line]} />;
  }
  return (
    <Choices count={games.length} selected={Number(index - first)}>
      {row}
    </Choices>
  );
}

function ending(text: string, width: number): string {
  return text.length <= width ? text : `…${text.slice(text.length - Math.max(0, width - 1))}`;
}

interface GameProps {
  readonly catalogue: Catalogue;
  readonly game: Playthrough;
}

function CupsByTurn({ catalogue, game }: GameProps) {
  const { rules, cups } = catalogue;
  const row = (label: string, [first, second]: readonly number[]) => [
    label,
    <CupRow team={1} left={first} cups={cups} />,
    <CupRow team={2} left={second} cups={cups} />,
  ];
  const rows = [
    row('start', [cups, cups]),
    ...replay(rules, cups, game.turns).map((turn) =>
      row(writeTurn(turn.team, turn.play).trimEnd(), turn.cups),
    ),
  ];
  const title = `Game ${grouped(catalogue.numberOf(game))}`;
  return (
    <Panel title={title} width={2 * Math.max(7, cups) + 13}>
      <Measured>
        {({ height }) => (
          <Columns
            align="lll"
            headings={['', 'Team 1', 'Team 2']}
            rows={rows.length < height ? rows : [['…'], ...rows.slice(2 - height)]}
          />
        )}
      </Measured>
    </Panel>
  );
}

/** Every game is new text, so it is broken into Lines here and not by Ink. */
function WholeGame({ catalogue, game }: GameProps) {
  const draw = ({ width, height }: Size) => {
    const broken = (text: string) =>
      text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'g')) ?? [];
    const lines = [
      ...broken(`Number ${catalogue.numberOf(game)}`).map((line) => theme.accent(line)),
      ...broken(writeGame(game).trimEnd()),
    ];
    const cut = [...lines.slice(0, height - 1), theme.quiet('… Enter shows the rest')];
    return <Lines lines={lines.length <= height ? lines : cut} />;
  };
  return (
    <Panel title={`This game: ${counted(game.turns.length, 'turn')}`} {...FILL}>
      <Measured>{draw}</Measured>
    </Panel>
  );
}
