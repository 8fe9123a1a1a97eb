import { termsOf } from '../../routes.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import { grouped } from '../../../domain/words.js';
import { widest } from '../../../format/columns.js';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { ScoreTable } from '../../components/score-table.js';
import { progressBar } from '../../drawing/pixels.js';
import { centred, clip } from '../../drawing/text.js';
import type { GridScroller } from '../../hooks/scroller.js';
import { theme } from '../../theme.js';
import { arena } from './arena.js';
import type { Picker } from './picker.js';
import { keyRow, nameList, scoreboard, victims } from './side-panels.js';

const WIDTH_FOR_SCORE = 74;
const WIDTH_FOR_THREE_PANELS = 104;
const LOWEST_ARENA = 9;

interface Props {
  readonly match: MatchRecord;
  readonly picker: Picker;
  /** Given while the table is shown in place of the arena. */
  readonly table: GridScroller | undefined;
}

export function Board({ match, picker, table }: Props) {
  const { width, height } = useArea();
  const { game } = match.setup;
  const { rounds } = termsOf(match.setup);
  const named = game.keys.length === 0;
  const hint = picker.hint && centred([theme.selected(picker.hint)], width);
  const above = hint || [` ${progressBar(match.score.rounds / rounds, width - 2)}`];
  const below = named ? [] : keyRow(game, picker, width);

  const listWidth = named ? Math.min(Math.max(18, widest(game.gestures) + 6), width * 0.4) : 0;
  const hasScore = width >= (named ? WIDTH_FOR_THREE_PANELS : WIDTH_FOR_SCORE);
  const scoreWidth = hasScore ? Math.max(28, Math.floor(width * 0.28)) : 0;
  return (
    <>
      <Lines of={above} />
      <Region across height={Math.max(3, height - above.length - below.length)}>
        {named && (
          <Panel
            title={`${picker.choices.length} of ${game.gestures.length}`}
            width={Math.floor(listWidth)}
            lines={(area) => nameList(game, picker, area)}
          />
        )}
        <Region width={width - Math.floor(listWidth) - scoreWidth}>
          {table ? (
            <ScoreTable record={match} scroller={table} />
          ) : (
            <Stage
              match={match}
              pointedAt={named ? picker.selected : undefined}
              scored={hasScore}
            />
          )}
        </Region>
        {hasScore && (
          <Panel title="Score" width={scoreWidth} lines={(area) => scoreboard(match, area)} />
        )}
      </Region>
      <Lines of={below} />
    </>
  );
}

interface StageProps {
  readonly match: MatchRecord;
  /** The gesture whose victims are listed beneath the arena. */
  readonly pointedAt: number | undefined;
  /** Whether another panel shows the score. */
  readonly scored: boolean;
}

function Stage({ match, pointedAt, scored }: StageProps) {
  const { width, height } = useArea();
  const { game } = match.setup;
  const { throws } = match.score;
  const [computerWins, friendWins] = match.score.wins;
  const score = `You ${grouped(friendWins)} · Computer ${grouped(computerWins)}`;
  const turn = throws === 0 ? 'The rules' : `Throw ${grouped(throws)}`;

  // Sized for half of the names, whichever is pointed at, so that the arena keeps still.
  const usualRows = Math.ceil(game.gestures.join(', ').length / 2 / (width - 8));
  const listHeight = Math.min(usualRows + 3, height - LOWEST_ARENA);
  const lists = pointedAt !== undefined && listHeight > 2;
  return (
    <>
      <Panel
        title={scored || throws === 0 ? turn : `${turn} · ${score}`}
        height={lists ? height - listHeight : height}
        lines={(area) => arena(match, area)}
      />
      {lists && (
        <Panel
          title={`${clip(game.gestures[pointedAt], width - 12)} ${game.plural[pointedAt] ? 'beat' : 'beats'}`}
          height={listHeight}
          lines={(area) => victims(game, pointedAt, area)}
        />
      )}
    </>
  );
}
