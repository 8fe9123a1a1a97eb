// A class of Java submissions, and the ways in which each service exports them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { fixture } from './command.js';

export const RIGHT = readFileSync(fixture('pong/PartyPong.java'), 'utf8');
export const MAIN =
  'for (String game : getGames(Integer.parseInt(args[0]))) System.out.println(game);';
export const NEW_LIST = 'ArrayList<String> games = new ArrayList<String>();';

/** The right program, with each pair's first text replaced by its second. */
export function changed(...pairs) {
  return pairs.reduce((text, [right, wrong]) => {
    if (!text.includes(right)) throw new Error(`The program has no ${right}.`);
    return text.replaceAll(right, wrong);
  }, RIGHT);
}

export const program = (...pairs) => ({ 'PartyPong.java': changed(...pairs) });

export const STUDENTS = {
  Right: program(),
  Package: { 'src/hw6/PartyPong.java': `package hw6;\n${RIGHT}` },
  Nested: { 'p6/PartyPong.java': RIGHT, 'p6/ID.txt': 'An identity file' },
  Junit: {
    ...program(),
    'PartyPongTests.java':
      'import org.junit.*;\npublic class PartyPongTests { @Test void one() { PartyPong.getGames(1); } }',
  },
  Resubmitted: program(['println(game)', 'print(game + "\\r\\n")']),
  Nomain: program([MAIN, '// to do']),
  Listprint: program([MAIN, 'System.out.println(getGames(Integer.parseInt(args[0])));']),
  Static: program([NEW_LIST, ''], ['class PartyPong {', `class PartyPong { static ${NEW_LIST}`]),
  Printer: program(['games.add(', 'System.out.println(']),
  Overshoot: program(['if (cups1 < 0 || cups2 < 0) return;', ''], [' == 0', ' <= 0']),
  Label: program(['"2:B "', '"2:A "']),
  Espacé: program(['"1:AB+ "', '"1:AB+"']),
  Backwards: program(['history + "', '"'], [' ");', ' " + history);']),
  Semicolon: program(['return games;', 'return games']),
};

/** `files` has each path's text or bytes. A path that ends in "/" is an empty folder. */
export async function zipped(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, contents] of Object.entries(files)) {
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    await zip.add(path, path.endsWith('/') ? undefined : new Uint8ArrayReader(bytes));
  }
  return zip.close();
}

export function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(path.endsWith('/') ? join(folder, path) : dirname(join(folder, path)), {
      recursive: true,
    });
    if (!path.endsWith('/')) writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** The files of each service's export, by the name that it is downloaded under. */
export async function exportsOf(students) {
  const [canvas, moodle, gradescope, classroom] = [{}, {}, {}, {}];
  let metadata = '---\n';
  for (const [at, [name, files]] of Object.entries(students).entries()) {
    // A form takes files, so folders are handed in zipped.
    const uploads = Object.keys(files).some((path) => path.includes('/'))
      ? { 'p6.zip': await zipped(files) }
      : files;
    for (const [index, [path, contents]] of Object.entries(uploads).entries()) {
      const late = at % 5 === 4 ? 'LATE_' : '';
      const renamed = name === 'Resubmitted' ? path.replace('.java', '-1.java') : path;
      canvas[
        `${name.toLowerCase()}case_${late}${4100 + at}_${88000 + 10 * at + index}_${renamed}`
      ] = contents;
      moodle[`Case ${name}_${7300 + at}_assignsubmission_file/${path}`] = contents;
    }
    for (const [path, contents] of Object.entries(files)) {
      gradescope[`assignment_555_export/submission_${2001000 + at}/${path}`] = contents;
      classroom[`party-pong-${name.toLowerCase()}/${path}`] = contents;
    }
    metadata += `submission_${2001000 + at}:\n  :submitters:\n  - :name: Case ${name}\n    :sid: G${String(at).padStart(5, '0')}\n`;
  }
  gradescope['assignment_555_export/submission_metadata.yml'] = metadata;
  return { canvas, moodle, gradescope, 'party-pong-submissions': classroom };
}
