// Tells whose each file of an export is, from the way that each service names files and folders.
import { isClassFile } from './java-sources.js';
import { filesUnder, isZip, onlyFolderOf, type Author, type SubmittedFile } from './submission.js';

export interface Student extends Author {
  readonly files: readonly SubmittedFile[];
}

export type Submitter = Pick<Author, 'name' | 'id'>;

export const GRADESCOPE_METADATA = 'submission_metadata.yml';

/**
 * name_[LATE_]user_attachment_file, or name_user_text.html. Anonymous grading has anon_ID instead.
 * Long ids are looked for first, since a group's name may end in a number too.
 */
const CANVAS = [String.raw`\d{4,}`, String.raw`\d+`].map(
  (id) =>
    new RegExp(
      String.raw`^(?:(?!late_anon_)(?<name>.*?)_)??(?<late>late_)?(?<id>${id}|anon_[a-z\d]+)_(?:${id}_|(?=(?:text|link)\.html$))(?<rest>.+)$`,
      'is',
    ),
);
/** A folder, or the start of a file's name. The default group has no id. */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<rest>.*)$/s;

/** Who owns a name at the top of an export, and what it is called within their submission. */
interface Claim extends Submitter {
  readonly rest: string;
  readonly isLate?: boolean;
}

const topOf = ({ path }: SubmittedFile) => path.split('/', 1)[0];
const isInFolder = ({ path }: SubmittedFile) => path.includes('/');
const countTops = (files: readonly SubmittedFile[]) => new Set(files.map(topOf)).size;

function claimByService(top: string, mayBeCanvas: boolean): Claim | undefined {
  const pattern = [MOODLE, ...(mayBeCanvas ? CANVAS : [])].find((each) => each.test(top));
  const groups: Partial<Record<string, string>> | undefined = pattern?.exec(top)?.groups;
  if (!groups) return undefined;
  const { name, id, rest = '', late } = groups;
  return { name: name || (id ?? ''), id, rest, isLate: late !== undefined };
}

/** Canvas makes no folders. */
const isNamedByService = (file: SubmittedFile) =>
  claimByService(topOf(file), !isInFolder(file)) !== undefined;

/** GitHub Classroom clones SLUG-LOGIN for each student into SLUG-submissions. */
function claimByName(file: SubmittedFile, exportName: string): Claim {
  const top = topOf(file);
  const name = top.replace(/\.zip$/i, '');
  const rest = isInFolder(file) ? '' : top;
  const slug = /^(.+-)submissions$/.exec(exportName)?.[1];
  if (!slug || !name.startsWith(slug)) return { name, rest };
  const login = name.slice(slug.length);
  return { name: login, id: login, rest };
}

/** Whether what was taken for one submission holds the work of several students. */
export function holdsAnExport(files: readonly SubmittedFile[]): boolean {
  const names = files.flatMap(({ path }) =>
    path.split('/').map((name, at, all) => ({ name, isFile: at === all.length - 1 })),
  );
  const owners = names.flatMap(({ name, isFile }) => {
    // Only Canvas's long ids are no accident.
    const claim = claimByService(name, isFile && CANVAS[0].test(name));
    return claim ? (claim.id ?? claim.name) : [];
  });
  return new Set(owners).size > 1 || names.some(({ name }) => name === GRADESCOPE_METADATA);
}

/**
 * An export is often inside one more folder, above all if it is a zip. So is the work of a class
 * of one, which must stay there.
 */
export function unwrapped(
  name: string,
  files: readonly SubmittedFile[],
  isArchive: boolean,
): { name: string; files: readonly SubmittedFile[] } {
  const folder = onlyFolderOf(files.filter((file) => isInFolder(file) || isZip(file.path)));
  if (!folder || files.some(isNamedByService)) return { name, files };
  const inner = unwrapped(folder.slice(0, -1), filesUnder(folder, files), false);
  const [nested, loose] = [
    inner.files.filter(isInFolder),
    inner.files.filter((file) => !isInFolder(file)),
  ];
  const hasClass = ({ path }: SubmittedFile) => isClassFile(path);
  const isProject =
    nested.some((file) => topOf(file) === 'src') ||
    (loose.some(hasClass) && countTops(nested.filter(hasClass)) < 2);
  const students = countTops(
    isArchive ? inner.files : [...nested, ...loose.filter(({ path }) => isZip(path))],
  );
  const isClass =
    loose.some(({ path }) => path === GRADESCOPE_METADATA) ||
    inner.name.endsWith('submissions') ||
    inner.files.some(isNamedByService) ||
    (!isProject && students > 1);
  return isClass ? inner : { name, files };
}

/** The students in an export, and the names of loose files that belong to none of them. */
export function studentsIn(exportName: string, everything: readonly SubmittedFile[]) {
  const files = everything.filter(({ path }) => !path.startsWith('.'));
  // A teacher may have unpacked some of Canvas's zips, and those folders are still their owners'.
  const mayBeCanvas = files.some((file) => !isInFolder(file) && isNamedByService(file));
  const isLoose = (file: SubmittedFile) => !isInFolder(file) && !isNamedByService(file);
  // Where there is nothing but loose files, each is somebody's submission.
  const strays = new Set(
    files.every(isLoose) ? [] : files.filter((file) => isLoose(file) && !isZip(file.path)),
  );

  const students = new Map<string, Author & { files: SubmittedFile[] }>();
  for (const file of files.filter((each) => !strays.has(each))) {
    const top = topOf(file);
    const { name, id, rest, isLate } =
      claimByService(top, mayBeCanvas) ?? claimByName(file, exportName);
    const key = JSON.stringify([name, id]);
    const notes = isLate ? ['Canvas marks it as late.'] : [];
    const student = students.get(key) ?? { name, id, folder: top, notes, files: [] };
    students.set(key, student);
    const path = (rest + file.path.slice(top.length)).replace(/^\//, '');
    if (path) student.files.push({ ...file, path });
  }
  return { students: [...students.values()], strays: Array.from(strays, ({ path }) => path) };
}

/** Gradescope's folders are only numbered. Each member of a group gets a row, as a gradebook needs. */
export function withSubmitters(
  students: readonly Student[],
  submitters: ReadonlyMap<string, readonly Submitter[]>,
): Student[] {
  const byFolder = new Map(students.map((student) => [student.folder, student]));
  return [...new Set([...byFolder.keys(), ...submitters.keys()])].flatMap((folder) => {
    const student = byFolder.get(folder) ?? { name: folder, folder, notes: [], files: [] };
    const group = submitters.get(folder) ?? [];
    const notes = group.length > 1 ? [`It is the work of a group of ${group.length}.`] : [];
    return group.length === 0 ? student : group.map((member) => ({ ...student, ...member, notes }));
  });
}
