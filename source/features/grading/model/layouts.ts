// Tells whose each file of an export is, from the way that each service names files and folders.
import {
  filesUnder,
  isFolder,
  isJava,
  isZip,
  onlyFolderOf,
  type Author,
  type SubmittedFile,
} from './submission.js';

export interface Student extends Author {
  readonly files: readonly SubmittedFile[];
}

export type Submitter = Pick<Author, 'name' | 'id'>;

export const GRADESCOPE_METADATA = 'submission_metadata.yml';

/** name_[LATE_]user_attachment_file, or name_user_text.html. Anonymous grading has anon_ID instead. */
const CANVAS =
  /^(?:(?!late_anon_)(.+?)_)??(late_)?(\d+|anon_[a-z\d]+)_(?:\d+_(.+)|((?:text|link)\.html))$/is;
/** A folder, or the start of a file's name. The default group has no id. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/s;
/** Canvas numbers a file that the student has handed in before. */
const UPLOAD_NUMBER = /-\d+(?=\.\w+$)/;

/** Who owns a name at the top of an export, and what it is called within their submission. */
interface Claim extends Submitter {
  readonly rest: string;
  readonly isLate?: boolean;
}

function claimByService(top: string): Claim | undefined {
  const moodle = MOODLE.exec(top);
  if (moodle) return { name: moodle[1], id: moodle.at(2), rest: moodle[3] };
  const canvas = CANVAS.exec(top);
  if (!canvas) return undefined;
  const [, name, late, id, file, page] = canvas as (string | undefined)[];
  return { name: name ?? id ?? '', id, rest: file ?? page ?? '', isLate: Boolean(late) };
}

/** GitHub Classroom clones SLUG-LOGIN for each student into SLUG-submissions. */
function claimByName(top: string, exportName: string): Claim {
  const name = top.replace(/\.zip$/i, '');
  const rest = isZip(top) ? top : '';
  const slug = /^(.+-)submissions$/.exec(exportName)?.[1];
  if (!slug || !name.startsWith(slug)) return { name, rest };
  const login = name.slice(slug.length);
  return { name: login, id: login, rest };
}

const topOf = ({ path }: SubmittedFile) => path.split('/', 1)[0];
const isLoose = ({ path }: SubmittedFile) => !path.includes('/') && !isZip(path);

/** An export is often inside one more folder. So is the work of a class of one, which must stay there. */
export function unwrapped(
  name: string,
  files: readonly SubmittedFile[],
): { name: string; files: readonly SubmittedFile[] } {
  const folder = onlyFolderOf(files);
  if (!folder || claimByService(folder.slice(0, -1))) return { name, files };
  const inner = unwrapped(folder.slice(0, -1), filesUnder(folder, files));
  const tops = new Set(inner.files.map(topOf));
  const isProject = tops.has('src') || [...tops].some(isJava);
  const isClass =
    tops.has(GRADESCOPE_METADATA) ||
    inner.name.endsWith('submissions') ||
    [...tops].some(claimByService) ||
    (!isProject && tops.size > 1);
  return isClass ? inner : { name, files };
}

/** The students in an export, and the names of loose files that belong to none of them. */
export function studentsIn(exportName: string, everything: readonly SubmittedFile[]) {
  const files = everything.filter(({ path }) => !path.startsWith('.'));
  const isStray = (file: SubmittedFile) => isLoose(file) && !claimByService(file.path);
  // Where there is nothing but loose files, each is somebody's submission.
  const strays = new Set(files.every(isStray) ? [] : files.filter(isStray));

  const students = new Map<string, Author & { files: SubmittedFile[] }>();
  for (const file of files.filter((each) => !strays.has(each))) {
    const top = topOf(file);
    const { name, id, rest, isLate } =
      claimByService(top) ??
      (isLoose(file) ? { name: top, rest: top } : claimByName(top, exportName));
    const key = JSON.stringify([name, id]);
    const notes = isLate ? ['Canvas marks it as late.'] : [];
    const student = students.get(key) ?? { name, id, folder: top, notes, files: [] };
    students.set(key, student);
    const path = (rest + file.path.slice(top.length)).replace(/^\//, '');
    if (path) student.files.push({ ...file, path });
  }
  return {
    students: [...students.values()].map((student) =>
      CANVAS.test(student.folder) ? withOwnNames(student) : student,
    ),
    strays: Array.from(strays, ({ path }) => path),
  };
}

/** Takes Canvas's numbers off, except where two files would then have one name. */
function withOwnNames(student: Student): Student {
  const ownName = ({ path }: SubmittedFile) => path.replace(UPLOAD_NUMBER, '');
  const names = student.files.map(ownName);
  const files = student.files.map((file, at) =>
    isFolder(file) || names.indexOf(names[at]) !== names.lastIndexOf(names[at])
      ? file
      : { ...file, path: names[at] },
  );
  return { ...student, files };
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
