// The outline of a Python file: what it defines, and what it runs. Nothing is run to find out.

const COMMENT_OR_STRING =
  /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/g;
/** The strings that say which contest a file is for. Any other could be mistaken for code. */
const TELLING_STRING = /^.(step|lastOpponentAction|[RPS]{1,3}).$/;
const MAIN_GUARD = /^if\b.*__name__/;
const DEFINITION = /^(?:(?:async )?def|class) +([\p{L}\w]+)|^([\p{L}\w]+) *= *lambda\b/u;
const PARAMETERS = /^(?:async )?def [^(]*\(([^]*?)\) *(?:->.*)?:|^[^=]*= *lambda\b([^:]*):/;

/** A function or a class at the top level. */
export interface Definition {
  readonly name: string;
  /** The parameters that have no default. */
  readonly required: readonly string[];
  readonly code: string;
}

export class Outline {
  /** Those at the top level, each with its body, and without comments or most strings. */
  readonly statements: readonly string[];
  readonly definitions: readonly Definition[];
  /** The statements that run when the file is imported, apart from the definitions. */
  readonly script: readonly string[];
  /** Those that run only when the file is run by itself. */
  readonly guarded: readonly string[];

  constructor(source: string) {
    this.statements = source
      .replace(/\r\n?/g, '\n')
      .replace(COMMENT_OR_STRING, (text) =>
        text[0] === '#' ? '' : TELLING_STRING.test(text) ? text : '""',
      )
      .split(/\n(?=[\p{L}\w@])/u)
      .filter((statement) => /\w/.test(statement));
    this.definitions = this.statements.flatMap(definitionIn);
    const others = this.statements.filter((statement) => !DEFINITION.test(statement));
    this.script = others.filter((statement) => !MAIN_GUARD.test(statement));
    this.guarded = others.filter((statement) => MAIN_GUARD.test(statement));
  }

  named(name: string): Definition | undefined {
    return this.definitions.findLast((definition) => definition.name === name);
  }

  /** The definitions that this code can call, directly or through others. A mention counts. */
  reachedFrom(code: readonly string[]): Definition[] {
    const mentioned = new Set(code.flatMap(namesIn));
    const reached = new Set<Definition>();
    // A Set also visits what is added to it on the way.
    for (const name of mentioned) {
      const definition = this.named(name);
      if (!definition) continue;
      reached.add(definition);
      for (const other of namesIn(definition.code)) mentioned.add(other);
    }
    return [...reached];
  }

  /** This code, and all that it can call, as one text. */
  withCallees(code: readonly string[]): string {
    return [...code, ...this.reachedFrom(code).map((definition) => definition.code)].join('\n');
  }

  /** The definitions that nothing else in the file mentions: its entry points, or dead code. */
  get unused(): Definition[] {
    const mentions = this.statements.map((code) => ({ code, names: new Set(namesIn(code)) }));
    return this.definitions.filter(
      (own) => !mentions.some(({ code, names }) => code !== own.code && names.has(own.name)),
    );
  }
}

/** Without the names of attributes. */
export const namesIn = (code: string): string[] => code.match(/(?<![\p{L}\w.])[\p{L}\w]+/gu) ?? [];

function definitionIn(code: string): Definition[] {
  const name = DEFINITION.exec(code)?.slice(1).join('');
  if (!name) return [];
  const list = PARAMETERS.exec(code)?.slice(1).join('') ?? '';
  // From the first default or star on, all are optional. An annotation may hold commas.
  const required = list
    .replace(/[^,]*[=*][^]*/, '')
    .replace(/\[[^\]]*\]/g, '')
    .split(',')
    .flatMap((parameter) => namesIn(parameter).slice(0, 1));
  return [{ name, required, code }];
}
