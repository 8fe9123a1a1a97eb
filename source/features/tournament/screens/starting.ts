// Starts a tournament on screen, or goes on with one. A file never says what to run: a bot is found
// by its name in the user's own folder.
import { InputError, messageOf } from '#domain/errors.js';
import { THINKER_IDS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { counted, listedUpTo, printable } from '#domain/words.js';
import type { ShellApi } from '#ui/screen.js';
import { isBot, type Bot, type PlayerSource } from '#features/bots/index.js';
import type { Header } from '../model/results-format.js';
import type { Tournament } from '../model/schedule.js';
import type { KeptTournament } from '../results-reader.js';
import { TournamentRun } from '../run.js';

const MOST_NAMED = 8;

/** A Thinker, or else the bot of that name. */
export interface PickedPlayer {
  readonly name: string;
  readonly thinker?: ThinkerId;
}

type Terms = Omit<Tournament, 'players'> & { readonly timeout?: number };

export const playersOf = ({ players, fingerprints }: Header): PickedPlayer[] =>
  players.map((name, at) => ({ name, thinker: THINKER_IDS.find((id) => id === fingerprints[at]) }));

async function sourcesOf(shell: ShellApi, picked: readonly PickedPlayer[], terms: Terms) {
  const { bots } = shell.services;
  const known = bots.names();
  const sources: PlayerSource[] = [];
  for (const { name, thinker } of picked) {
    if (!thinker && !known.includes(name))
      throw new InputError(printable(`${name} is not in ${bots.folder}, and so cannot play.`));
    sources.push(thinker ?? (await bots.open(name, terms)));
  }
  return sources;
}

/** It is played even if it cannot be kept. */
export async function startNew(
  shell: ShellApi,
  terms: Terms,
  picked: readonly PickedPlayer[],
): Promise<void> {
  const run = new TournamentRun(terms, await sourcesOf(shell, picked, terms));
  const trouble = await run.keepIn(shell.services.tournaments.newFile()).then(
    () => undefined,
    (error: unknown) => `This tournament is not being kept. ${messageOf(error)}`,
  );
  shell.open({ screen: 'standings', run, trouble });
}

/** In place of the top screen. It asks first if that would start a program. */
export async function goOn(
  shell: ShellApi,
  { path, ledger: { header } }: KeptTournament,
  { picked = playersOf(header), matches = header.matches } = {},
): Promise<void> {
  const { game, opponents, throws, seed, timeout } = header;
  const terms = { game, opponents, throws, matches, seed };
  const sources = await sourcesOf(shell, picked, { ...terms, timeout });
  const run = new TournamentRun(terms, sources, { timeout });
  async function start(): Promise<void> {
    await run.keepIn(path);
    shell.replace({ screen: 'standings', run });
  }
  const bots = sources.filter(isBot);
  if (bots.length === 0) return start();

  const hasChanged = ({ name, fingerprint }: Bot) =>
    header.players.includes(name) &&
    header.fingerprints[header.players.indexOf(name)] !== fingerprint();
  const changed = bots.filter(hasChanged);
  const again = changed.length > 0 ? ` Changed, and so to play again: ${named(changed)}.` : '';
  shell.ask({
    title: `Start ${counted(bots.length, 'program')}?`,
    text: `This runs ${named(bots)} from your bots folder, with your rights.${again}`,
    choices: [{ label: 'Start', run: start }, { label: 'Not now' }],
  });
}

function named(bots: readonly Bot[]): string {
  const names = bots.map(({ name }) => printable(name));
  return listedUpTo(MOST_NAMED, names);
}
