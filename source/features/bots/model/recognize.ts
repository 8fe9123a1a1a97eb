// Tells from the structure of a Python file what it was written for. It is a guess.
import type { Convention } from './conventions.js';
import { Outline, type Definition } from './python.js';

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
  if (readsLastAction(file)) return 'kaggle';

  const whenImported = file.withCallees(file.script);
  const setsOutput = SETS_OUTPUT.test(file.script.join('\n')) || DECLARES_OUTPUT.test(whenImported);
  if (setsOutput && READS_INPUT.test(whenImported)) return 'rpscontest';
  if (hasPlayer(file)) return 'freecodecamp';
  if (takesObservation(file)) return 'kaggle';
  if (READS_STDIN.test(file.guarded.join('\n'))) return undefined;

  const last = file.definitions.at(-1);
  if (last?.name.includes('agent')) return 'kaggle';
  if (setsOutput) return 'rpscontest';
  // A file that only defines things would do nothing if it were run.
  const imported = file.statements.filter((statement) => !file.guarded.includes(statement));
  const onlyDefines =
    DEFINES.test(file.statements.at(-1) ?? '') && GIVES_VALUE.test(imported.join('\n'));
  const endsWithAgent = last?.required.length === 2 && imported.at(-1) === last.code;
  return onlyDefines || endsWithAgent ? 'kaggle' : undefined;
}

/** Whether running the file reads stdin, other than in a trial by hand under its main guard. */
function isConversation(file: Outline): boolean {
  const called = file.reachedFrom([...file.script, ...file.guarded]).map(({ code }) => code);
  if (READS_STDIN.test([...file.script, ...called].join('\n'))) return true;
  return READS_STDIN.test(file.guarded.join('\n')) && /\bflush\b/.test(file.statements.join('\n'));
}

const readsLastAction = ({ statements }: Outline) =>
  statements.some((code) => /\blastOpponentAction\b/.test(code));

/** Whether a first parameter is used as Kaggle's observation is, or the last function's is called so. */
function takesObservation({ definitions }: Outline): boolean {
  const readsStep = ({ required, code }: Definition) =>
    required.length > 0 &&
    new RegExp(String.raw`\b${required[0]}(\.step\b(?! *\()|(\[|\.get\().step.)`).test(code);
  const parameter = definitions.at(-1)?.required.at(0) ?? '';
  return definitions.some(readsStep) || /^_?obs(ervation)?$/.test(parameter);
}

/** A Kaggle file may use the name too, but it has no use for the letters. */
function hasPlayer(file: Outline): boolean {
  const player = file.named('player');
  const isCallable = player
    ? player.required.length < 2
    : file.script.some((code) => /^player *=/.test(code));
  return isCallable && (HAS_LETTERS.test(file.statements.join('\n')) || !takesObservation(file));
}

/** The same for a function that the user has picked. */
export function conventionOfEntry(source: string, entry: string): Convention {
  const file = new Outline(source);
  const definition = file.named(entry);
  if (!definition) return conventionOf(source) === 'freecodecamp' ? 'freecodecamp' : 'kaggle';
  const isPlayer =
    definition.required.length < 2 && !readsLastAction(file) && HAS_LETTERS.test(source);
  return isPlayer ? 'freecodecamp' : 'kaggle';
}

/** The functions to pick from, in a file of several players such as freeCodeCamp's opponents. */
export function playersIn(source: string): string[] {
  const file = new Outline(source);
  const players = file.unused.filter(({ required, code }) => {
    const all = file.withCallees([code]);
    return required.length === 1 && HAS_LETTERS.test(all) && !READS_STDIN.test(all);
  });
  if (players.length < 2) return [];
  const isOneBot =
    isPlainlyBot(source) ||
    hasPlayer(file) ||
    readsLastAction(file) ||
    takesObservation(file) ||
    isConversation(file) ||
    conventionOf(source) === 'rpscontest';
  return isOneBot ? [] : players.map(({ name }) => name);
}

/** Whether a file is plainly a bot, even if another one imports it. */
export function isPlainlyBot(source: string): boolean {
  return /^def (player|\w*agent\w*) *\(|^def \w+ *\(\s*obs\w* *, *conf/m.test(source);
}
