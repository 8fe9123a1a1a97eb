import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import { findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { localDay } from '#report/time.js';
import { Illustration } from '#ui/components/illustration.js';
import { Stack } from '#ui/components/layout.js';
import { Face } from '#ui/components/pictures.js';
import { Paragraph } from '#ui/components/text.js';
import { cycleChoice, USUAL } from '#ui/keys.js';
import { Menu, type MenuItem } from '#ui/parts/menu.js';
import { settingsKeys, type SettingsState } from '#ui/parts/settings.js';
import type { Route, Services } from '#ui/routes.js';
import type { Screen, ShellApi } from '#ui/screen.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { playableGames } from '#features/games/index.js';
import { resumeMatch } from '../components/resume.js';
import { challengerIn, dayOfSeed, mysteryRung, seedOfDay } from '../model/daily.js';
import { LADDER, raceFor, setupOfRung, type Rung } from '../model/ladder.js';
import { dailyResults, resultsOn, type Profile, type Results } from '../model/profile.js';
import type { SavedMatch } from '../model/match-file.js';

const SLIPS = 'It keeps to its habit, but slips now and then.';

interface State extends SettingsState {
  readonly games: readonly GestureGame[];
  readonly game: GestureGame;
  readonly profile: Profile;
  readonly warning?: string;
  /** That of today's opponent. */
  readonly seed: number;
  /** The latest unfinished match. */
  readonly waiting?: SavedMatch;
}

/** The rows above the ladder's. */
const ROWS = { today: 1, ladder: 2 };

const nameOf = (rung: number) => THINKERS[LADDER[rung].thinker].name;

/** The lowest rung that is not cleared, or -1. Those above it are locked. */
const reached = ({ profile, game }: Pick<State, 'profile' | 'game'>): number =>
  resultsOn(profile, game.id).findIndex(({ wins }) => wins === 0);

function load(wanted: GestureGame | undefined, services: Services): State {
  const profile = services.profile.read();
  const playable = playableGames(services.keeper);
  const game = wanted ?? playable.find(({ id }) => id === profile.challenged) ?? playable[0];
  const rung = reached({ profile, game });
  return {
    games: playable.includes(game) ? playable : [game, ...playable],
    game,
    profile,
    warning: services.profile.warning,
    seed: seedOfDay(localDay(new Date().toISOString())),
    waiting: services.matches.waiting()?.match,
    selected: rung < 0 ? ROWS.today : ROWS.ladder + rung,
  };
}

/** Choosing an opponent goes on with the match against it, if one was left. */
function entryFor({ game, seed, waiting }: State, rung: Rung, { wins }: Results) {
  const isToday = !LADDER.includes(rung);
  const setup = waiting?.setup;
  const isWaiting =
    setup?.game.id === game.id &&
    challengerIn(setup)?.thinker === rung.thinker &&
    (!isToday || setup.seed === seed);
  function start({ shell }: { shell: ShellApi }): void {
    const { matches, freshSeed } = shell.services;
    const session = matches.start(setupOfRung(rung, game, isToday ? seed : freshSeed()));
    shell.open({ screen: 'throw', session });
  }
  return waiting && isWaiting
    ? {
        aside: 'resume',
        choose: ({ shell }: { shell: ShellApi }) => resumeMatch(shell, waiting.id),
      }
    : { aside: wins > 0 && beaten, choose: start };
}

const beaten = <Text {...tone.win}>✓ beaten</Text>;

function itemsOf(state: State): MenuItem<State>[] {
  const { games, game, profile, seed } = state;
  const today = {
    rung: mysteryRung({ game, seed }),
    results: dailyResults(profile, game.id, seed),
  };
  const open = reached(state);
  const rungs = resultsOn(profile, game.id).map((results, at): MenuItem<State> => {
    const locked = open >= 0 && at > open ? `Beat ${nameOf(open)} first.` : undefined;
    return {
      label: `${at + 1} ${nameOf(at)}`,
      isApart: at === 0,
      title: nameOf(at),
      texts: [],
      preview: <Opponent game={game} rung={LADDER[at]} results={results} locked={locked} />,
      ...(locked
        ? { aside: 'locked', choose: ({ shell }) => shell.notify(locked) }
        : entryFor(state, LADDER[at], results)),
    };
  });
  return [
    {
      label: 'Game',
      value: game.id.toUpperCase(),
      title: game.name,
      texts: ['Each game has its own ladder, and its own opponent of the day.'],
      preview: <Illustration game={game} />,
      change: (key) => ({ ...state, game: cycleChoice(games, game, key) }),
    },
    {
      label: "Today's opponent",
      isApart: true,
      title: `Everybody's ${THINKERS.mystery.name} of ${dayOfSeed(seed)}`,
      texts: [],
      preview: <Opponent game={game} {...today} />,
      ...entryFor(state, today.rung, today.results),
    },
    ...rungs,
  ];
}

export const challengeScreen: Screen<Route<'challenge'>, State> = {
  open: ({ game }, services) => load(game, services),
  refresh: ({ game, selected }, services) => ({
    ...load(game, services),
    ...(selected === ROWS.today && { selected }),
  }),
  keys: (state) => [...settingsKeys(itemsOf(state), state), ...USUAL],
  heading: ({ game, warning }) => ({ title: `Challenge · ${game.name}`, warning }),
  explain: () => [
    'Each opponent but the last has one habit. Watch its throws, and yours, until you can tell what it will throw next. It slips now and then, so one odd throw proves nothing. Luck alone clears such a rung about one time in twenty. Each loss earns a hint.',
    "Today's opponent has a new habit every day.",
  ],
  View({ state }) {
    const cleared = resultsOn(state.profile, state.game.id).filter(({ wins }) => wins > 0).length;
    return (
      <Menu
        title={`Beaten: ${cleared} of ${LADDER.length}`}
        items={itemsOf(state)}
        selected={state.selected}
      />
    );
  },
};

interface OpponentProps {
  readonly game: GestureGame;
  readonly rung: Rung;
  readonly results: Results;
  /** Why it cannot be played yet. */
  readonly locked?: string;
}

function Opponent({ game, rung, results: { wins, losses }, locked }: OpponentProps) {
  const { thinker, greeting, hints, habit } = rung;
  // The race depends on the best play, which in a large game takes a moment.
  const race = useTask(findEquilibrium, game).result && raceFor(rung, game);
  const earned = hints.slice(0, losses).map((hint) => `· ${hint}`);
  return (
    <>
      <Face of={thinker} />
      <Stack minHeight={9} rowGap={1} paddingTop={1}>
        <Paragraph {...tone.accent}>
          {locked ? `${THINKERS[thinker].description}.` : `"${greeting}"`}
        </Paragraph>
        <Stack>
          <Paragraph bold>
            {locked ?? (race && `Win ${race[1]} rounds before you lose ${race[0]}.`)}
          </Paragraph>
          {!locked && thinker !== 'learner' && <Paragraph {...tone.quiet}>{SLIPS}</Paragraph>}
        </Stack>
        <Stack>
          {(wins > 0 ? [habit] : earned).map((text) => (
            <Paragraph key={text} {...(wins > 0 && tone.win)}>
              {text}
            </Paragraph>
          ))}
        </Stack>
      </Stack>
    </>
  );
}
