// A design's best play, and whether it is balanced and fair.
import type { ReactNode } from 'react';
import { isAllTies, type GestureGame } from '#domain/gestures/game.js';
import { analyse, analysisOf, type Analysis } from '#domain/gestures/solver/analysis.js';
import { Measured, Stack } from '#ui/components/layout.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { inView } from '#ui/parts/list.js';
import { useTask, WORKING } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { BestPlay } from '#features/analysis/components/index.js';
import { balanceFinding, whyNeverThrown } from '#features/analysis/report/index.js';

/** Up to this size, solving takes less time than drawing a second frame would. */
const MAX_SOLVED_AT_ONCE = 25;
const MAX_NAMED = 3;

interface SolvedProps {
  readonly game: GestureGame;
  readonly children: (analysis: Analysis) => ReactNode;
}

/** Its children never get an earlier game's analysis, and are not drawn until there is one. */
export function Solved({ game, children }: SolvedProps) {
  if (game.gestures.length <= MAX_SOLVED_AT_ONCE) return children(analysisOf(game));
  return <SolvedBetweenKeys game={game}>{children}</SolvedBetweenKeys>;
}

function SolvedBetweenKeys({ game, children }: SolvedProps) {
  const { result } = useTask(analyse, game);
  return result ? children(result) : <Line {...tone.quiet}>{WORKING}</Line>;
}

interface Props {
  readonly game: GestureGame;
  readonly analysis: Analysis;
}

/** As many of the bars as fit, around the pointed gesture's. */
export function Bars({ game, analysis, pointed }: Props & { readonly pointed: number }) {
  const count = game.gestures.length;
  return (
    <Measured flexGrow={0} flexShrink={1} flexBasis={count}>
      {({ height }) => (
        <BestPlay game={game} analysis={analysis} only={inView(pointed, count, height)} />
      )}
    </Measured>
  );
}

export function Balance({ game, analysis }: Props) {
  const { balanced, neverThrow } = analysis;
  if (isAllTies(game)) return <Paragraph>Every throw is a tie so far.</Paragraph>;
  return (
    <Paragraph {...(balanced ? tone.win : tone.loss)}>
      {neverThrow.length > MAX_NAMED
        ? `Not balanced: ${neverThrow.length} gestures are never worth throwing.`
        : balanceFinding(game, analysis)}
    </Paragraph>
  );
}

/** Of the gestures that are never worth throwing, it explains the pointed one, or else the first. */
export function Verdict({ game, analysis, pointed }: Props & { readonly pointed: number }) {
  const { fair, unique, neverThrow } = analysis;
  const useless = neverThrow.includes(pointed) ? pointed : neverThrow.at(0);
  return (
    <Stack marginTop={1}>
      <Balance game={game} analysis={analysis} />
      {!isAllTies(game) && (
        <>
          {useless === undefined ? (
            <Paragraph {...(fair && tone.win)}>
              {fair
                ? 'Fair: each wins as much as it loses.'
                : 'Not fair: some win more than others.'}
            </Paragraph>
          ) : (
            <Paragraph>{whyNeverThrown(game, analysis, useless)}</Paragraph>
          )}
          {!unique && <Paragraph {...tone.quiet}>One of many best plays.</Paragraph>}
          {!fair && (
            <Paragraph {...tone.accent}>
              {useless !== undefined && 'Not fair. '}For advice, choose Balance.
            </Paragraph>
          )}
        </>
      )}
    </Stack>
  );
}
