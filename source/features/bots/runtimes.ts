// Finds Python and Java, once each.
import { existsSync } from 'node:fs';
import { Program } from '#platform/programs.js';

const TIMEOUT_MS = 20_000;
/** Version managers put a slow script in Python's place, so each match starts the real one. */
const WHERE_PYTHON_IS = 'import sys; print("%d%s" % (sys.version_info[0], sys.executable))';

/** On Windows, Python's pipes and files would otherwise use the ANSI code page. */
export const PYTHON_UTF8 = { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8' };

const outputs = new Map<string, string | undefined>();

/** What a command prints, unless it is missing or fails. */
async function outputOf(...command: [string, ...string[]]): Promise<string | undefined> {
  const key = `${command[0]} ${process.env.PATH ?? ''}`;
  if (outputs.has(key)) return outputs.get(key);
  const program = new Program(command, { folder: '.', env: PYTHON_UTF8 });
  let output = '';
  program.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
  program.limitTime(TIMEOUT_MS);
  const ending = await program.ended;
  outputs.set(key, ending.kind === 'exited' && ending.status === 0 ? output.trim() : undefined);
  return outputs.get(key);
}

export async function findPython(version: 2 | 3): Promise<string | undefined> {
  for (const name of version === 2 ? ['python2', 'python2.7'] : ['python3', 'python', 'py']) {
    const output = await outputOf(name, '-c', WHERE_PYTHON_IS);
    // Python 2 prints the path's bytes, which may not be UTF-8.
    if (output?.startsWith(String(version)))
      return existsSync(output.slice(1)) ? output.slice(1) : name;
  }
  return undefined;
}

export async function findJava(): Promise<string | undefined> {
  return (await outputOf('java', '-version')) === undefined ? undefined : 'java';
}
