import { InputError } from '#domain/errors.js';
import { DEFAULT_MATCHES, DEFAULT_THROWS, LIMITS } from '#domain/limits.js';
import { quoted } from '#domain/words.js';
import { TOURNAMENT_FORMATS, type TournamentFormat } from '#report/formats.js';
import type { Command } from '#platform/command.js';
import type { Shard } from '../model/schedule.js';
import type { TournamentOptions } from './play.js';
import type { ReplayOptions } from './replay.js';

const EXAMPLES = `
A player is a Thinker's id, the path of a bot, run:COMMAND, or a folder of bots.
Before a path, kaggle:, freecodecamp: or rpscontest: says what it was written for,
and after it :FUNCTION picks a function.
Bots run with your rights: this is not a sandbox.

Examples:
  throwdown tournament rps learner uniform my-bot.py    every pair
  throwdown tournament rps bots/ --against learner      each against the bot to beat
  throwdown tournament rpsfw class/ --format csv        who plays the best mix?
  throwdown tournament rps bots/ --results all.jsonl    keep it; run it again to go on`;

function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && Number.isSafeInteger(count)) return { index, count };
  throw new InputError(`--shard must be K/N with K from 1 to N, such as 2/8, not ${quoted(text)}.`);
}

export function addTournamentCommands(program: Command): void {
  program
    .command('tournament')
    .description('find out whose bot is best')
    .gameArgument()
    .argument('<players...>', 'Thinkers, bots or folders of bots')
    .option(
      '--against <player>',
      'play only this one; may be repeated',
      (player, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .countOption('--throws', 'in each match; a tie is a throw', LIMITS.rounds, DEFAULT_THROWS)
    .countOption('--matches', 'for each pair', LIMITS.matches, DEFAULT_MATCHES)
    .seedOption('a tournament')
    .option('--results <file>', 'keep each match here, and play only those that it lacks')
    .option(
      '--shard <k/n>',
      'play the Kth of N equal parts; needs --seed and --results',
      parseShard,
    )
    .jobsOption('matches')
    .botTimeoutOption()
    .formatOption(TOURNAMENT_FORMATS)
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, players: string[], options: TournamentOptions) => {
      const { playTournament } = await import('./play.js');
      await playTournament(game, players, options);
    });

  program
    .command('standings')
    .description('report on a tournament from its results files')
    .argument('<files...>', 'as tournament --results wrote them')
    .formatOption(TOURNAMENT_FORMATS)
    .examples('standings all.jsonl', 'standings parts/*.jsonl --format csv')
    .action(async (files: string[], { format }: { format: TournamentFormat }) => {
      const { showStandings } = await import('./standings.js');
      await showStandings(files, format);
    });

  program
    .command('replay')
    .description('see why a bot lost a match of a tournament')
    .argument('<file>', 'as tournament --results wrote it')
    .argument('<player>', 'its name in the standings')
    .argument('<other>', "its opponent's name")
    .countOption('--match', "which of the pair's matches", LIMITS.matches, 1)
    .formatOption()
    .examples('replay all.jsonl my-bot.py learner --match 3')
    .action(async (file: string, player: string, other: string, options: ReplayOptions) => {
      const { showReplay } = await import('./replay.js');
      showReplay(file, [player, other], options);
    });
}
