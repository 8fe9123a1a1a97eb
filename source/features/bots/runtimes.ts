// Finds Python and Java, once each.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const PATIENCE_MS = 20_000;
/** Version managers put a slow script in Python's place, so each match starts the real one. */
const WHERE_PYTHON_IS = 'import sys; print("%d%s" % (sys.version_info[0], sys.executable))';

const answers = new Map<string, Promise<string | undefined>>();

/** What a command prints, unless it is missing or fails. */
function answerOf(command: string, ...args: string[]): Promise<string | undefined> {
  const key = `${command} ${process.env.PATH ?? ''}`;
  const asked =
    answers.get(key) ??
    promisify(execFile)(command, args, { timeout: PATIENCE_MS, windowsHide: true }).then(
      ({ stdout }) => stdout.trim(),
      () => undefined,
    );
  answers.set(key, asked);
  return asked;
}

export async function findPython(version: 2 | 3): Promise<string | undefined> {
  for (const name of version === 2 ? ['python2', 'python2.7'] : ['python3', 'python', 'py']) {
    const answer = await answerOf(name, '-c', WHERE_PYTHON_IS);
    if (answer?.startsWith(String(version))) return answer.slice(1) || name;
  }
  return undefined;
}

export async function findJava(): Promise<string | undefined> {
  return (await answerOf('java', '-version')) === undefined ? undefined : 'java';
}
