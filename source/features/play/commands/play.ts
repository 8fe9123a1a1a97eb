import { InputError } from '#domain/errors.js';
import { Setup, twoPeople, whyNotNames, type Players } from '#domain/gestures/setup.js';
import {
  notUnderstood,
  pairNotUnderstood,
  understand,
  understandPair,
} from '#domain/gestures/talker.js';
import { folded, quoted } from '#domain/words.js';
import type { Format } from '#report/formats.js';
import { endOfInputKeys, inputLines, isPersonTyping } from '#platform/input.js';
import { canShowScreens, printLines, Progress, tell } from '#platform/output.js';
import { freshSeed } from '#platform/seed.js';
import type { ShowScreens } from '#ui/routes.js';
import { findPlayer, isBot, notesOn, playerInfoOf } from '#features/bots/index.js';
import { findGestureGame } from '#features/games/index.js';
import { withResult } from '../model/profile.js';
import { summaryLines } from '../report/summary.js';
import { calls, commentary, ending, greeting } from '../report/transcript.js';
import { Session } from '../session.js';
import { MatchStore } from '../store/matches.js';
import { ProfileStore } from '../store/profile.js';
import { lengthFrom, type PlayOptions, type ShowOptions } from './options.js';

const PROGRESS_MS = 100;
const TYPING_HINT =
  'Press Enter after each throw. "help" repeats the rules and "quit" ends the match.\n' +
  `${endOfInputKeys()} leaves it for later.`;

export async function play(idOrPath: string, options: PlayOptions, showScreens: ShowScreens) {
  const { seed = freshSeed() } = options;
  const game = await findGestureGame(idOrPath);
  const length = lengthFrom(options);
  const people = peopleFrom(options);
  const opponent = await findPlayer(options.thinker, { game, timeout: options.timeout });
  notesOn([opponent]).forEach(tell);
  const setup = new Setup({
    game,
    length,
    seed,
    players: people ?? [playerInfoOf(opponent), { kind: 'person' }],
  });
  const bot = isBot(opponent) ? opponent : undefined;
  // Throws from a file or a pipe are a script's, and stay out of History.
  const session = isPersonTyping()
    ? new MatchStore().start(setup, bot)
    : new Session(setup, { bot });
  await session.checkStarted();
  return playSession(session, options, showScreens);
}

function peopleFrom({ twoPlayers, names }: PlayOptions): Players | undefined {
  if (names === undefined) return twoPlayers ? twoPeople() : undefined;
  if (!twoPlayers) throw new InputError('--names is for two people: add --two-players.');
  const both = names.split(',').map((name) => name.trim());
  const refusal =
    both.length === 2
      ? whyNotNames([both[0], both[1]])
      : `--names must be two names with a comma between, such as Al,Bo, not ${quoted(names)}.`;
  if (refusal) throw new InputError(refusal);
  return twoPeople(both);
}

/** On the throw screen where there can be one, and otherwise line by line. */
export async function playSession(
  session: Session,
  { format, plain }: ShowOptions,
  showScreens: ShowScreens,
): Promise<void> {
  if (canShowScreens() && !plain) return showScreens({ screen: 'throw', session, format });
  const warn = warningsOf(session);
  try {
    await untilReady(session);
    await playByLines(session, format, warn);
  } finally {
    session.leave();
  }
  warn();
  const store = new ProfileStore();
  store.update((profile) => withResult(profile, session));
  store.warnIfUnsaved();
  printLines(summaryLines(session, format));
  if (session.howToResume) tell(session.howToResume);
}

/** A function that tells the session's warning, if it is a new one. */
function warningsOf(session: Session): () => void {
  let told: string | undefined;
  return () => {
    const { warning } = session;
    if (warning && warning !== told) tell(`Warning: ${warning}`);
    told = warning;
  };
}

async function untilReady(session: Session): Promise<void> {
  const progress = new Progress('Resuming');
  const timer = setInterval(() => progress.update(session.progress), PROGRESS_MS);
  await session.ready;
  clearInterval(timer);
  progress.finish();
}

/** Reads a throw a line, until the match or the input ends. */
async function playByLines(session: Session, format: Format, warn: () => void): Promise<void> {
  const { setup, log } = session;
  const interactive = isPersonTyping();
  // Other formats keep stdout for the summary alone, but a person still needs an answer.
  const listened = format === 'text' || interactive;
  const say = (lines: string[]) => (format === 'text' ? printLines(lines) : tell(lines.join('\n')));

  if (listened) say(greeting(session));
  if (interactive) tell(TYPING_HINT);
  for await (const line of inputLines()) {
    const next = log.length;
    if (await throwFrom(line, session)) {
      warn();
      // A bot that forfeits makes no throw.
      if (listened && next < log.length) say([commentary(session, log[next]), ...calls(session)]);
    } else {
      // A gesture of one of these names comes first.
      const word = understand(setup.game, line) === undefined ? folded(line) : undefined;
      if (word === 'quit') session.finish();
      else if (word === 'help') say(greeting(session));
      else if (word !== '') tell(complaintAbout(line, setup));
    }
    if (session.finished) break;
  }
  if (listened) say(['', ...(session.finished ? ending(session) : [])]);
}

/** Makes the throw that the line holds, and says whether it held one. */
async function throwFrom(line: string, session: Session): Promise<boolean> {
  const { game } = session.setup;
  const [first, second] = session.setup.hasTwoPeople
    ? (understandPair(game, line) ?? [])
    : [undefined, understand(game, line)];
  if (second === undefined) return false;
  if (first !== undefined) await session.throw(0, first);
  await session.throw(1, second);
  return true;
}

function complaintAbout(line: string, setup: Setup): string {
  return setup.hasTwoPeople ? pairNotUnderstood(setup, line) : notUnderstood(setup.game, line);
}
