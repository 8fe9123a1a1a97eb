import { againstThinker } from '../../domain/gestures/setup.js';
import { notUnderstood, understand } from '../../domain/gestures/talker.js';
import type { Format } from '../../format/summary/formats.js';
import { summaryInParts } from '../../format/summary/index.js';
import { commentary, greeting } from '../../format/summary/transcript.js';
import { findGestureGame } from '../../platform/games.js';
import { inputLines, isPersonTyping } from '../../platform/input.js';
import { Session } from '../../platform/matches/session.js';
import { MatchStore } from '../../platform/matches/store.js';
import { canShowScreens, print, printLines, Progress, tell } from '../../platform/output.js';
import { freshSeed } from '../../platform/seed.js';
import type { ShowScreens } from '../screens.js';
import type { MatchOptions, ShowOptions } from './options.js';

const PROGRESS_MS = 100;

export async function play(idOrPath: string, options: MatchOptions, showScreens: ShowScreens) {
  const { thinker, rounds, seed = freshSeed() } = options;
  const game = await findGestureGame(idOrPath);
  const setup = { game, length: { rounds }, seed, entrants: againstThinker(thinker) };
  // Throws from a file or a pipe are a script's, and stay out of History.
  const session = isPersonTyping() ? new MatchStore().start(setup) : new Session(setup);
  return playSession(session, options, showScreens);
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
  for (const part of summaryInParts(session, format)) print(part);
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
  const { game } = session.setup;
  const interactive = isPersonTyping();
  // Other formats keep stdout for the summary alone, but a person still needs an answer.
  const say = (lines: () => string[]) => {
    if (format === 'text') printLines(lines());
    else if (interactive) tell(lines().join('\n'));
  };

  say(() => greeting(session));
  if (interactive) tell('Press Enter after each throw. Ctrl+D stops early.');
  for await (const line of inputLines()) {
    const gesture = understand(game, line);
    if (gesture !== undefined) {
      await session.throw(1, gesture);
      warn();
      say(() => [commentary(session, session.log[session.log.length - 1])]);
    } else if (line.trim() !== '') {
      tell(notUnderstood(game, line));
    }
    if (session.finished) break;
  }
  say(() => ['']);
}
