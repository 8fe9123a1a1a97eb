import { seededRandom } from '#domain/random.js';
import { throwdown } from '../../test/support/command.js';
import { gameCalled, MAIN_GAMES } from '../../test/support/matches.js';

/** What the built program prints when a seeded script picks the Friend's throws at random. */
function scripted({ id, keys }, rounds, seed) {
  const random = seededRandom(1000 + seed);
  const input = Array.from({ length: 3 * rounds }, () => keys[random.below(keys.length)]).join(
    '\n',
  );
  const args = ['play', id, '--rounds', String(rounds), '--seed', String(seed)];
  return throwdown(args, { input }).stdout.trimEnd();
}

const block = (text) => ['```text', text, '```', ''];

export function sampleRuns() {
  return MAIN_GAMES.map(gameCalled).flatMap((game, at) => {
    const long = scripted(game, 100, 2 * at + 2);
    return [
      `## ${game.name}`,
      '',
      'A dozen rounds of scripted play:',
      '',
      ...block(scripted(game, 12, 2 * at + 1)),
      'The table after 100 rounds of scripted play:',
      '',
      ...block(long.slice(long.lastIndexOf(game.name))),
    ];
  });
}
