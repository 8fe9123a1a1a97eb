// A draft of an imported file. It infers its gestures from the claims, and records what was
// assumed and what was passed over.
import { cached } from '#domain/cached.js';
import type { GestureGame, Outcome } from '#domain/gestures/game.js';
import { checkDraft } from '#domain/keeper/check-draft.js';
import { Draft, type Claim, type Pair } from '#domain/keeper/draft.js';
import type { Problems } from '#domain/keeper/problems.js';
import { finishGame, type ReadOptions } from '#domain/keeper/read-rules.js';
import { nameKey, pairKeyOf, tidy } from '#domain/keeper/text.js';
import { treeOf, valueOf, type Mention, type Node, type Property } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { likelyMeant, quoted } from '#domain/words.js';
import { namesIn, textOf } from './json.js';
import {
  fieldRelation,
  impliedOutcome,
  isDoubtful,
  numberIn,
  relationIn,
  resultIn,
  sideNamed,
  squashed,
  winnerNamed,
} from './vocabulary.js';

/** What the user says of a file, where the file cannot. */
export interface Answers {
  /** The field or column that lists what each gesture beats. No other holds rules. */
  readonly wins?: string;
  readonly unlisted?: 'tie';
  /** The cells are the damage that the row deals to the column. */
  readonly multipliers?: boolean;
}

/** Whether the user leaves it to us to find out which fields or cells hold the rules. */
export const isOpen = ({ wins, multipliers }: Answers): boolean =>
  wins === undefined && !multipliers;

export interface ImportOptions extends ReadOptions, Answers {
  /** The user has put the file among their games, so it needs no evidence and is asked nothing. */
  readonly isInstalled?: boolean;
  /** Unless this is false, a table may be given the names that it lacks. */
  readonly guessesNames?: boolean;
}

/** What a file leaves open, with an example from it: for the wins, one from each field. */
export type Question =
  | { readonly about: 'multipliers'; readonly example: string }
  | { readonly about: 'wins'; readonly examples: ReadonlyMap<string, string> };

/** Which way the rules under a field run. Neither is known at the top of a file. */
export interface Direction {
  /** As "beats" states a win. */
  readonly stated?: Outcome;
  /** As "weakMap" suggests a loss. */
  readonly likely?: Outcome;
}

/** A field that was not read, and the gesture that it is about, if any. */
export type Skipped = Property & { readonly owner: string };

export interface TableCell {
  readonly text: string;
  readonly row: Mention;
  readonly column: string;
}

export const placeOf = ({ text, row, column }: TableCell): string =>
  `${quoted(text)}, in row ${quoted(row.name)}, column ${quoted(column)}`;

/** A direction that the file does not state, with one win that depends on it. */
export interface Assumption {
  /** Completes "I assumed that ...". */
  readonly that: string;
  readonly winner: string;
  readonly loser: string;
  readonly field?: string;
}

/** A file with more names is refused at once. Misspellings count too, so the limit is doubled. */
export const MOST_NAMES = 2 * LIMITS.gestures;

type Meaning =
  | { outcome: Outcome; verb?: string; assumed?: string; points?: number }
  | { problem: string; advice: string }
  | undefined;

export class ImportDraft extends Draft {
  /** Other ways in which the file refers to gestures, such as the ids of records. */
  readonly aliases = new Map<string, string>();
  /** Whether `gestures` is the whole list. Otherwise a claim can add another. */
  isClosed = false;

  /** How many of the gestures have an entry or a record of their own. They come first. */
  introduced = 0;
  /** How many claims come from a table, or have a known word for their outcome. */
  plainClaims = 0;
  /** Whether the shape is beyond doubt, as with our own fields, or could well have been another. */
  shape?: 'certain' | 'ambiguous';
  /** A reading that has no use for `wins` or `multipliers` is not the one that was meant. */
  usesAnswer = false;
  question?: Question;
  /** The field that the rules were taken from, if its name does not state their direction. */
  field?: string;
  readonly notes: string[] = [];
  /** Whether cells are like 2-1, as those of a league table are too. */
  hasScores = false;
  /** The text that was read, if its lines are not the file's. */
  source?: string;
  /** The parts of the data that were read, and the fields within them that were not. */
  readonly read = new Set<Node>();
  readonly skipped: Skipped[] = [];
  readonly ruleFields: Skipped[] = [];
  /** What stands where a gesture or a rule would, and was not taken for one. */
  readonly leftOut: Mention[] = [];
  private readonly named = new Set<string>();
  private readonly assumed = new Map<Claim, string>();

  constructor(
    problems: Problems,
    readonly options: ImportOptions,
  ) {
    super(problems);
    this.unlistedAreTies = options.unlisted === 'tie';
  }

  listsWins({ name }: Mention): boolean {
    return this.options.wins !== undefined && squashed(name) === squashed(this.options.wins);
  }

  directionOf(field: Mention): Direction {
    this.usesAnswer ||= this.listsWins(field);
    const stated = this.listsWins(field) ? 1 : fieldRelation(field.name);
    return { stated, likely: impliedOutcome(field.name) };
  }

  /** The first list of subjects names the gestures. Those of a later one only refer to them. */
  introduce(subjects: readonly Mention[]): void {
    const isFirst = this.gestures.size === 0;
    if (isFirst) this.introduced = subjects.length;
    for (const subject of subjects.filter(({ name }) => !this.knows(name))) {
      if (isFirst) this.declare(subject);
      else this.claim({ subject, other: subject });
    }
  }

  /** Whether a name is a gesture's, or stands for one. */
  recognizes(name: string): boolean {
    return this.gestures.has(this.keyOf(name));
  }

  /** The first gesture that a value names, other than the one that it is about. */
  opponentIn(value: Node, subject: string): string | undefined {
    const isOther = (word: string) => this.recognizes(word) && nameKey(word) !== nameKey(subject);
    return namesIn(value).find(isOther)?.trim();
  }

  claim(claim: Claim, assumed?: string, points?: number): void {
    // In a type chart a type may be strong against itself, which is even.
    if (this.options.wins !== undefined && isSelfWin(claim)) {
      this.leftOut.push({ name: `${claim.other.name} against itself`, line: claim.other.line });
      return;
    }
    this.claims.push(claim);
    if (claim.inTable) this.plainClaims++;
    if (!this.isClosed)
      this.named.add(this.keyOf(claim.subject.name)).add(this.keyOf(claim.other.name));
    if (this.named.size > MOST_NAMES) this.stopAtGestureLimit(claim.other.line);
    if (points !== undefined) this.givePoints(claim, treeOf(points, claim.other.line));
    if (assumed !== undefined && claim.outcome) this.assumed.set(claim, assumed);
  }

  /** Gives points to the win that a claim is about, whichever of the two wins. */
  private givePoints(claim: Claim, points: Node): void {
    if (claim.outcome === 0 && valueOf(points) === 0) return;
    const [winner, loser] = winnerFirst(claim);
    this.pointsClaims.push({ winner, loser, points });
  }

  /** Reads whatever `read` claims, and gives these points to each of those wins. */
  withPoints(points: Node | undefined, read: () => void): void {
    const start = this.claims.length;
    read();
    if (!points) return;
    for (const claim of this.claims.slice(start))
      if (claim.outcome !== undefined) this.givePoints(claim, asNumber(points));
  }

  /** Reads what stands between two names or beside them: a verb, a result, a name or nothing. */
  say(pair: Pair, text: string, direction: Direction = {}): void {
    const { subject, other } = pair;
    const { stated } = direction;
    const whole = tidy(text);
    // Some files give the whole sentence, and it may name the two in either order.
    const [forwards, backwards] = [between(subject, whole, other), between(other, whole, subject)];
    if (backwards && !forwards) {
      if (stated) this.claim({ ...pair, outcome: stated });
      this.say({ subject: other, other: subject }, backwards, stated === 0 ? direction : {});
      return;
    }
    const phrase = forwards || whole;
    const meaning =
      stated === undefined
        ? meaningAlone(phrase, pair, forwards ? 1 : direction.likely)
        : meaningUnder(stated, phrase);
    if (!meaning) return;
    if (stated ?? fieldRelation(phrase.replace(/^(is|are) /i, '')) ?? resultIn(phrase))
      this.plainClaims++;
    if ('outcome' in meaning) {
      const { outcome, verb, assumed, points } = meaning;
      this.claim({ ...pair, outcome, verb }, assumed, points);
    } else {
      const names = `${quoted(subject.name)} against ${quoted(other.name)}`;
      this.refuse(pair, `${quoted(phrase)}, for ${names}, ${meaning.problem}.`, meaning.advice);
    }
  }

  /** Throws a RulesError unless what was read is a game. */
  toGame(): GestureGame {
    if (!this.isClosed) for (const gesture of this.undeclaredGestures()) this.declare(gesture);
    const meant = (mention: Mention) => ({ ...mention, name: this.nameOf(mention) });
    for (const claim of this.aliases.size > 0 ? this.claims : [])
      Object.assign(claim, { subject: meant(claim.subject), other: meant(claim.other) });
    this.pointsClaims = this.pointsClaims.map(({ winner, loser, points }) => ({
      winner: meant(winner),
      loser: loser && meant(loser),
      points,
    }));
    return finishGame(this.about, checkDraft(this), this.problems);
  }

  /** The first assumption that no stated rule confirms. */
  get assumption(): Assumption | undefined {
    const pairOf = ({ subject, other }: Pair) => pairKeyOf(subject.name, other.name);
    const assumed = [...this.assumed];
    const sure =
      assumed.length > 0 ? this.claims.filter((it) => it.outcome && !this.assumed.has(it)) : [];
    const stated = new Set(sure.map(pairOf));
    const isConfirmed = ([claim]: [Claim, string]) => stated.size > 0 && stated.has(pairOf(claim));
    const confirmed = new Set(assumed.filter(isConfirmed).map(([, that]) => that));
    const [claim, that] = assumed.find(([, that]) => !confirmed.has(that)) ?? [];
    if (!claim || !that) return undefined;
    const [winner, loser] = winnerFirst(claim).map((it) => this.nameOf(it));
    return { that, winner, loser, field: this.field };
  }

  private keyOf(name: string): string {
    const key = nameKey(name);
    return this.gestures.has(key) ? key : (this.aliases.get(key) ?? key);
  }

  private nameOf({ name }: Mention): string {
    return this.gestures.get(this.keyOf(name))?.name ?? name;
  }

  /**
   * The gestures that only claims name. A name is taken for a misspelling, and left out, when it
   * is in one pair only, looks like another, and the file says nothing of the two against each other.
   */
  private undeclaredGestures(): Mention[] {
    const seen = new Map<string, { first: Mention; opponents: Set<string> }>();
    const meet = (mention: Mention, opponent: Mention) => {
      const key = this.keyOf(mention.name);
      if (this.gestures.has(key)) return;
      const entry = seen.get(key) ?? { first: mention, opponents: new Set() };
      seen.set(key, entry);
      entry.opponents.add(this.keyOf(opponent.name));
    };
    for (const { subject, other } of this.claims) meet(subject, other);
    for (const { subject, other } of this.claims) meet(other, subject);

    const accepted = [...this.gestures.keys()];
    const mostFrequentFirst = [...seen].sort(([, a], [, b]) => b.opponents.size - a.opponents.size);
    for (const [key, { opponents }] of mostFrequentFirst) {
      // Where pairs may be left out, "rat" may well be in only one, and no slip for "cat".
      const isLike = (name: string) => !this.options.unlisted || name.startsWith(key[0]);
      const unknownNames = accepted.filter((name) => !opponents.has(name) && isLike(name));
      if (key.length > 2 && opponents.size === 1 && likelyMeant(key, unknownNames))
        seen.delete(key);
      else accepted.push(key);
    }
    return [...seen.values()].map(({ first }) => first);
  }
}

export const isSelfWin = ({ subject, other, outcome }: Claim) =>
  Boolean(outcome) && nameKey(subject.name) === nameKey(other.name);

const winnerFirst = (it: Claim) =>
  it.outcome === -1 ? [it.other, it.subject] : [it.subject, it.other];

/** Points as a number, even if they were written as "2". The keeper reports anything else. */
export function asNumber(points: Node): Node {
  return treeOf(numberIn(textOf(points)) ?? valueOf(points), points.line);
}

/** A name without an article or emoji, in which the parts of a file may differ. */
export const bare = cached((it) => nameKey(it).replace(/^(the|an?) |[^\p{L}\p{N}]/gu, '') || it);

export const pairsIn = (claims: readonly Claim[]): string[][] =>
  claims.map((it) => [bare(it.subject.name), bare(it.other.name)]).filter(([a, b]) => a !== b);

/** For each name, the others that it is paired with. */
export function neighbours(pairs: readonly (readonly string[])[]): Map<string, Set<string>> {
  const met = new Map<string, Set<string>>();
  for (const [a, b] of pairs.filter(([a, b]) => a !== b)) {
    met.set(a, (met.get(a) ?? new Set<string>()).add(b));
    met.set(b, (met.get(b) ?? new Set<string>()).add(a));
  }
  return met;
}

/** "crushes", from "Rock crushes scissors! You win!" */
export function between(first: Mention, sentence: string, last: Mention): string {
  if (!sentence.includes(' ')) return '';
  const [start, end] = [`${nameKey(first.name)} `, ` ${nameKey(last.name)}`];
  const words = sentence.replace(/[.!]$|! .*|\. You .*/g, '');
  const fits = nameKey(words).startsWith(start) && nameKey(words).endsWith(end);
  return fits ? words.slice(start.length, -end.length) : '';
}

/** The phrase of a name that is only listed. */
export const LISTED = 'yes';
const UNCLEAR = {
  problem: 'does not say who wins',
  advice: 'Write "beats", "loses to" or "ties with".',
};
const YES = /^(true|yes)$/;
const NO = /^(false|no)$/;

/** Under a field that states the outcome, any other word is only a verb: "rope ties bear" may be a win. */
function meaningUnder(outcome: Outcome, phrase: string): Meaning {
  const [word, number] = [nameKey(phrase), numberIn(phrase)];
  if (word === '' || YES.test(word) || number === 1 || number === outcome) return { outcome };
  if (NO.test(word) || number === 0) return undefined;
  if (outcome === 1 && number !== undefined && number > 1) return { outcome, points: number };

  const saysLoss = (relationIn(phrase) ?? resultIn(phrase)) === -1;
  if (outcome === 1 && saysLoss && /^\S+ by$/.test(word) && fieldRelation(word) === undefined) {
    // "unbothered by" has the form of a loss, but stands under a field that says otherwise.
    return { outcome, verb: phrase, assumed: `${quoted(phrase)} is a win` };
  }
  if (number !== undefined || (saysLoss && outcome === 1)) {
    return {
      problem: 'disagrees with the field that it is under',
      advice: 'Move it, or reword it.',
    };
  }
  // Under "loses to" a verb is the winner's, unless it is worded for the loser.
  return outcome === -1 && (saysLoss || isDoubtful(word)) ? { outcome } : { outcome, verb: phrase };
}

function meaningAlone(phrase: string, { subject, other }: Pair, likely: Outcome = 1): Meaning {
  const word = nameKey(phrase);
  if (word === '' || word === '-' || NO.test(word)) return undefined;
  const byOrder = `each name ${likely === -1 ? 'loses to' : 'beats'} what follows it`;
  if (YES.test(word) || word.endsWith('→') || /^[-=]>$/.test(word))
    return { outcome: likely, assumed: byOrder };

  // "Defeat" is a loss as a noun, and a win as a verb.
  if (word === 'defeat') return UNCLEAR;
  const named = winnerNamed(phrase, subject.name, other.name);
  const result = resultIn(phrase) ?? (named === undefined ? sideNamed(phrase) : undefined);
  if (result !== undefined) {
    const isStated = /^(beats|[<>])$/.test(word);
    return {
      outcome: result,
      assumed: isStated ? undefined : 'each result is that of the first of its pair',
    };
  }
  const outcome = named ?? relationIn(phrase);
  if (outcome === 1 && relationIn(phrase) === 1) return { outcome, verb: phrase };
  if (outcome !== undefined) return { outcome };
  if (isDoubtful(word)) return UNCLEAR;
  return {
    outcome: likely,
    verb: phrase,
    assumed: likely === 1 ? `${quoted(phrase)} is a win` : byOrder,
  };
}
