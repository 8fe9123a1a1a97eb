// What is wrong with a submission, in words, and the evidence for it.
import { counted, listed } from '#domain/words.js';
import {
  alternativesAsJson,
  diagnosisAsJson,
  firstFault,
  GAVE_UP,
  problemCounts,
  sentences,
} from '#features/pong/report/index.js';
import type { Grade, Part, Run } from '../model/grade.js';

const STDERR_LINES = 10;
const STDERR_WIDTH = 200;

export const cupsOf = ({ verdict }: Run) => verdict.catalogue.cups;

/** All that is wrong, on one line. What both methods do alike is said once. */
export function comment({ parts }: Grade): string {
  const comments = parts.map(commentOn);
  if (new Set(comments).size === 1) return comments[0];
  return parts
    .flatMap(({ method }, at) => (comments[at] ? `${method ?? ''}: ${comments[at]}` : []))
    .join(' ');
}

/** The diagnosis, and the failures that it does not explain. */
function commentOn(part: Part): string {
  const unexplained = byReason(undiagnosed(part)).map((runs) => {
    const [{ reason, verdict }] = runs;
    if (reason)
      return runs.length === part.runs.length
        ? reason
        : `With ${cupsText(runs)} ${uncapitalized(reason)}`;
    const first = runs.length > 1 ? `${cupsText([runs[0]])}: ` : '';
    return `Wrong for ${cupsText(runs)} (${first}${problemCounts(verdict)}).`;
  });
  const alternatives = alternativesAsJson(part.diagnosis).length;
  const ambiguity = alternatives > 0 ? `${alternatives} different diagnoses fit.` : '';
  const gaveUp = part.diagnosis?.gaveUp && GAVE_UP;
  return [sentences(diagnosisAsJson(part.diagnosis)), ...unexplained, ambiguity, gaveUp]
    .filter(Boolean)
    .join(' ');
}

const failuresIn = ({ runs }: Part | Grade) => runs.filter(({ status }) => status !== 'pass');

function undiagnosed(part: Part): Run[] {
  const diagnosed = diagnosisAsJson(part.diagnosis).length > 0 ? (part.diagnosis?.cups ?? []) : [];
  return failuresIn(part).filter((run) => !diagnosed.includes(cupsOf(run)));
}

const byReason = (runs: readonly Run[]) =>
  [...new Set(runs.map(({ reason }) => reason))].map((reason) =>
    runs.filter((run) => run.reason === reason),
  );

/** The first wrong line beside the right one, and what the program or its compiler said. */
export function evidenceOf(run: Run): string[] {
  if (run.status === 'pass') return [];
  return [...(run.status === 'fail' ? firstFault(run.verdict) : []), ...stderrOf(run)];
}

export interface Exhibit {
  /** "getGames, 2 cups" */
  readonly title: string;
  readonly run: Run;
  readonly evidence: readonly string[];
}

/** The first run that fails in each way. Where both methods fail alike, it stands for both. */
export function exhibitsOf({ parts }: Grade): Exhibit[] {
  const firsts = parts.flatMap((part) => {
    const unexplained = undiagnosed(part);
    const explained = failuresIn(part).filter((run) => !unexplained.includes(run));
    return [...explained.slice(0, 1), ...byReason(unexplained).map(([first]) => first)].sort(
      (a, b) => cupsOf(a) - cupsOf(b),
    );
  });
  const exhibits = new Map<string, Exhibit>();
  for (const run of firsts) {
    const evidence = evidenceOf(run);
    const key = JSON.stringify([cupsOf(run), run.reason, evidence]);
    const methods = exhibits.has(key) ? undefined : run.method;
    const title =
      run.status === 'build' ? (methods ?? 'build') : runName({ ...run, method: methods });
    exhibits.set(key, { title, run, evidence });
  }
  return [...exhibits.values()];
}

function stderrOf({ stderr }: Run): string[] {
  const lines = stderr === '' ? [] : stderr.split(/\r?\n/);
  // Java names the cause in its first line, and Python in its last.
  if (lines.length > STDERR_LINES) lines.splice(1, lines.length - STDERR_LINES + 1, '...');
  // The end of a long line is kept, since a crash cuts in after whatever was written before it.
  // A tab becomes one space, so that javac's pointer stays beneath its place.
  return lines
    .map((line) => (line.length > STDERR_WIDTH ? `...${line.slice(-STDERR_WIDTH)}` : line))
    .map((line) => line.replaceAll('\t', ' '));
}

const uncapitalized = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** "2 cups", or "main, 2 cups" */
export const runName = (run: Run) => [run.method ?? [], cupsText([run])].flat().join(', ');

/** "1 cup", "0 and 2 cups", "2 to 5 cups" */
export function cupsText(runs: readonly Run[]): string {
  const cups = runs.map(cupsOf);
  const [first, last] = [cups[0], cups[cups.length - 1]];
  if (cups.length === 1) return counted(first, 'cup');
  const isRange = cups.length > 2 && last - first === cups.length - 1;
  return `${isRange ? `${first} to ${last}` : listed(cups.map(String))} cups`;
}
