import { isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import { findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import type { Size } from '#platform/terminal/painter.js';
import { galleryOf, Illustration } from '#ui/components/illustration.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Face } from '#ui/components/pictures.js';
import { Rules } from '#ui/components/rules.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { POINTER_WIDTH } from '#ui/parts/list.js';
import { Settings } from '#ui/parts/settings.js';
import type { ViewProps } from '#ui/screen.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { settingsOf, type Action, type State } from './choices.js';

export function View({ state }: ViewProps<State, Action>) {
  const { height } = useShell().size;
  const { game, opponent, selected } = state;
  // A large game is solved while its rules are being read, so that starting it is instant.
  useTask(findEquilibrium, game);
  const rows = settingsOf(state);
  const isTall = height >= 34;
  return (
    <>
      {height >= 16 && (
        <Panel title="Welcome! The rules" {...FILL}>
          <Measured>{(room) => <IllustratedRules game={game} room={room} />}</Measured>
        </Panel>
      )}
      <Panel title="The match" minHeight={isTall ? 11 : 6} flexGrow={height < 16 ? 1 : 0}>
        <Row flexGrow={1}>
          <Stack {...FILL} justifyContent="space-between" paddingY={isTall ? 1 : 0}>
            <Settings rows={rows} selected={selected} height={rows.length} />
            <Stack paddingLeft={POINTER_WIDTH}>
              <Paragraph {...tone.quiet}>{rows[selected].about}</Paragraph>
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
