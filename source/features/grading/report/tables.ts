// The verdicts on summary tables, for one text and for a class.
import { equilibriumOf } from '#domain/gestures/solver/equilibrium.js';
import { DEFAULT_ROUNDS } from '#domain/limits.js';
import { counted, grouped, listed } from '#domain/words.js';
import { asCsv } from '#report/csv.js';
import { heading, list, note, table, type Block, type Report } from '#report/model.js';
import { isRight, type TableResults, type TableVerdict } from '../model/tables/verify.js';
import { hasIds, nameAndId, notesOn } from './students.js';

export const HOW_TABLES_LOOK =
  "A summary table has a heading for each gesture, such as R P S Tot, then a row for each of the Computer's gestures, and a row of totals that ends as in 14/100.";

const ON_THE_MIX =
  'A mix that does not fit is strong evidence against the Computer. One that fits proves little, as 100 rounds seldom tell similar mixes apart.';

const placeOf = ({ file, line }: TableVerdict) =>
  [file !== '-' && file, line && `line ${grouped(line)}`].filter(Boolean).join(', ');

function mixSentence({ game, figures }: TableVerdict): string | undefined {
  if (!game || !figures?.mix) return undefined;
  const { isBest, statistic } = figures.mix;
  const { weights } = equilibriumOf(game);
  const mix = weights.length > 9 ? 'the best mix' : `the best mix, ${weights.join(':')}`;
  if (isBest) return `The Computer's throws fit ${mix}.`;
  const evidence =
    statistic < Infinity
      ? `Pearson's statistic is ${statistic.toFixed(1)}`
      : 'it threw a gesture that is never worth throwing';
  return `The Computer did not play ${mix} (${evidence}).`;
}

function verdictSection(verdict: TableVerdict, prefix = ''): (Block | false)[] {
  const { game, figures, problems, notes } = verdict;
  const place = [prefix, placeOf(verdict)].filter(Boolean).join(', ');
  const wins =
    figures &&
    isRight(verdict) &&
    `It adds up: in ${counted(figures.rounds, 'round')} the Computer won ${grouped(figures.computerWins)} and the Friend ${grouped(figures.friendWins)}.`;
  const sentences = [wins, ...problems.map(({ text }) => text), mixSentence(verdict), ...notes];
  const subject = game ? `${game.name} (${place})` : place;
  return [
    heading([isRight(verdict) ? 'PASS' : 'FAIL', subject].filter(Boolean).join(': ')),
    list(sentences.filter((sentence) => typeof sentence === 'string')),
  ];
}

const footnotes = (verdicts: readonly TableVerdict[]) => [
  verdicts.some(({ game, problems }) => !game && problems[0].kind !== 'unreadable') &&
    note(HOW_TABLES_LOOK),
  verdicts.some(({ figures }) => figures?.mix) && note(ON_THE_MIX),
];

export const tablesReport = (verdicts: readonly TableVerdict[]): Report => ({
  sections: [...verdicts.map((verdict) => verdictSection(verdict)), footnotes(verdicts)],
});

export const tablesPage = (results: TableResults): Report => ({
  title: nameAndId(results),
  headingLevel: 1,
  sections: [...tablesReport(results.verdicts).sections, results.notes.map(note)],
});

export function rightOf({ verdicts }: TableResults): string {
  return `${verdicts.filter(isRight).length}/${verdicts.filter(({ line }) => line).length}`;
}

/** "rps", or "rps (10 rounds)" */
function nameOf({ game, figures }: TableVerdict): string[] {
  const rounds = figures?.rounds ?? DEFAULT_ROUNDS;
  return game
    ? [rounds === DEFAULT_ROUNDS ? game.id : `${game.id} (${counted(rounds, 'round')})`]
    : [];
}

/** Which games are right and which wrong, so that a missing one shows too. */
export function tablesResultOf({ verdicts }: TableResults): string {
  const games = (some: readonly TableVerdict[]) => listed([...new Set(some.flatMap(nameOf))]);
  const wrong = verdicts.filter((verdict) => !isRight(verdict));
  const [right, offMix] = [games(verdicts.filter(isRight)), games(verdicts.filter(missesMix))];
  return [
    games(wrong) && `Wrong: ${games(wrong)}.`,
    ...new Set(wrong.flatMap(({ game, problems }) => (game ? [] : problems[0].text))),
    right && `Right: ${right}.`,
    offMix && `Not the best mix: ${offMix}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const missesMix = ({ figures }: TableVerdict) => figures?.mix?.isBest === false;

export const hasRightTables = ({ verdicts }: TableResults) => verdicts.every(isRight);

export const tablesSummary = (results: readonly TableResults[]) =>
  `${results.filter(hasRightTables).length} of ${counted(results.length, 'submission')} had only right tables.`;

export function classTablesReport(results: readonly TableResults[]): Report {
  const id = (text: string) => (hasIds(results) ? [text] : []);
  const rows = results.map((each) => [
    each.name,
    ...id(each.id ?? ''),
    rightOf(each),
    tablesResultOf(each),
  ]);
  const worthTelling = (verdict: TableVerdict) =>
    verdict.line && (!isRight(verdict) || missesMix(verdict) || verdict.notes.length > 0);
  return {
    sections: [
      table([['Submission', ...id('Id'), 'Right', 'Result'], ...rows]),
      ...results.flatMap(({ name, verdicts }) =>
        verdicts.filter(worthTelling).map((verdict) => verdictSection(verdict, name)),
      ),
      notesOn(results),
      footnotes(results.flatMap(({ verdicts }) => verdicts)),
      tablesSummary(results),
    ],
  };
}

/** An entry for each table, and for each file or submission that has none. Scripts depend on the fields. */
export const tablesAsJson = (verdicts: readonly TableVerdict[]) =>
  verdicts.map((verdict) => ({
    file: verdict.file,
    line: verdict.line ?? null,
    game: verdict.game?.id ?? null,
    ok: isRight(verdict),
    rounds: verdict.figures?.rounds ?? null,
    computerWins: verdict.figures?.computerWins ?? null,
    friendWins: verdict.figures?.friendWins ?? null,
    problems: verdict.problems,
    playsBestMix: verdict.figures?.mix?.isBest ?? null,
    notes: verdict.notes,
  }));

export const classTablesAsJson = (results: readonly TableResults[]) =>
  results.flatMap(({ name, id, notes, verdicts }) =>
    tablesAsJson(verdicts).map((entry) => ({
      submission: name,
      id: id ?? null,
      ...entry,
      notes: [...entry.notes, ...notes],
    })),
  );

/** A column for each field of the JSON. */
export function tablesAsCsv(entries: ReturnType<typeof tablesAsJson>): string[] {
  const rows = entries.map((entry) => ({
    ...entry,
    problems: entry.problems.map(({ text }) => text).join(' '),
    notes: entry.notes.join(' '),
  }));
  const cell = (value: string | number | boolean | null) =>
    typeof value === 'boolean' ? String(value) : (value ?? '');
  return asCsv([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(cell))]);
}
