// Tells from a Python file's text what it was written for. Nothing is run to find out.

export type Convention = 'kaggle' | 'freecodecamp' | 'rpscontest';

const COMMENT_OR_STRING =
  /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/g;
const READS_STDIN = /\bstdin\b|\bfileinput\b|(?<![\w.])(raw_)?input *\(|\b(open|os\.read) *\( *0\b/;
const MAIN_GUARD = /^if\b.*__name__/;
const FUNCTION = /^(def|class|async) /;
const DEFINITION = /^(def|class|from|import) |^\w+ *(:.*)?=(?!=)/;
const PLAYER = /^(def player *\(|player *=)/m;
const AGENT = /\blastOpponentAction\b|(^def \w+ *\(\s*|\blambda )_?obs/m;
const GIVES_VALUE = /\b(return|lambda)\b|^from /m;
const TAKES_TWO = /^def \w+ *\(\w+, *\w+\)/;
const SETS_OUTPUT = /\boutput *(, *\w+ *)*=(?!=)/;

/** Each statement that is at the top level, with its body, and without comments or strings. */
function statementsOf(source: string): string[] {
  const code = source
    .replace(/\r\n?/g, '\n')
    .replace(COMMENT_OR_STRING, (text) => (text[0] === '#' ? '' : '""'));
  return code.split(/\n(?=[\w@])/).filter((statement) => /\w/.test(statement));
}

/** Undefined for a bot that speaks our own protocol. */
export function conventionOf(source: string): Convention | undefined {
  const all = statementsOf(source);
  // What a file does only when it is run by itself, such as a trial by hand, says less about it.
  const imported = all.filter((statement) => !MAIN_GUARD.test(statement));
  const code = imported.join('\n');
  const script = imported.filter((statement) => !FUNCTION.test(statement));
  const readsStdin = (text: string) => READS_STDIN.test(text);

  if (readsStdin(code)) return undefined;
  const isInteractive = all.some(readsStdin);
  if (isInteractive && all.some((statement) => /\bflush\b/.test(statement))) return undefined;
  if (AGENT.test(code)) return 'kaggle';
  const setsOutput = script.some((statement) => SETS_OUTPUT.test(statement));
  if (PLAYER.test(code) && !(setsOutput && /\binput\b/.test(code))) return 'freecodecamp';
  if (isInteractive) return undefined;
  if (setsOutput || /\bglobal\b.*\boutput\b/.test(code)) return 'rpscontest';
  // A file that only defines things would do nothing if it were run.
  const onlyDefines = DEFINITION.test(all.at(-1) ?? '') && GIVES_VALUE.test(code);
  return onlyDefines || TAKES_TWO.test(imported.at(-1) ?? '') ? 'kaggle' : undefined;
}

/** Whether a file is plainly a bot, even if another one imports it. */
export function isPlainlyBot(source: string): boolean {
  return /^def (player|\w*agent\w*) *\(|^def \w+ *\(\s*obs\w* *, *conf/m.test(source);
}

/** The names that a Python or JavaScript file may be importing from beside itself. */
export function importsOf(source: string): string[] {
  const python = source.matchAll(/^[ \t]*(?:from +\.?(\w+) +import\b|import +([\w, ]+))/gm);
  const script = source.matchAll(
    /(?:require *\(|from|import *\(?) *['"]\.\/([^'"/]+?)(?:\.m?js)?['"]/g,
  );
  return [
    ...[...python].flatMap(([, from, names]: (string | undefined)[]) =>
      (from ?? names ?? '').split(',').map((name) => `${name.trim().split(' ')[0]}.py`),
    ),
    ...[...script].flatMap(([, name]) => [`${name}.js`, `${name}.mjs`]),
  ];
}
