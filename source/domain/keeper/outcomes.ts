import type { GestureGame, Outcome } from '../gestures/game.js';
import { counted, listed, quoted } from '../words.js';
import { outcomeInCycle } from '../gestures/cycle.js';
import type { Claim, Draft } from './draft.js';
import type { Roster } from './roster.js';
import { LONGEST_PHRASE } from './schema.js';
import { isPlainText, lengthOf, tidy } from './text.js';

const MOST_NAMES_SHOWN = 20;
const RELATIONS = { 1: 'beats', 0: 'ties with', [-1]: 'loses to' };

const opposite = (outcome: Outcome) => (0 - outcome) as Outcome;

/** Weighs a draft's claims against each other: every pair must get exactly one outcome. */
export class Outcomes implements Pick<GestureGame, 'matrix' | 'verbs'> {
  readonly matrix: Outcome[][];
  readonly verbs: (string | undefined)[][];
  private readonly names: readonly string[];
  /** The claim that settled each pair, under both orders. */
  private readonly settledBy: (Claim | undefined)[][];
  /** Pairs of which something was said, even if it could not be believed. */
  private readonly mentioned: boolean[][];

  constructor(
    private readonly draft: Draft,
    private readonly roster: Roster,
  ) {
    const names = (this.names = roster.gestures.map(({ name }) => name));
    const square = <Cell>(cell: Cell) => names.map(() => new Array<Cell>(names.length).fill(cell));
    const { cycle } = draft;
    this.matrix = cycle
      ? names.map((_, a) => names.map((_, b) => outcomeInCycle(cycle.way, names.length, a, b)))
      : square<Outcome>(0);
    this.verbs = square<string | undefined>(undefined);
    this.settledBy = square<Claim | undefined>(undefined);
    this.mentioned = square(false);

    for (const claim of draft.claims) this.weigh(claim);
    if (!cycle && !draft.unlistedAreTies) this.reportMissingPairs();
  }

  private weigh(claim: Claim): void {
    const [subject, other] = [this.roster.find(claim.subject), this.roster.find(claim.other)];
    const [a, b] = [subject.index, other.index];
    if (a === undefined || b === undefined) return;
    this.mentioned[a][b] = this.mentioned[b][a] = true;

    const { outcome, verb } = claim;
    if (outcome === undefined || !subject.isSure || !other.isSure) return;
    const conflict = this.conflict(claim, outcome, a, b);
    if (conflict) this.draft.problems.add(claim.other.line, conflict);
    if (conflict || a === b) return;

    [this.matrix[a][b], this.matrix[b][a]] = [outcome, opposite(outcome)];
    this.settledBy[a][b] = this.settledBy[b][a] ??= claim;
    if (verb === undefined) return;
    if (outcome === -1) this.setVerb(b, a, tidy(verb), claim.other.line);
    else this.setVerb(a, b, tidy(verb), claim.other.line);
  }

  private conflict(claim: Claim, outcome: Outcome, a: number, b: number): string | undefined {
    const { cycle } = this.draft;
    const settled = this.matrix[a][b];
    const earlier = this.settledBy[a][b];
    if (settled === outcome || (a !== b && !cycle && !earlier)) return undefined;

    const [first, second] = [quoted(this.names[a]), quoted(this.names[b])];
    const says = (result: Outcome) => `${first} ${RELATIONS[result]} ${second}`;
    if (a === b)
      return `${says(outcome)}, but a gesture always ties with itself. Remove this, or make it a tie.`;
    if (cycle && this.names.length % 2 === 0) return undefined;
    if (cycle || !earlier) {
      return `${says(outcome)} here, but by "cycle" ${says(settled)}. Remove this, or reorder the gestures.`;
    }
    const places = listed([...new Set([earlier, claim].map(placeOf))]);
    if (settled === opposite(outcome)) {
      return `${second} and ${first} each beat the other: see ${places}. Change or remove one of the two.`;
    }
    const [winner, loser] = settled + outcome > 0 ? [first, second] : [second, first];
    return `${winner} both beats and ties with ${loser}: see ${places}. Change or remove one of the two.`;
  }

  private setVerb(a: number, b: number, verb: string, line: number): void {
    const earlier = (this.verbs[a][b] ??= verb);
    const fault = verbFault(verb, earlier);
    if (!fault) return;
    const pair = `${quoted(this.names[a])} against ${quoted(this.names[b])}`;
    this.draft.problems.add(line, `The verb ${quoted(verb)} for ${pair} ${fault}.`);
  }

  private reportMissingPairs(): void {
    const mend = this.draft.claims.some((claim) => claim.inTable)
      ? 'Fill in win, lose or tie.'
      : 'Say who wins; for a tie, list the pair under "ties" or add "unlisted": "tie" to a JSON file.';
    this.roster.gestures.forEach(({ name, line }, a) => {
      const missing = this.names.filter((_, b) => b > a && !this.mentioned[a][b]);
      if (missing.length === 0) return;
      const shown = missing.slice(0, MOST_NAMES_SHOWN).map(quoted);
      if (missing.length > shown.length)
        shown.push(counted(missing.length - shown.length, 'other'));
      this.draft.problems.add(
        line,
        `${quoted(name)} against ${listed(shown)} has no outcome. ${mend}`,
      );
    });
  }
}

function placeOf({ subject, other, inTable }: Claim): string {
  const cell = inTable ? ` (row ${quoted(subject.name)}, column ${quoted(other.name)})` : '';
  return `line ${other.line}${cell}`;
}

function verbFault(verb: string, earlier: string): string | undefined {
  if (!isPlainText(verb)) return 'has a control character. Remove it';
  if (lengthOf(verb) > LONGEST_PHRASE)
    return `is too long: a verb has at most ${LONGEST_PHRASE} characters`;
  if (verb.toLowerCase() !== earlier.toLowerCase())
    return `follows another, ${quoted(earlier)}. Keep one`;
  return undefined;
}
