// A diagnosis in a student's terms.
import { cupsTaken, type Loss } from '#domain/pong/game.js';
import { rival } from '#domain/pong/position.js';
import { capitalized, counted, listed } from '#domain/words.js';
import { BuggyRules, type Bug, type TeamPlay } from '../model/diagnosis/buggy-rules.js';
import type { Candidate, Diagnosis } from '../model/diagnosis/diagnose.js';
import type { OutputBug } from '../model/diagnosis/output-bugs.js';
import { EXAMPLES, type FormatProblem } from '../model/verify/findings.js';
import { examples } from './examples.js';

export interface NamedBug {
  readonly kind: Exclude<Bug['kind'], 'cups-offset'> | OutputBug['kind'] | 'formatting';
  /** "2:X" for one team's play, and "X" for both teams'. */
  readonly play?: string;
  readonly text: string;
}

export const FORMAT_MISTAKES: Record<FormatProblem, string> = {
  'trailing-space': 'the trailing space is missing',
  spacing: 'the spacing is wrong',
  'letter-case': 'the letter case is wrong',
  'other-text': 'other text stands beside a game',
  'shared-line': 'games share a line',
  list: 'the games are printed as one list, not a game a line',
  'other-line': 'there is text that is not a game',
};

export const GAVE_UP = 'The search for a cause was cut short at its work limit; try fewer cups.';

/** The bugs, if the listings determine them. */
export function diagnosisAsJson(diagnosis: Diagnosis | undefined): NamedBug[] {
  return diagnosis?.candidates.length === 1 ? nameBugs(diagnosis, diagnosis.candidates[0]) : [];
}

/** The possible diagnoses, if there are several. */
export function alternativesAsJson(diagnosis: Diagnosis | undefined): NamedBug[][] {
  if (!diagnosis || diagnosis.candidates.length === 1) return [];
  return diagnosis.candidates.map((candidate) => nameBugs(diagnosis, candidate));
}

export function diagnosisSection(diagnosis: Diagnosis | undefined) {
  const bugs = diagnosisAsJson(diagnosis).map(({ text }) => text);
  if (bugs.length > 0) {
    const these = bugs.length === 1 ? 'this mistake' : 'these mistakes';
    return examples(`Diagnosis: a program with ${these} prints exactly these games`, bugs);
  }
  const alternatives = alternativesAsJson(diagnosis).map(sentences);
  return examples(
    'No diagnosis: each of these makes exactly these games. More cups may tell them apart',
    alternatives.slice(0, EXAMPLES),
    alternatives.length,
  );
}

export const sentences = (bugs: readonly NamedBug[]) => bugs.map(({ text }) => text).join(' ');

/** The wrong number of cups that a listing is for, if that is its diagnosis. */
export function startingCups(diagnosis: Diagnosis | undefined): number | undefined {
  const candidate = diagnosis?.candidates.length === 1 && diagnosis.candidates[0];
  if (!(candidate instanceof BuggyRules)) return undefined;
  return candidate.bugs.find((bug) => bug.kind === 'cups')?.cups;
}

function nameBugs(
  { cups, formatProblems, unspacedTurns }: Diagnosis,
  candidate: Candidate,
): NamedBug[] {
  const named = (bug: Bug | OutputBug, text: string): NamedBug => ({
    kind: bug.kind === 'cups-offset' ? 'cups' : bug.kind,
    ...('play' in bug && bug.play && { play: nameOf({ ...bug, play: bug.play }) }),
    text,
  });
  const bugs =
    candidate instanceof BuggyRules
      ? candidate.bugs.map((bug) => named(bug, describe(bug, candidate, cups)))
      : [named(candidate, describeOutput(candidate))];
  const problems =
    unspacedTurns.length > 0
      ? `the space after ${listed(unspacedTurns)} is missing`
      : listed(formatProblems.map((problem) => FORMAT_MISTAKES[problem]));
  return problems ? [...bugs, { kind: 'formatting', text: `${capitalized(problems)}.` }] : bugs;
}

function describeOutput(bug: OutputBug): string {
  switch (bug.kind) {
    case 'play-label':
      return `${nameOf(bug)} is written as ${nameOf({ ...bug, play: bug.as })}.`;
    case 'team-label': {
      const { team, play } = bug;
      if (!team) return `${play?.code ?? 'Every turn'} is written with the other team's number.`;
      if (!play) return `Team ${team}'s turns are written as Team ${rival(team)}'s.`;
      return `${nameOf({ team, play })} is written as ${nameOf({ team: rival(team), play })}.`;
    }
    case 'reversed':
      return 'The turns of each game are written last first.';
    case 'doubled':
      return 'Every game is printed twice.';
    case 'leftover':
      return 'The games for fewer cups are there too, as if left from an earlier call.';
  }
}

const nameOf = ({ play, team }: Omit<TeamPlay, 'turns'>) =>
  team ? `${team}:${play.code}` : play.code;

function describe(bug: Bug, candidate: BuggyRules, asked: readonly number[]): string {
  switch (bug.kind) {
    case 'play-missing':
      return `${nameOf(bug)} is never played.`;
    case 'play-effect': {
      const allCups = candidate.cupsFor(Math.max(...asked));
      return describeEffect(bug, candidate.overshoot === 'win' ? allCups : Infinity);
    }
    case 'turn-kept':
      return `After ${nameOf(bug)} the same team throws again; the other team should.`;
    case 'overshoot':
      return candidate.overshoot === 'win'
        ? 'A play that takes more cups than are left ends the game; it should not be allowed.'
        : 'A play that takes more cups than are left is not allowed; it should end the game.';
    case 'winner-swapped':
      return 'The team that lost is named as the winner.';
    case 'first-team':
      return 'Team 2 throws first; Team 1 should.';
    case 'cups': {
      const instead = asked.length === 1 ? `not ${asked[0]}` : 'whatever number is given';
      return `Each team starts with ${counted(bug.cups, 'cup')}, ${instead}.`;
    }
    case 'cups-offset': {
      const amount = counted(Math.abs(bug.offset), 'cup');
      return `Each team starts with ${amount} too ${bug.offset > 0 ? 'many' : 'few'}.`;
    }
  }
}

/** From `orMoreFrom` cups up, every loss makes the same games. */
function describeEffect(bug: TeamPlay & { loss: Loss }, orMoreFrom: number): string {
  const { play, team, loss } = bug;
  const thrower = team ? `Team ${team}` : 'the throwing team';
  const opponents = team ? `Team ${rival(team)}` : 'the opponents';
  const cups = (count: number) => (count === 1 ? 'a cup' : counted(count, 'cup'));

  const taken = cupsTaken(loss);
  const amount = taken >= orMoreFrom ? `at least ${cups(taken)}` : cups(taken);
  const does =
    taken === 0 ? 'no cup' : `${amount} from ${loss.throwerLoses > 0 ? thrower : opponents}`;

  let should = `take ${cups(play.opponentLoses)} from ${opponents}`;
  if (play.throwerLoses > 0) should = `cost ${thrower} ${cups(play.throwerLoses)} of its own`;
  if (play.throwerLoses === 1 && loss.opponentLoses === 1) should = `cost ${thrower} its own`;
  if (play.throwerLoses > 0 && loss.throwerLoses > 0) should = `take ${play.throwerLoses}`;
  if (play.opponentLoses > 0 && loss.opponentLoses > 0) should = `take ${play.opponentLoses}`;
  return `${nameOf(bug)} takes ${does}; it should ${should}.`;
}
