import type { Catalogue } from '../../../domain/pong/catalogue.js';
import type { Playthrough } from '../../../domain/pong/game.js';
import { writeGame, writeHeading, writeTurn, writeTurns } from '../../../domain/pong/notation.js';
import { replay } from '../../../domain/pong/replay.js';
import { counted, grouped } from '../../../domain/words.js';
import { alignColumns, pad, widest } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { cutTo, listRow, paragraph, spread } from '../../drawing/text.js';
import { theme } from '../../theme.js';
import { cupRow, TEAM_PAINT } from './cups.js';
import { countIn, shareOf } from './numbers.js';
import { atIndex, isFiltered, nameOf, selectedGame, type Place } from './place.js';

const LONGEST_NUMBER = 11;
const MOST_CUPS_DRAWN = 10;
const WIDTH_FOR_SIDE_PANEL = 76;
const HEIGHT_FOR_LOWER_PANEL = 15;

/** The counts, the visible games and the selected game, above any lines that ask for input. */
export function GameList({ place, footer = [] }: { place: Place; footer?: readonly string[] }) {
  const area = useArea();
  const { catalogue } = place;
  const game = selectedGame(place);
  const height = area.height - 1 - footer.length;
  const small = catalogue.cups <= MOST_CUPS_DRAWN;
  const sideWidth =
    game && small && area.width >= WIDTH_FOR_SIDE_PANEL ? 2 * Math.max(7, catalogue.cups) + 13 : 0;
  const lowerHeight =
    game && !small && height >= HEIGHT_FOR_LOWER_PANEL
      ? Math.min(height - 8, Math.ceil((8.5 * catalogue.cups) / (area.width - 8)) + 4)
      : 0;
  return (
    <>
      <Lines of={[` ${totals(catalogue, area.width - 2)}`]} />
      <Region across={small} height={height}>
        <Panel
          title={listTitle(place)}
          width={area.width - sideWidth}
          height={height - lowerHeight}
          lines={(room) => gameRows(place, room)}
        />
        {game && sideWidth > 0 && (
          <Panel
            title={`Game ${grouped(catalogue.numberOf(game))}`}
            width={sideWidth}
            lines={(room) => cupsByTurn(catalogue, game, room.height)}
          />
        )}
        {game && lowerHeight > 0 && (
          <Panel
            title={`This game: ${counted(game.turns.length, 'turn')}`}
            height={lowerHeight}
            lines={(room) => wholeGame(catalogue, game, room)}
          />
        )}
      </Region>
      <Lines of={footer.map((line) => ` ${line}`)} />
    </>
  );
}

function totals(catalogue: Catalogue, width: number): string {
  const count = (games: bigint) => countIn((width - 32) / 3, games);
  const all = theme.strong(`${count(catalogue.size)} ${catalogue.size === 1n ? 'game' : 'games'}`);
  const [first, second] = [count(catalogue.wins(1)), count(catalogue.wins(2))];
  const wins = `${TEAM_PAINT[1]('Team 1')} wins ${first} · ${TEAM_PAINT[2]('Team 2')} ${second}`;
  return widest([all + wins]) < width ? spread(all, wins, width) : all;
}

function listTitle({ catalogue, index }: Place): string {
  const { size } = catalogue;
  const depth = size > 1n ? ` · ${Math.floor(100 * shareOf(index, size - 1n))}%` : '';
  return nameOf(catalogue) + depth;
}

/** Only these few games are ever computed. Neighbours differ at their ends, so the ends stay. */
function gameRows(place: Place, { width, height }: Size): string[] {
  const { catalogue, index } = place;
  if (catalogue.size === 0n) {
    const why = isFiltered(catalogue) ? 'No game passes the filter.' : 'These rules allow no game.';
    return ['', `  ${why}`];
  }
  const [centred, last] = [index - BigInt(height >> 1), catalogue.size - BigInt(height)];
  const first = atIndex(place, centred < last ? centred : last).index;
  const games = catalogue.slice(first, height);
  const numbers = games.map((game, row) => {
    const number = isFiltered(catalogue) ? catalogue.numberOf(game) : first + BigInt(row + 1);
    return ending(String(number), LONGEST_NUMBER);
  });
  const numberWidth = widest(numbers);
  return games.map((game, row) => {
    const number = pad(numbers[row], numberWidth, 'right');
    const heading = writeHeading(game.winner);
    const room = width - numberWidth - heading.length - 3;
    const turns = ending(writeTurns(game.turns).trimEnd(), room).replace(/^…\S*/, '…');
    if (first + BigInt(row) === index) return listRow(`${number} ${heading}${turns}`, true);
    return listRow(`${theme.quiet(number)} ${TEAM_PAINT[game.winner](heading)}${turns}`, false);
  });
}

function ending(text: string, width: number): string {
  return text.length <= width ? text : `…${text.slice(text.length - Math.max(0, width - 1))}`;
}

function cupsByTurn({ rules, cups }: Catalogue, game: Playthrough, height: number): string[] {
  const row = (label: string, [first, second]: readonly number[]) => [
    label,
    cupRow(1, first, cups),
    cupRow(2, second, cups),
  ];
  const rows = [
    row(theme.quiet('start'), [cups, cups]),
    ...replay(rules, cups, game.turns).map((turn) =>
      row(writeTurn(turn.team, turn.play).trimEnd(), turn.cups),
    ),
  ];
  const shown = rows.length < height ? rows : [['…'], ...rows.slice(2 - height)];
  return alignColumns([['', TEAM_PAINT[1]('Team 1'), TEAM_PAINT[2]('Team 2')], ...shown]);
}

function wholeGame(catalogue: Catalogue, game: Playthrough, { width, height }: Size) {
  const lines = [
    ...paragraph(`Number ${String(catalogue.numberOf(game))}`, width, theme.accent),
    ...paragraph(writeGame(game).trimEnd(), width),
  ];
  return cutTo(lines, height, '… Enter shows the rest');
}
