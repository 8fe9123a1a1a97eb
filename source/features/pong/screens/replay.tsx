import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Playthrough } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import { capitalized, grouped, truncated } from '#domain/words.js';
import { Panel } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { clampIndex, USUAL } from '#ui/keys.js';
import type { KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { TEAM_NAMES } from '../model/scoresheet.js';
import type { IllegalLine } from '../report/faults.js';
import { titleOf } from '../report/title.js';
import { hasOdds } from './accuracies.js';
import { ChanceChart, Notation, PongTable, TALL } from './scoreboard.js';
import { copyGameKey, oddsKey, rulesInWords } from './settings.js';

/** A turn takes about five cells, and the line gets a sixth of the window. */
const CELLS_A_TURN = 30;
const CHART_ROWS = 11;

/** A whole game, or the legal start of a line that goes wrong. */
export type Replayed = { readonly catalogue: Catalogue } & (Playthrough | IllegalLine);

type State = Replayed & { readonly played: number };

function keys(state: State): KeyTable<State> {
  const { catalogue, turns, played } = state;
  const { rules, cups } = catalogue;
  const to = (turn: number) => ({ ...state, played: turn });
  const isAtEnd = played === turns.length;
  return [
    {
      keys: ['left', 'right', 'home', 'end'],
      label: '←→',
      does: 'step',
      about: 'Step back or on; Home and End go to either end',
      update: (_, key) => to(clampIndex(played, key, turns.length + 1)),
    },
    {
      keys: [],
      does: isAtEnd ? 'restart' : 'next',
      about: 'Step on; at the end, start again',
      button: isAtEnd ? 'From the start' : 'Next turn',
      when: turns.length > 0,
      update: () => to(isAtEnd ? 0 : played + 1),
    },
    copyGameKey(rules, 'winner' in state ? writeGame(state) : undefined),
    { ...oddsKey(new Scorekeeper(rules, cups, turns.slice(0, played))), button: 'Odds' },
    ...USUAL,
  ];
}

export const replayScreen: Screen<Replayed, State> = {
  // An illegal line opens where it goes wrong.
  open: (game) => ({ ...game, played: 'problem' in game ? game.turns.length : 0 }),
  keys,
  heading: ({ catalogue }) => ({ title: `${titleOf(catalogue, ' · ')} · Replay` }),
  explain: ({ catalogue }) => rulesInWords(catalogue.rules),
  View,
};

function stageOf(state: State): string {
  const { turns, played } = state;
  if (!('problem' in state)) return played > 0 ? `Turn ${played} of ${turns.length}` : 'The start';
  const stage = played > 0 ? `After turn ${played}` : 'The start';
  return played === turns.length ? `${stage}, where the line goes wrong` : stage;
}

function View({ state }: ViewProps<State>) {
  const { width, height } = useShell().size;
  const { catalogue, turns, played } = state;
  const { rules, cups } = catalogue;
  const score = new Scorekeeper(rules, cups, turns.slice(0, played));
  const fitting = Math.max(4, Math.floor((width * (height - 11)) / CELLS_A_TURN));
  return (
    <>
      <PongTable title={stageOf(state)} score={score} names={TEAM_NAMES} />
      {height >= TALL && hasOdds(rules) && (
        <ChanceChart score={score} names={TEAM_NAMES} turns={turns.length} height={CHART_ROWS} />
      )}
      {'problem' in state ? (
        <Panel title={`Line ${grouped(state.line)} of the listing`}>
          <Notation
            turns={turns}
            played={played}
            fitting={fitting}
            wrong={truncated(state.rest, width)}
          />
          <Paragraph {...tone.warning}>{capitalized(state.problem)}.</Paragraph>
        </Panel>
      ) : (
        <Panel title="The game">
          {height >= 20 && (
            <Paragraph {...tone.accent}>Number {catalogue.numberOf(state)}</Paragraph>
          )}
          <Notation
            winner={height > 15 ? state.winner : undefined}
            turns={turns}
            played={played}
            fitting={fitting}
          />
        </Panel>
      )}
    </>
  );
}
