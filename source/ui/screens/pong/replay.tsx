import type { Catalogue } from '../../../domain/pong/catalogue.js';
import type { Playthrough, Team } from '../../../domain/pong/game.js';
import { teamOfTurn, writeHeading, writeTurn } from '../../../domain/pong/notation.js';
import { replay } from '../../../domain/pong/replay.js';
import { counted } from '../../../domain/words.js';
import { widthOf } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { useArea } from '../../components/area.js';
import { Panel, PANEL_EDGES } from '../../components/panel.js';
import {
  blanks,
  centred,
  firstShown,
  midHeight,
  paragraph,
  sideBySide,
} from '../../drawing/text.js';
import { theme } from '../../theme.js';
import { rack, TEAM_PAINT } from './cups.js';

const SENTENCE_ROWS = 2;

interface Props {
  readonly catalogue: Catalogue;
  readonly game: Playthrough;
  /** How many turns have been played. */
  readonly played: number;
}

export function Replay(props: Props) {
  const { width, height } = useArea();
  const { lines, current } = writtenOut(props, width - PANEL_EDGES.width);
  const rows = Math.max(1, Math.min(lines.length, (height >> 1) - PANEL_EDGES.height));
  const first = firstShown(current, lines.length, rows);
  const turns = props.game.turns.length;
  return (
    <>
      <Panel
        title={props.played === 0 ? 'The start' : `Turn ${props.played} of ${turns}`}
        height={height - rows - PANEL_EDGES.height}
        lines={(area) => table(props, area)}
      />
      <Panel title="The game" height={rows + PANEL_EDGES.height} lines={lines.slice(first)} />
    </>
  );
}

function table({ catalogue: { rules, cups }, game, played }: Props, { width, height }: Size) {
  const turn = replay(rules, cups, game.turns.slice(0, played)).at(-1);
  const left = turn?.cups ?? [cups, cups];
  const over = played === game.turns.length;
  const told =
    turn?.told ?? `Each team has ${counted(cups, 'cup')}.${over ? '' : ' Team 1 throws first.'}`;
  const sentence = paragraph(told, width, theme.strong);
  const score = left.join(' v ') + (over ? ` · Team ${game.winner} wins!` : '');

  const gap = blanks(height > 13 ? 1 : 0);
  const room = { width: width >> 1, height: height - SENTENCE_ROWS - 2 - 2 * gap.length };
  const side = (team: Team) => [
    theme.strong(TEAM_PAINT[team](`Team ${team}`)),
    ...gap,
    ...rack(team, left[team - 1], cups, room),
  ];
  const words = [theme.selected(score), ...sentence, ...blanks(SENTENCE_ROWS - sentence.length)];
  return midHeight(
    [...sideBySide([side(1), side(2)], room.width), ...gap, ...centred(words, width)],
    height,
  );
}

/** The game's number and line in full, and which of their lines holds the turn just played. */
function writtenOut({ catalogue, game, played }: Props, width: number) {
  const number = paragraph(`Number ${String(catalogue.numberOf(game))}`, width, theme.accent);
  const lines = [...number, writeHeading(game.winner)];
  let current = 0;
  game.turns.forEach((play, at) => {
    const turn = writeTurn(teamOfTurn(at), play).trimEnd();
    const isCurrent = at === played - 1;
    if (widthOf(lines[lines.length - 1] + turn) > width) lines.push('');
    const paint = isCurrent ? theme.badge : at < played ? theme.plain : theme.quiet;
    lines[lines.length - 1] += `${paint(turn)} `;
    if (isCurrent) current = lines.length - 1;
  });
  return { lines: lines.map((line) => line.trimEnd()), current };
}
