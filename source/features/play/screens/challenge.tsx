import { Box, Text } from 'ink';
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Label, List } from '#ui/components/list.js';
import { Face } from '#ui/components/pictures.js';
import { Paragraph, ProgressBar } from '#ui/components/text.js';
import { BACK, cycleChoice, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { playableGames } from '#features/games/index.js';
import { LADDER, raceFor, setupOfRung } from '../model/ladder.js';
import { resultsOn, type Profile } from '../model/profile.js';

interface State {
  readonly games: readonly GestureGame[];
  readonly game: GestureGame;
  readonly profile: Profile;
  readonly warning?: string;
  readonly rung: number;
}
type Action = Pressed<'move' | 'game'>;

const nameOf = (rung: number) => THINKERS[LADDER[rung].thinker].name;

/** The lowest rung that is not cleared, or the top. Those above it are locked. */
function reached({ profile, game }: Pick<State, 'profile' | 'game'>): number {
  const open = resultsOn(profile, game.id).findIndex(({ wins }) => wins === 0);
  return open < 0 ? LADDER.length - 1 : open;
}

function load(wanted: GestureGame | undefined, services: Services): State {
  const profile = services.profile.read();
  const playable = playableGames(services.keeper);
  const game = wanted ?? playable.find(({ id }) => id === profile.challenged) ?? playable[0];
  const games = playable.includes(game) ? playable : [game, ...playable];
  return {
    games,
    game,
    profile,
    warning: services.profile.warning,
    rung: reached({ profile, game }),
  };
}

function reduce(state: State, { type, key, page }: Action): State {
  if (type === 'move') return { ...state, rung: cycleIndex(state.rung, key, LADDER.length, page) };
  const game = cycleChoice(state.games, state.game, key);
  return { ...state, game, rung: reached({ ...state, game }) };
}

function play({ state, shell }: KeyContext<State, Action>): void {
  if (state.rung > reached(state)) throw new InputError(`Beat ${nameOf(reached(state))} first.`);
  const { matches, freshSeed } = shell.services;
  const session = matches.start(setupOfRung(state.rung, state.game, freshSeed()));
  shell.open({ screen: 'throw', session });
}

export const CHALLENGE_KEYS: KeyTable<State, Action> = [
  { keys: ['enter'], does: 'play', about: 'Play this opponent', run: play },
  { ...MOVE, action: 'move' },
  { keys: ['left', 'right'], does: 'game', about: "Another game's ladder", action: 'game' },
  HELP,
  BACK,
  QUIT,
];

export const challengeScreen: Screen<Route<'challenge'>, State, Action> = {
  open: ({ game }, services) => load(game, services),
  refresh: ({ game }, services) => load(game, services),
  reduce,
  keys: () => CHALLENGE_KEYS,
  heading: ({ game, warning }) => ({ title: `Challenge · ‹ ${game.name} ›`, warning }),
  explain: () => [
    'Each opponent but the last has one habit. Watch its throws, and yours, until you can tell what it will throw next. Luck alone clears such a rung about one time in twenty. Each loss earns a hint.',
  ],
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const isWide = useShell().size.width >= 60;
  const results = resultsOn(state.profile, state.game.id);
  const cleared = results.filter(({ wins }) => wins > 0).length;
  const row = (rung: number, isSelected: boolean) => (
    <>
      <Box flexGrow={1}>
        <Label isSelected={isSelected}>
          {rung + 1} {nameOf(rung)}
        </Label>
      </Box>
      {results[rung].wins > 0 && <Text {...tone.win}>✓ beaten</Text>}
      {rung > reached(state) && <Text {...tone.quiet}>locked</Text>}
    </>
  );
  return (
    <Row {...FILL}>
      <Panel title={`Beaten: ${cleared} of ${LADDER.length}`} width={isWide ? 28 : '100%'}>
        <List count={LADDER.length} selected={state.rung}>
          {row}
        </List>
        <ProgressBar share={cleared / LADDER.length} />
      </Panel>
      {isWide && <Opponent {...state} />}
    </Row>
  );
}

function Opponent(state: State) {
  const { game, profile, rung } = state;
  const { thinker, greeting, hints, habit } = LADDER[rung];
  const { wins, losses } = resultsOn(profile, game.id)[rung];
  // The race depends on the best play, which in a large game takes a moment.
  const race = useTask(findEquilibrium, game).result && raceFor(LADDER[rung], game);
  const isLocked = rung > reached(state);
  return (
    <Panel title={nameOf(rung)} {...FILL}>
      <Face of={thinker} />
      <Stack minHeight={9} rowGap={1} paddingTop={1}>
        <Paragraph {...tone.accent}>
          {isLocked ? `${THINKERS[thinker].description}.` : `"${greeting}"`}
        </Paragraph>
        <Paragraph bold>
          {isLocked
            ? `Beat ${nameOf(reached(state))} to go on.`
            : race && `Win ${race[1]} rounds before you lose ${race[0]}.`}
        </Paragraph>
        {wins > 0 ? (
          <Paragraph {...tone.win}>{habit}</Paragraph>
        ) : (
          <Stack>
            {hints.slice(0, losses).map((hint) => (
              <Paragraph key={hint}>· {hint}</Paragraph>
            ))}
          </Stack>
        )}
      </Stack>
    </Panel>
  );
}
