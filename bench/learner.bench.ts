import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createThinker } from '#index.js';
import { seededRandom } from '#domain/random.js';
import { grouped } from '#domain/words.js';
import { examplesOf, pretrain } from '../scripts/pretrain/fit.js';
import { readRecordings } from '../scripts/pretrain/recordings.js';
import { cyclic, gameOf, randomMatrix } from '../test/domain/gestures/solver/games.js';
import { builtIn } from '../test/domain/gestures/thinkers/games.js';
import { CHAMPIONS, UNSEEN_CHAMPIONS } from '../test/support/sparring/champions.js';
import { BOTS } from '../test/support/sparring/population.js';
import {
  bot,
  mean,
  mindReader,
  scoresAgainst,
  scoresInReplay,
} from '../test/support/sparring/spar.js';
import { report, time } from './measure.js';

const { HUMAN_THROWS, INIT_CWD = '.' } = process.env;
const MATCHES = Number(process.env.MATCHES ?? 2);
const FOLDS = 4;

const rps = builtIn('rps');
const repeated = (length, measure) => Array.from({ length }, (_, seed) => measure(seed));

/** The mean and its standard error. */
function estimate(values, digits = 3) {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${middle.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** A row for each opponent and one for their mean, with a column for each game. */
function reportSparring(title, opponents, games) {
  const netWins = (opponent, game) =>
    repeated(MATCHES, (seed) => 1000 * mean(scoresAgainst(opponent, game, { seed })));
  const results = opponents.map(([, opponent]) => games.map((game) => netWins(opponent, game)));
  const overall = (game) => (match) => mean(results.map((byGame) => byGame[game][match]));
  report(`${title}: net wins in 1,000 throws, ${MATCHES} matches, ± standard error`, [
    ['Opponent', ...games.map(({ id }) => id)],
    ...opponents.map(([name], at) => [name, ...results[at].map((wins) => estimate(wins, 0))]),
    ['Mean', ...games.map((_, game) => estimate(repeated(MATCHES, overall(game)), 1))],
  ]);
}

const seated = (designs) => Object.entries(designs).map(([name, design]) => [name, bot(design)]);

/** A job that plays on against random throws, which fill the learner's tables fastest. */
function randomPlay(game, seed) {
  const [learner, random] = [createThinker('learner', game, { seed }), seededRandom(seed + 100)];
  return (throws) => {
    while (throws-- > 0) learner.observe(learner.choose(), random.below(game.gestures.length));
  };
}

function timeAThrow(game, matches) {
  randomPlay(game, matches)(2000);
  const laps = repeated(matches, (seed) => time(() => randomPlay(game, seed)(1000)) / 1000);
  return `${estimate(laps)} ms`;
}

/** Each match is replayed with weights that were fitted without it. */
function replayRows() {
  const [opening, whole] = ['Replay of people, first 100 throws', 'The same, whole matches'];
  if (!HUMAN_THROWS) return [[opening, 'not run: set HUMAN_THROWS to the recordings’ folder']];
  const { adaptive, fixed } = readRecordings(resolve(INIT_CWD, HUMAN_THROWS));
  const examples = examplesOf(rps, [...adaptive, ...fixed]);
  const scores = repeated(FOLDS, (fold) => {
    const heldOut = (_, match) => match < adaptive.length && match % FOLDS === fold;
    const pretrained = pretrain(rps, examples.filter((...entry) => !heldOut(...entry)).flat());
    return adaptive.filter(heldOut).map((log) => scoresInReplay(log, rps, pretrained));
  }).flat();
  return [
    [opening, estimate(scores.map((match) => mean(match.slice(0, 100))))],
    [whole, estimate(scores.map(mean))],
  ];
}

function memoryRow(name, game, throws) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = () => {
    // Twice, because the first collection only starts to free array buffers.
    repeated(2, () => collect());
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  const before = megabytes();
  const play = randomPlay(game, 1);
  const held = repeated(4, () => {
    play(throws);
    return `${(megabytes() - before).toFixed(1)} MB`;
  });
  return [name, grouped(throws), ...held];
}

export default function measure() {
  report('The learner: time a throw', [
    ['Game', 'Measured'],
    ['3 gestures', timeAThrow(rps, 10)],
    ['101 gestures', timeAThrow(builtIn('rps101'), 3)],
    ['A random tournament of 101', timeAThrow(gameOf(randomMatrix(101, 1)), 2)],
  ]);
  report('The learner: memory held against random throws', [
    ['Game', 'Throws a stage', 'Stage 1', 'Stage 2', 'Stage 3', 'Stage 4'],
    memoryRow('3 gestures', rps, 5000),
    memoryRow('101 gestures', builtIn('rps101'), 1500),
    memoryRow('255 gestures', gameOf(cyclic(255)), 1000),
  ]);
  reportSparring('Champions that it was tuned on', seated(CHAMPIONS), [rps]);
  reportSparring('Champions kept aside', seated(UNSEEN_CHAMPIONS), [rps]);
  const others = [...seated(BOTS), ['reading its mix', mindReader]];
  reportSparring('Other bots', others, [rps, builtIn('rpsfw')]);
  report('The learner: net wins a throw against people', [['Test', 'Measured'], ...replayRows()]);
  if (HUMAN_THROWS) console.log('\nA replay flatters, because a recorded person cannot react.');
}
