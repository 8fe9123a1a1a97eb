import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Playthrough } from '#domain/pong/game.js';
import type { Accuracies } from '#domain/pong/shots.js';
import { Panel } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { hasOdds, useOdds } from './accuracies.js';
import { ChanceChart, Notation, Racks, TALL } from './scoreboard.js';

/** A turn takes about five cells, and the line gets a sixth of the window. */
const CELLS_A_TURN = 30;
const CHART_ROWS = 11;

interface Props {
  readonly catalogue: Catalogue;
  readonly game: Playthrough;
  readonly accuracies: Accuracies;
  /** How many turns have been played. */
  readonly played: number;
}

export function Replay({ catalogue, game, accuracies, played }: Props) {
  const { width, height } = useShell().size;
  const { rules, cups } = catalogue;
  const { turns } = game;
  const odds = useOdds(rules, accuracies);
  const score = new Scorekeeper(rules, cups, turns.slice(0, played));
  const title = played > 0 ? `Turn ${played} of ${turns.length}` : 'The start';
  return (
    <>
      <Racks title={title} score={score} odds={odds} />
      {height >= TALL && hasOdds(rules) && (
        <ChanceChart score={score} odds={odds} turns={turns.length} height={CHART_ROWS} />
      )}
      <Panel title="The game">
        {height >= 20 && <Paragraph {...tone.accent}>Number {catalogue.numberOf(game)}</Paragraph>}
        <Notation
          winner={height > 15 ? game.winner : undefined}
          turns={turns}
          played={played}
          fitting={Math.max(4, Math.floor((width * (height - 10)) / CELLS_A_TURN))}
        />
      </Panel>
    </>
  );
}
