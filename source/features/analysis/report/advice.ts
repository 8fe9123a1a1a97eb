import type { Change } from '#domain/gestures/changes.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { LIMITS } from '#domain/limits.js';
import { percentage } from '#domain/percentage.js';
import { counted, grouped, listed } from '#domain/words.js';
import { bestPlayFigures } from '#report/best-play.js';
import { list, type Report } from '#report/model.js';
import type { Advice, Suggestion } from '../model/advice.js';
import { balanceFinding, TEXT_WIDTH } from './analysis.js';

/** Past this many, best play is given as a range and only the best suggestion is listed. */
const MOST_LISTED = 10;

const TO_APPLY = 'To try a suggestion, open the game with "throwdown rules edit" and press b.';

/** Both kinds of advice, for the `balance` command. */
export function adviceReport(game: GestureGame, analysis: Analysis, advice: Advice): Report {
  const suggestions = advice.outcomes.filter(
    ({ changes }, place) => place === 0 || changes.length <= MOST_LISTED,
  );
  const itemOf = (suggestion: Suggestion, place: number) => ({
    marker: `${place + 1}.`,
    sentences: [
      ...suggestion.changes.map((change) => changeSentence(game, change)),
      resultSentence(game, suggestion),
    ],
  });
  return {
    title: `${game.name}: balance`,
    width: TEXT_WIDTH,
    sections: [
      `${balanceFinding(game, analysis)} ${outcomesFinding(game, advice)}`,
      ...suggestions.map((suggestion, place) => list([itemOf(suggestion, place)])),
      pointsFinding(game, advice),
      list((advice.points ?? []).map((change) => changeSentence(game, change))),
      !(advice.balanced && advice.fair) && TO_APPLY,
    ],
  };
}

/** "Let rock tie with well, instead of losing." The game is the one before the change. */
export function changeSentence(game: GestureGame, change: Change): string {
  const { gestures, matrix } = game;
  if ('points' in change) {
    const { winner, loser, points } = change;
    const before = grouped(payoffsOf(game)[winner][loser]);
    return `Let ${gestures[winner]} beat ${gestures[loser]} for ${grouped(points)} points, not ${before}.`;
  }
  const { gesture, against, outcome } = change;
  // Told from the side that gains by the change.
  const [a, b] = outcome > matrix[gesture][against] ? [gesture, against] : [against, gesture];
  const now = outcome === 0 ? 'tie with' : 'beat';
  const worth = outcome !== 0 && game.payoffs ? ' for 1 point' : '';
  return `Let ${gestures[a]} ${now} ${gestures[b]}${worth}, instead of ${matrix[a][b] === 0 ? 'tying' : 'losing'}.`;
}

/** What best play becomes once a suggestion is followed. */
export function resultSentence(game: GestureGame, { analysis, changes }: Suggestion): string {
  const { shares, probabilities, unique } = analysis;
  const wins = game.matrix.flat().filter((outcome) => outcome > 0).length;
  if (changes.length === wins && changes.every(({ outcome }) => outcome === 0)) {
    return 'Every throw is then a tie, so no round can end.';
  }
  const start = unique ? 'Best play is then' : 'One of many best plays is then';
  if (new Set(probabilities).size === 1) return `${start} ${probabilities[0]} each.`;
  if (shares.length > MOST_LISTED) {
    const [least, most] = [Math.min(...shares), Math.max(...shares)].map((share) =>
      percentage(share),
    );
    return `${start} from ${least} to ${most} each.`;
  }
  const figures = bestPlayFigures(analysis);
  return `${start} ${listed(game.gestures.map((name, gesture) => `${name} ${figures[gesture]}`))}.`;
}

/** How many outcomes must change, and whether that is proved. Empty for a balanced game. */
export function outcomesFinding(game: GestureGame, { outcomes, fewest }: Advice): string {
  if (outcomes.length === 0) return '';
  const count = outcomes[0].changes.length;
  const enough = `Changing ${counted(count, 'outcome')} makes every gesture worth throwing`;
  if (count === 1) return `${enough}.`;
  if (fewest) return `${enough}, and no fewer can.`;
  return (
    `${enough}. That is the best that a short search found: ` +
    `with ${game.gestures.length} gestures it is not proved that no fewer can.`
  );
}

/** Whether a rise in points can make the game fair, and how large it must be. */
export function pointsFinding(game: GestureGame, { points }: Advice): string {
  if (points?.length === 0) return 'Fair: no points need to change.';
  if (!points) {
    const hopeless = game.matrix.findIndex((row) => row.includes(1) !== row.includes(-1));
    const why =
      hopeless < 0
        ? ` while wins are worth at most ${grouped(LIMITS.points)} and who beats whom stays as it is`
        : `: ${neverDoes(game, hopeless)}`;
    return `Not fair, and no rise in points can make it so${why}.`;
  }
  const payoffs = payoffsOf(game);
  const rise = points.reduce((sum, to) => sum + to.points - payoffs[to.winner][to.loser], 0);
  return (
    `Not fair. A rise of ${counted(rise, 'point')} in all makes it fair, ` +
    'with who beats whom unchanged, and no smaller rise can.'
  );
}

function neverDoes({ gestures, matrix, plural }: GestureGame, gesture: number): string {
  const verb = matrix[gesture].includes(1) ? 'lose' : 'win';
  return `${gestures[gesture]} never ${verb}${plural[gesture] ? '' : 's'}`;
}
