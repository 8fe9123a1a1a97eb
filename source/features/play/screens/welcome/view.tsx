import { hasPoints, isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import { Length, type LengthTerms } from '#domain/gestures/length.js';
import { findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { counted, grouped, printable } from '#domain/words.js';
import type { Size } from '#platform/terminal/painter.js';
import { galleryOf, Illustration } from '#ui/components/illustration.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Choices, POINTER_WIDTH } from '#ui/components/list.js';
import { Face } from '#ui/components/pictures.js';
import { Rules } from '#ui/components/rules.js';
import { Paragraph } from '#ui/components/text.js';
import type { ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { handKeys } from '#features/play/components/sides.js';
import { titleOfThinker } from '#features/play/report/words.js';
import {
  fileOf,
  isBot,
  rowsOf,
  type Action,
  type Opponent,
  type RowName,
  type State,
} from './state.js';

export function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { game, opponent, row } = state;
  // A large game is solved while its rules are being read, so that starting it is instant.
  useTask(findEquilibrium, game);
  const rows = rowsOf(state);
  const isTall = height >= 34;
  return (
    <>
      {height >= 16 && (
        <Panel title="Welcome! The rules" {...FILL}>
          <Measured>{(room) => <IllustratedRules game={game} room={room} />}</Measured>
        </Panel>
      )}
      <Panel title="The match" minHeight={isTall ? 11 : 8} flexGrow={height < 16 ? 1 : 0}>
        <Row flexGrow={1}>
          <Stack {...FILL} justifyContent="space-between" paddingY={isTall ? 1 : 0}>
            <Choices count={rows.length} selected={rows.indexOf(row)}>
              {(at) => labelOf(rows[at], state, width >= 50)}
            </Choices>
            <Stack paddingLeft={POINTER_WIDTH}>
              <Paragraph {...tone.quiet}>{explanationOf(state)}</Paragraph>
            </Stack>
          </Stack>
          {isTall && (
            <Stack width="30%">
              <Face of={opponent} />
            </Stack>
          )}
        </Row>
      </Panel>
    </>
  );
}

/** The pictures go beneath the rules if they all fit there, and else something goes beside them. */
function IllustratedRules({ game, room: { width, height } }: { game: GestureGame; room: Size }) {
  const isBeneath = galleryOf(game, { width, height: height - game.gestures.length }) !== undefined;
  const isBeside = !isBeneath && width >= (isPlayedByName(game) ? 110 : 70);
  return (
    <Row {...FILL} flexDirection={isBeside ? 'row' : 'column'} columnGap={2}>
      <Stack {...(isBeside && FILL)}>
        <Rules game={game} />
      </Stack>
      {(isBeneath || isBeside) && <Illustration game={game} />}
    </Row>
  );
}

function titleOf(opponent: Opponent): string {
  if (isBot(opponent)) return printable(fileOf(opponent));
  return opponent === 'person' ? 'The person beside you' : titleOfThinker(opponent);
}

function describe(opponent: Opponent, game: GestureGame): string {
  if (isBot(opponent)) return 'A bot from your bots folder. It runs with your rights';
  if (opponent !== 'person') return THINKERS[opponent].description;
  const sharing = handKeys(game) ? 'Each of you has a row of keys' : 'You take turns at the keys';
  return `${sharing}, and throws stay secret`;
}

function labelOf(row: RowName, { opponent, length, names }: State, isWide: boolean): string {
  const setting = (name: string, value: string) => (isWide ? name.padEnd(10) : '') + value;
  const lengths = {
    bestOf: `Best of ${grouped(length.count)}`,
    firstTo: `First to ${grouped(length.count)}`,
    rounds: counted(length.count, 'round'),
  };
  return {
    opponent: setting('Opponent', `‹ ${titleOf(opponent)} ›`),
    length: setting('Length', `‹ ${lengths[length.kind]} ›`),
    names: setting('Names', `${names.join(' and ')}…`),
    challenge: 'Take the challenge…',
    analysis: 'Analyse this game…',
  }[row];
}

function explanationOf({ game, row, opponent, length }: State): string {
  const { scoredIn, targets } = new Length({ [length.kind]: length.count } as LengthTerms);
  const unit = hasPoints(game) && scoredIn === 'points' ? 'point' : 'round';
  const ending = targets ? `Win ${counted(targets[0], unit)} to win.` : `Most ${unit}s wins.`;
  return {
    opponent: `${describe(opponent, game)}.`,
    length: `${ending} Ties are thrown again. Type any number.`,
    names: 'They head the score and the table.',
    challenge: 'A ladder of opponents, each with one habit to discover.',
    analysis: 'Who beats whom, and how often to throw each gesture.',
  }[row];
}
