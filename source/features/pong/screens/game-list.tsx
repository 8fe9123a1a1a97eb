import { Text } from 'ink';
import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Play, Playthrough, Team } from '#domain/pong/game.js';
import { HEADING_LENGTH, writeGame, writeHeading, writeTurn } from '#domain/pong/notation.js';
import { replay } from '#domain/pong/replay.js';
import { counted, grouped } from '#domain/words.js';
import { shortened, widest, wrap } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Columns, Counter, Line, Lines } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { List, POINTER_WIDTH } from '#ui/parts/list.js';
import { theme, tone } from '#ui/theme.js';
import { countIn } from '../report/numbers.js';
import { filtersOf } from '../report/title.js';
import { colourOf, CupRow } from './cups.js';
import { atIndex, isFiltered, selectedGame, type Selection } from './selection.js';
import { inColumns } from './turn-columns.js';

const LONGEST_NUMBER = 11;
const MOST_CUPS_DRAWN = 10;
/** For each cup, a game has up to two turns and its number has about one digit. */
const CELLS_PER_CUP = 10;
/** A window this wide has room for more cups beside the list, and for the plays in words. */
const WIDE = 110;
/** The corners, rules and spaces around a Panel's title. */
const TITLE_EDGES = 6;

/** The counts, the visible games, and the selected game beside or beneath them. */
export function GameList({ selection }: { readonly selection: Selection }) {
  const { width, height } = useShell().size;
  const { catalogue, index } = selection;
  const game = selectedGame(selection);
  const isBeside = width >= 76 && catalogue.cups <= (width >= WIDE ? MOST_CUPS_DRAWN : 5);
  const panelWidth = width >= WIDE ? 46 : 24;
  const count = (games: bigint) => countIn(width / 5, games);
  const room = width - (isBeside ? panelWidth : 0) - TITLE_EDGES;
  const place = game ? `${count(index + 1n)} of ${count(catalogue.size)}` : 'No game';
  const title = [place, ...filtersOf(catalogue)].join(' · ');
  return (
    <>
      <Counts catalogue={catalogue} width={width} />
      <Row {...FILL} flexDirection={isBeside ? 'row' : 'column'}>
        <Panel title={<Counter bold>{` ${shortened(title, room)} `}</Counter>} {...FILL}>
          {game ? (
            <Measured>{(room) => <Games selection={selection} room={room} />}</Measured>
          ) : (
            <Line>
              {isFiltered(catalogue) ? 'No game passes the filter.' : 'These rules allow no game.'}
            </Line>
          )}
        </Panel>
        {game && isBeside && (
          <Stack width={panelWidth}>
            <CupsByTurn catalogue={catalogue} game={game} />
            {width >= WIDE && height >= 36 && <Legend plays={catalogue.rules.plays} />}
          </Stack>
        )}
        {game && !isBeside && height >= 18 && <WholeGame catalogue={catalogue} game={game} />}
      </Row>
    </>
  );
}

/** A share of the games is easily taken for a chance of winning, so it says that it is not. */
function Counts({ catalogue, width }: { catalogue: Catalogue; width: number }) {
  const count = (games: bigint) => countIn(width / 6, games);
  const hasCaution = 3 * count(catalogue.size).length + 50 <= width;
  return (
    <Row paddingX={1} justifyContent="space-between">
      <Line bold>
        {count(catalogue.size)} {catalogue.size === 1n ? 'game' : 'games'}
      </Line>
      {width >= 76 && (
        <Line>
          {count(catalogue.wins(1))} won by <Text {...tone.team1}>Team 1</Text> ·{' '}
          {count(catalogue.wins(2))} by <Text {...tone.team2}>Team 2</Text>
          {hasCaution && <Text {...tone.quiet}> (not odds)</Text>}
        </Line>
      )}
    </Row>
  );
}

/** Only these few games are ever computed. */
function Games({ selection, room: { width, height } }: { selection: Selection; room: Size }) {
  const { catalogue, index } = selection;
  const [centred, last] = [index - BigInt(height >> 1), catalogue.size - BigInt(height)];
  const first = atIndex(selection, centred < last ? centred : last).index;
  const games = catalogue.slice(first, height);
  const isNarrow = width < 46;
  const headingOf = (winner: Team) => (isNarrow ? `T${winner} ` : writeHeading(winner));
  const numbers = games.map((game, row) => {
    const number = isFiltered(catalogue) ? catalogue.numberOf(game) : first + BigInt(row + 1);
    return lastDigits(String(number), isNarrow ? 4 : LONGEST_NUMBER);
  });
  const numberWidth = widest(numbers);
  const selected = Number(index - first);
  const room = width - POINTER_WIDTH - numberWidth - 1 - headingOf(1).length;
  const turns = inColumns(
    games.map((game) => game.turns),
    selected,
    room,
  );
  function row(at: number, isSelected: boolean) {
    const [{ winner }, { shared, own }] = [games[at], turns[at]];
    const [number, heading] = [numbers[at].padStart(numberWidth), headingOf(winner)];
    const line = isSelected
      ? theme.selected(`${number} ${heading}${shared}${own}`)
      : `${theme.quiet(number)} ${theme[colourOf(winner)](heading)}${theme.quiet(shared)}${own}`;
    return <Lines lines={[line]} />;
  }
  return (
    <List count={games.length} selected={selected} height={height}>
      {row}
    </List>
  );
}

/** Neighbouring games differ in their last digits, so those are the ones to keep. */
const lastDigits = (digits: string, width: number) =>
  digits.length <= width ? digits : `…${digits.slice(1 - width)}`;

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
    <Panel title={title} {...FILL}>
      <Measured alignItems="center">
        {({ width, height }) => (
          <Columns
            align="fll"
            gap={width > 30 ? 4 : 1}
            rowGap={4 * cups < height ? 1 : 0}
            headings={['', 'Team 1', 'Team 2']}
            rows={rows.length < height ? rows : [['…'], ...rows.slice(2 - height)]}
          />
        )}
      </Measured>
    </Panel>
  );
}

function Legend({ plays }: { readonly plays: readonly Play[] }) {
  const rows = plays.map(({ code, says }) => [<Text {...tone.accent}>{code}</Text>, says]);
  if (plays.length > 8 || !plays.every(({ says }) => says)) return null;
  return (
    <Panel title="Plays">
      <Columns align="fl" gap={1} rows={rows} />
    </Panel>
  );
}

/** The text changes with every game, so it is wrapped here, which is faster than Ink's wrapping. */
function WholeGame({ catalogue, game }: GameProps) {
  const { size } = useShell();
  const width = size.width - 4;
  const wrapped = (text: string) => wrap(text, width, { hard: true });
  const number = catalogue.numberOf(game);
  const isShort = catalogue.cups <= MOST_CUPS_DRAWN;
  const numberLines = isShort ? [] : wrapped(`Number ${number}`).map((line) => theme.accent(line));
  const lines = [...numberLines, ...wrapped(writeGame(game))];
  // The height depends on the cups and not on the game, so that the list stays still.
  const usual = (HEADING_LENGTH + CELLS_PER_CUP * catalogue.cups) / width + (isShort ? 0 : 1);
  const height = Math.min(Math.ceil(usual), size.height >> 2);
  const cut = [...lines.slice(0, height - 1), theme.quiet('… Replay shows the rest')];
  const name = isShort ? `Game ${grouped(number)}` : 'This game';
  return (
    <Panel title={`${name}: ${counted(game.turns.length, 'turn')}`} height={height + 2}>
      <Lines lines={lines.length <= height ? lines : cut} />
    </Panel>
  );
}
