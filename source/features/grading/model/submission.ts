/** Whose work it is. */
export interface Author {
  readonly name: string;
  /** As the export gives it, if it does. */
  readonly id?: string;
  /** Where the work is, as a path that the teacher would know. */
  readonly folder: string;
  /** What the teacher should know apart from the result, in sentences. */
  readonly notes: readonly string[];
}

export interface SubmittedFile {
  /** Within the submission, with "/" between folders. An empty folder's ends in "/". */
  readonly path: string;
  readonly size: number;
  readonly isExecutable?: boolean;
  /** Rejects with an InputError whose message can follow the file's name. */
  readonly read: () => Promise<Uint8Array>;
}

export interface Submission extends Author {
  /** For a submission of one file, that file's path. The others lie beside it. */
  readonly mainFile?: string;
  /** Its `folder` is a real one, in which a teacher's commands run. */
  readonly isInPlace?: boolean;
  /** Its zips are still closed. */
  readonly files: () => readonly SubmittedFile[];
}

/** For whoever follows the marking of a class, and may stop it. */
export interface Watching<Result> {
  readonly signal?: AbortSignal;
  readonly onResult?: (result: Result, index: number) => void;
}

export const authorOf = ({ name, id, folder, notes }: Author): Author => ({
  name,
  id,
  folder,
  notes,
});

export const isZip = (path: string) => /\.zip$/i.test(path);

export const isJava = (path: string) => /\.java$/i.test(path);

/** Canvas numbers a file that was handed in before, as in Game-1.java, and a browser as in Game (1).java. */
export const COPY_NUMBER = /(?:-| ?\()(\d+)\)?(?=\.\w+(?:\/|$))/;

export const copyOf = ({ path }: { readonly path: string }) =>
  Number(COPY_NUMBER.exec(path)?.[1] ?? 0);

export const isFolder = ({ path }: SubmittedFile) => path.endsWith('/');

/** What version control, package managers and file managers leave in a folder. */
export const isClutter = (path: string) =>
  /(^|\/)(\.git|node_modules|__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/.test(
    path,
  );

/** The folder that holds all of these files, with its "/", if they have nothing beside it. */
export function onlyFolderOf(files: readonly SubmittedFile[]): string | undefined {
  const folder = /^[^/]+\//.exec(files.at(0)?.path ?? '')?.[0];
  return folder && files.every(({ path }) => path.startsWith(folder)) ? folder : undefined;
}

/** The files in a folder, with their paths from there. */
export const filesUnder = (folder: string, files: readonly SubmittedFile[]): SubmittedFile[] =>
  files.flatMap((file) =>
    file.path.startsWith(folder) && file.path !== folder
      ? { ...file, path: file.path.slice(folder.length) }
      : [],
  );
