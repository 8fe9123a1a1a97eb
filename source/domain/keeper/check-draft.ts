// Validates a draft: its names, exactly one outcome for every pair, its verbs and points.
import type { About } from '../about.js';
import { outcomeInCycle } from '../gestures/cycle.js';
import {
  payoffsIfWeighted,
  type GestureGame,
  type Outcome,
  type Payoffs,
} from '../gestures/game.js';
import { LIMITS } from '../limits.js';
import { counted, grouped, likelyMeant, listed, quoted } from '../words.js';
import type { Claim, Draft, PointsClaim } from './draft.js';
import { assignKeys, MOST_KEYS } from './keys.js';
import { lengthOf, nameKey, PLAIN_TEXT, tidy } from './text.js';
import { shown, valueOf, type Mention } from './tree.js';

export const NO_DIRECTION =
  'A list of gestures does not say which way it runs. If each beats the next, write ' +
  '{ "gestures": [...], "cycle": "next" }; if each beats the one before, "cycle": "previous". ' +
  'Otherwise say who wins under "beats".';
export const EMPTY_NAME = 'A gesture has an empty name. Name it, or remove it.';
const TOO_FEW =
  'A game needs at least 2 gestures, as in { "gestures": ["bear", "ninja", "hunter"], "cycle": "next" }.';

type Explanation = readonly [cause: string, advice?: string];

const MOST_NAMES_SHOWN = 20;
const RELATIONS = { 1: 'beats', 0: 'ties with', [-1]: 'loses to' };

export const opposite = (outcome: Outcome) => (0 - outcome) as Outcome;

/** The result is a valid game only if no problem was added to the draft. */
export function checkDraft(draft: Draft): Omit<GestureGame, keyof About> {
  checkGestures(draft);
  const { names, matrix, verbs, payoffs } = new Outcomes(draft);
  const details = names.map((name) => draft.details.get(nameKey(name)));
  const emoji = details.map((detail) => detail?.emoji);
  details.forEach((detail, a) => {
    if (detail?.verb === undefined) return;
    verbs[a] = verbs[a].map((own, b) => own ?? (matrix[a][b] === 1 ? detail.verb : undefined));
  });
  return {
    kind: 'gestures',
    gestures: names,
    keys: keysOf(names, draft),
    plural: details.map((detail) => detail?.plural ?? false),
    matrix,
    verbs,
    ...(payoffs && { payoffs }),
    ...(emoji.some(Boolean) && { emoji }),
  };
}

function checkGestures(draft: Draft): void {
  const { gestures, problems, cycle, claims, unlistedAreTies } = draft;
  for (const { name, line } of gestures.values()) {
    const problem = nameProblem(name);
    if (problem) problems.add(line, problem);
  }
  if (gestures.size < 2 || (claims.length === 0 && !cycle && !unlistedAreTies)) {
    // An earlier problem is the likely cause, so do not also report every pair.
    if (problems.any) throw problems.toError();
    const line = [...gestures.values()].at(0)?.line ?? 1;
    problems.stop(line, gestures.size < 2 ? TOO_FEW : NO_DIRECTION);
  }
  if (cycle && gestures.size % 2 === 0) {
    problems.add(
      cycle.line,
      `"cycle" needs an odd number of gestures, and there are ${gestures.size}. ` +
        'Add or remove one, or say who wins under "beats" instead.',
    );
  }
}

function nameProblem(name: string): string | undefined {
  if (!PLAIN_TEXT.test(name)) return `The name ${quoted(name)} has a control character. Remove it.`;
  if (!/[!-~]/.test(name) && /^[\p{M}\p{Cf}\s]*$/u.test(name)) return EMPTY_NAME;
  if (lengthOf(name) <= LIMITS.nameLength) return undefined;
  return `The name ${quoted(name)} is too long: a name has at most ${LIMITS.nameLength} characters.`;
}

function keysOf(names: readonly string[], { details, problems }: Draft): string[] {
  if (names.length > MOST_KEYS) return [];
  const given = names.map((name) => details.get(nameKey(name)));
  const chosen = given.map((detail) => detail?.key?.toLowerCase());
  chosen.forEach((key, gesture) => {
    const holder = chosen.indexOf(key);
    if (key === undefined || holder === gesture) return;
    problems.add(
      given[gesture]?.line ?? 1,
      `${quoted(names[holder])} and ${quoted(names[gesture])} both have the key ${quoted(key)}. Give one of them another.`,
    );
  });
  return assignKeys(names, chosen);
}

/** Builds the matrix from a draft's claims, and reports those that conflict. */
class Outcomes {
  readonly names: string[];
  readonly matrix: Outcome[][];
  readonly verbs: (string | undefined)[][];
  readonly payoffs?: Payoffs;
  private readonly indexes = new Map<string, number>();
  /** By `pairKey`: whether any claim names the pair, and the first valid one. */
  private readonly isMentioned = new Uint8Array(LIMITS.gestures ** 2);
  private readonly firstClaims = new Map<number, Claim>();

  constructor(private readonly draft: Draft) {
    const { cycle, claims, pointsClaims } = draft;
    const names = (this.names = draft.names);
    names.forEach((name, index) => this.indexes.set(name, index).set(nameKey(name), index));
    this.matrix = names.map((_, a) =>
      names.map((_, b) => (cycle ? outcomeInCycle(cycle.way, names.length, a, b) : 0)),
    );
    this.verbs = names.map(() => new Array<undefined>(names.length).fill(undefined));

    for (const claim of claims) this.addClaim(claim);
    if (!cycle && !draft.unlistedAreTies) this.reportMissingPairs();
    if (pointsClaims.length > 0) this.payoffs = payoffsIfWeighted(this.payoffsFrom(pointsClaims));
  }

  /** A gesture's index. An unknown name is reported, and resolves to the closest match, if any. */
  private find({ name, line }: Mention): { index?: number; isSure: boolean } {
    const index = this.indexes.get(name) ?? this.indexes.get(nameKey(name));
    if (index !== undefined) return { index, isSure: true };
    const meant = likelyMeant(name, this.names);
    const advice = meant
      ? `; did you mean ${quoted(meant)}?`
      : '. Add it to the gestures, or remove it here.';
    this.draft.problems.add(line, `There is no gesture ${quoted(tidy(name))}${advice}`);
    return { index: this.indexes.get(meant ?? ''), isSure: false };
  }

  private report(line: number, a: number, b: number, cause: string, advice?: string): void {
    this.draft.problems.addForPair(line, [this.names[a], this.names[b]], cause, advice);
  }

  private says(a: number, outcome: Outcome, b: number): string {
    return `${quoted(this.names[a])} ${RELATIONS[outcome]} ${quoted(this.names[b])}`;
  }

  private addClaim(claim: Claim): void {
    const { index: a, isSure: knowsSubject } = this.find(claim.subject);
    const { index: b, isSure: knowsOther } = this.find(claim.other);
    if (a === undefined || b === undefined) return;
    const key = pairKey(a, b);
    this.isMentioned[key] = 1;

    const { outcome, verb } = claim;
    if (outcome === undefined || !knowsSubject || !knowsOther) return;
    const conflict = this.matrix[a][b] !== outcome && this.conflict(claim, outcome, a, b);
    if (conflict) this.report(claim.other.line, a, b, ...conflict);
    if (conflict || a === b) return;

    this.matrix[a][b] = outcome;
    this.matrix[b][a] = opposite(outcome);
    if (!this.firstClaims.has(key)) this.firstClaims.set(key, claim);
    if (verb === undefined) return;
    if (outcome === -1) this.setVerb(b, a, tidy(verb), claim.other.line);
    else this.setVerb(a, b, tidy(verb), claim.other.line);
  }

  private conflict(claim: Claim, outcome: Outcome, a: number, b: number): Explanation | undefined {
    const settled = this.matrix[a][b];
    if (a === b) {
      return [
        `${this.says(a, outcome, b)}, but a gesture always ties with itself.`,
        'Remove this, or make it a tie.',
      ];
    }
    if (this.draft.cycle) {
      if (this.names.length % 2 === 0) return undefined;
      const cause = `${this.says(a, outcome, b)} here, but by "cycle" ${this.says(a, settled, b)}.`;
      return [cause, 'Remove this, or reorder the gestures.'];
    }
    const earlier = this.firstClaims.get(pairKey(a, b));
    if (!earlier) return undefined;

    const [first, second] = [quoted(this.names[a]), quoted(this.names[b])];
    const [winner, loser] = settled + outcome > 0 ? [first, second] : [second, first];
    const clash =
      settled === opposite(outcome)
        ? `${second} and ${first} each beat the other`
        : `${winner} both beats and ties with ${loser}`;
    const places = listed([...new Set([earlier, claim].map(placeOf))]);
    const cause = claim.other.line ? `${clash}: see ${places}.` : `${clash}.`;
    return [cause, 'Change or remove one of the two.'];
  }

  private setVerb(a: number, b: number, verb: string, line: number): void {
    const problem = verbProblem(verb, (this.verbs[a][b] ??= verb));
    if (!problem) return;
    const pair = `${quoted(this.names[a])} against ${quoted(this.names[b])}`;
    this.report(line, a, b, `The verb ${quoted(verb)} for ${pair} ${problem[0]}.`, problem[1]);
  }

  private reportMissingPairs(): void {
    const { names, draft } = this;
    const fill = draft.claims.some((claim) => claim.inTable)
      ? 'Fill in win, lose or tie'
      : 'Say who wins';
    let advice = ` ${fill}. If every such pair is a tie, use --unlisted tie, or add "unlisted": "tie" to a JSON file.`;
    [...draft.gestures.values()].forEach(({ name, line }, a) => {
      const missing = names.filter((_, b) => b > a && !this.isMentioned[pairKey(a, b)]);
      if (missing.length === 0) return;
      const some = missing.slice(0, MOST_NAMES_SHOWN).map((name) => quoted(name));
      if (missing.length > some.length) some.push(counted(missing.length - some.length, 'other'));
      const message = `${quoted(name)} against ${listed(some)} has no outcome.${advice}`;
      draft.problems.add(line, message, [name, missing[0]], 'unlisted');
      advice = '';
    });
  }

  private payoffsFrom(pointsClaims: readonly PointsClaim[]): Payoffs {
    const given = new Map<number, number>();
    for (const worth of pointsClaims) {
      for (const [a, b] of this.winsIn(worth)) {
        const points = valueOf(worth.points);
        const problem = pointsProblem(points, given.get(pairKey(a, b)));
        if (!problem) given.set(pairKey(a, b), Number(points));
        else {
          const against = worth.loser ? ` against ${quoted(this.names[b])}` : '';
          const cause = `The points for ${quoted(this.names[a])}${against} must be ${problem}, not ${shown(worth.points)}.`;
          this.report(worth.points.line, a, b, cause);
        }
      }
    }
    return this.matrix.map((row, a) =>
      row.map((outcome, b) => outcome * (given.get(pairKey(a, b)) ?? 1)),
    );
  }

  /** The wins to which points are given. Points for anything else are reported. */
  private winsIn({ winner, loser }: PointsClaim): [number, number][] {
    const [first, second] = [this.find(winner), loser && this.find(loser)];
    const [a, b] = [first.index, second?.index];
    if (a === undefined || !first.isSure || second?.isSure === false) return [];
    const losers = (b === undefined ? [...this.names.keys()] : [b]).filter(
      (other) => this.matrix[a][other] === 1,
    );
    if (losers.length > 0) return losers.map((other) => [a, other]);
    const said =
      b === undefined
        ? `${quoted(this.names[a])} beats nothing`
        : this.says(a, this.matrix[a][b], b);
    const cause = `${said}, so it can have no points for a win.`;
    const advice = 'Remove them, or change who wins.';
    if (b === undefined) this.draft.problems.add(winner.line, `${cause} ${advice}`);
    else this.report((loser ?? winner).line, a, b, cause, advice);
    return [];
  }
}

/** The same for both orders of a pair. */
const pairKey = (a: number, b: number) => Math.min(a, b) * LIMITS.gestures + Math.max(a, b);

function placeOf({ subject, other, inTable }: Claim): string {
  const cell = inTable ? ` (row ${quoted(subject.name)}, column ${quoted(other.name)})` : '';
  return `line ${other.line}${cell}`;
}

function verbProblem(verb: string, earlier: string): Explanation | undefined {
  if (verb === '') return ['is empty', 'Write null for no verb.'];
  if (!PLAIN_TEXT.test(verb)) return ['has a control character', 'Remove it.'];
  if (lengthOf(verb) > LIMITS.phraseLength)
    return [`is too long: a verb has at most ${LIMITS.phraseLength} characters`];
  if (verb.toLowerCase() !== earlier.toLowerCase())
    return [`follows another, ${quoted(earlier)}`, 'Keep one.'];
  return undefined;
}

function pointsProblem(points: unknown, earlier?: number): string | undefined {
  if (!Number.isInteger(points) || Number(points) < 1 || Number(points) > LIMITS.points)
    return `a whole number from 1 to ${grouped(LIMITS.points)}`;
  return earlier === undefined || earlier === points ? undefined : `${earlier}, as said before`;
}
