// The shots that make up a turn, how well a team makes them, and how likely that makes each play.
import { InputError } from '../errors.js';
import { folded, listed, quoted } from '../words.js';
import type { Play, PongGame, Team } from './game.js';

/** For each shot, the chance from 0 to 1 that a team makes it. */
export type Accuracy = ReadonlyMap<string, number>;

export type Accuracies = Readonly<Record<Team, Accuracy>>;

/** One figure for every shot, or figures for some shots by name. */
export type GivenAccuracy = number | readonly (readonly [shot: string, chance: number])[];

export const DEFAULT_ACCURACY = 0.5;
const MOST_SHOTS = 10;

/** In the order in which the plays name them. Rules that name none have no odds. */
export function shotsOf({ plays }: Pick<PongGame, 'plays'>): string[] {
  return [...new Set(plays.flatMap(({ made = [], missed = [] }) => [...made, ...missed]))];
}

/** What is wrong, unless every way that the shots can go makes exactly one play. */
export function problemWithShots(plays: readonly Play[]): string | undefined {
  const shots = shotsOf({ plays });
  if (shots.length === 0) return undefined;
  if (shots.length > MOST_SHOTS)
    return `There are too many shots: a turn has at most ${MOST_SHOTS}.`;
  for (const play of plays) {
    const { code, made = [], missed = [] } = play;
    const named = [...made, ...missed];
    const twice = named.find((shot, at) => named.indexOf(shot) < at);
    if (twice) return `Play ${quoted(code)} names the shot ${quoted(twice)} twice.`;
    if (named.length === 0) return `Play ${quoted(code)} needs "made" or "missed", as others have.`;
  }
  for (let way = 0; way < 2 ** shots.length; way++) {
    const goesIn = (shot: string) => ((way >> shots.indexOf(shot)) & 1) === 1;
    const codes = plays
      .filter(({ made = [], missed = [] }) => made.every(goesIn) && !missed.some(goesIn))
      .map(({ code }) => quoted(code));
    if (codes.length === 1) continue;
    const outcome = listed(shots.map((shot) => `${shot} is ${goesIn(shot) ? 'made' : 'missed'}`));
    const matches = codes.length === 0 ? 'no play matches' : `the plays ${listed(codes)} match`;
    return `When ${outcome}, ${matches}. Change "made" or "missed" so that exactly one does.`;
  }
  return undefined;
}

/** Shots go in independently. */
export function chanceOfPlay({ made = [], missed = [] }: Play, accuracy: Accuracy): number {
  const chance = (shot: string) => accuracy.get(shot) ?? DEFAULT_ACCURACY;
  const factors = [...made.map(chance), ...missed.map((shot) => 1 - chance(shot))];
  return factors.reduce((product, factor) => product * factor, 1);
}

/** A figure for each of the rules' shots. One that is left out gets the mean of those given. */
export function accuracyFor(rules: PongGame, given: GivenAccuracy = DEFAULT_ACCURACY): Accuracy {
  const shots = shotsOf(rules);
  if (shots.length === 0) {
    throw new InputError(
      `${rules.name} has no odds until each play in its rule file says which shots make it, ` +
        'as in "made": ["A"], "missed": ["B"].',
    );
  }
  if (typeof given === 'number') return new Map(shots.map((shot) => [shot, given]));

  const named = new Map<string, number>();
  for (const [name, chance] of given) {
    const shot = shots.includes(name) ? name : shots.find((each) => folded(each) === folded(name));
    if (!shot) {
      throw new InputError(`There is no shot ${quoted(name)}. The shots are ${listed(shots)}.`);
    }
    if (named.has(shot)) throw new InputError(`The shot ${quoted(shot)} has two accuracies.`);
    named.set(shot, chance);
  }
  const sum = [...named.values()].reduce((total, chance) => total + chance, 0);
  const mean = named.size > 0 ? sum / named.size : DEFAULT_ACCURACY;
  return new Map(shots.map((shot) => [shot, named.get(shot) ?? mean]));
}

/** Reads "0.4", "40%", "40" or "A=60%,B=20%". */
export function readAccuracy(text: string): GivenAccuracy {
  if (!text.includes('=')) return readChance(text);
  return text.split(',').map((part) => {
    const sides = part.split('=');
    if (sides.length === 2) return [sides[0].trim(), readChance(sides[1])];
    throw new InputError(`Accuracies by shot look like A=60%,B=20%, not ${quoted(text)}.`);
  });
}

function readChance(text: string): number {
  const [, digits, percentSign] = /^\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const figure = Number(digits);
  if (!percentSign && figure <= 1) return figure;
  // "1.5" is more likely an invalid probability than 1.5%.
  if (figure <= 100 && (percentSign || figure >= 2)) return figure / 100;
  throw new InputError(
    `An accuracy must be from 0 to 100%, written as 0.4, 40% or 40, not ${quoted(text)}.`,
  );
}
