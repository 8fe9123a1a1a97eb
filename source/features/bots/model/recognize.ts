// Tells from the structure of a Python file what it was written for. It is a guess.
import type { Convention } from './conventions.js';
import { namesIn, Outline, type Definition } from './python.js';

const READS_STDIN = /\bstdin\b|\bfileinput\b|(?<![\w.])(raw_)?input *\(|\b(open|os\.read) *\( *0\b/;
const SETS_OUTPUT = /(?<![\w.])output *(, *\w+ *)*=(?!=)/;
const DECLARES_OUTPUT = /\bglobal\b.*\boutput\b/;
const READS_INPUT = /(?<![\w.])input\b(?! *(\(|=[^=]))/;
const HAS_LETTERS = /["'][RPS]+["']/;
const DEFINES = /^(def|class|from|import) |^\w+ *(:.*)?=(?!=)/;
const GIVES_VALUE = /\b(return|lambda)\b|^from /m;

/** Undefined for a bot that speaks our own protocol. */
export function conventionOf(source: string): Convention | undefined {
  const file = new Outline(source);
  if (isConversation(file)) return undefined;
  if (readsObservation(file)) return 'kaggle';

  const script = file.script.join('\n');
  const whenImported = file.withCallees(file.script);
  const setsOutput = SETS_OUTPUT.test(script) || DECLARES_OUTPUT.test(whenImported);
  if (setsOutput && READS_INPUT.test(whenImported)) return 'rpscontest';

  const last = file.definitions.at(-1);
  const takesTwo = last?.required.length === 2;
  const hasPlayer = file.named('player') !== undefined || /^player *=/m.test(script);
  // The last function may be an agent that is called "player", or that hands on to one.
  if (hasPlayer)
    return takesTwo && namesIn(last.code).includes('player') ? 'kaggle' : 'freecodecamp';

  if (last && isPlainlyAgent(last) && !file.reachedFrom(file.script).includes(last))
    return 'kaggle';
  if (READS_STDIN.test(file.guarded.join('\n'))) return undefined;
  if (setsOutput) return 'rpscontest';
  // A file that only defines things would do nothing if it were run.
  const imported = file.statements.filter((statement) => !file.guarded.includes(statement));
  const onlyDefines =
    DEFINES.test(file.statements.at(-1) ?? '') && GIVES_VALUE.test(imported.join('\n'));
  return onlyDefines || (takesTwo && imported.at(-1) === last.code) ? 'kaggle' : undefined;
}

/** Whether running the file reads stdin, other than in a trial by hand under its main guard. */
function isConversation(file: Outline): boolean {
  const called = file.reachedFrom([...file.script, ...file.guarded]).map(({ code }) => code);
  if (READS_STDIN.test([...file.script, ...called].join('\n'))) return true;
  return READS_STDIN.test(file.guarded.join('\n')) && /\bflush\b/.test(file.statements.join('\n'));
}

/** Whether a function's first parameter is used as Kaggle's observation is. */
function readsObservation({ statements, definitions }: Outline): boolean {
  const readsStep = ({ required, code }: Definition) =>
    required.length > 0 &&
    new RegExp(String.raw`\b${required[0]}(\.step\b(?! *\()|(\[|\.get\().step.)`).test(code);
  return (
    statements.some((code) => /\blastOpponentAction\b/.test(code)) || definitions.some(readsStep)
  );
}

/** By the names that Kaggle's own samples use. */
const isPlainlyAgent = ({ name, required }: Definition) =>
  /agent/.test(name) || /^_?obs(ervation)?$/.test(required.at(0) ?? '');

/** The same for a function that the user has picked. */
export function conventionOfEntry(source: string, entry: string): Convention {
  const file = new Outline(source);
  const definition = file.named(entry);
  if (!definition) return conventionOf(source) === 'freecodecamp' ? 'freecodecamp' : 'kaggle';
  const isPlayer =
    definition.required.length < 2 && !readsObservation(file) && HAS_LETTERS.test(source);
  return isPlayer ? 'freecodecamp' : 'kaggle';
}

/** The functions to pick from, in a file of several players such as freeCodeCamp's opponents. */
export function playersIn(source: string): string[] {
  const file = new Outline(source);
  const players = file.unused.filter(({ required, code }) => {
    const all = file.withCallees([code]);
    return required.length === 1 && HAS_LETTERS.test(all) && !READS_STDIN.test(all);
  });
  const isCollection = players.length > 1 && !isPlainlyBot(source) && !readsObservation(file);
  return isCollection && conventionOf(source) !== 'rpscontest' && !isConversation(file)
    ? players.map(({ name }) => name)
    : [];
}

/** Whether a file is plainly a bot, even if another one imports it. */
export function isPlainlyBot(source: string): boolean {
  return /^def (player|\w*agent\w*) *\(|^def \w+ *\(\s*obs\w* *, *conf/m.test(source);
}
