// The contests whose Python bots run unchanged.

export const CONTESTS = {
  kaggle: { name: 'Kaggle', bot: 'a Kaggle agent' },
  freecodecamp: { name: 'freeCodeCamp', bot: 'a freeCodeCamp player' },
  rpscontest: { name: 'rpscontest', bot: 'an rpscontest script' },
} as const;

/** How a contest's runner calls a bot. */
export type Convention = keyof typeof CONTESTS;

const CONVENTIONS = Object.keys(CONTESTS) as Convention[];

/** A bot's file, and what the user has said of it. */
export interface BotFile {
  readonly path: string;
  readonly convention?: Convention;
  /** The function to call, in place of the one that its contest would. */
  readonly entry?: string;
}

/** Reads [CONVENTION:]REST. */
export function splitConvention(typed: string): { convention?: Convention; rest: string } {
  const convention = CONVENTIONS.find((id) => typed.toLowerCase().startsWith(`${id}:`));
  return { convention, rest: convention ? typed.slice(convention.length + 1) : typed };
}

/** Reads [CONVENTION:]PATH[:FUNCTION]. A path that `exists` is taken whole, colons and all. */
export function parseBotFile(typed: string, exists: (path: string) => boolean): BotFile {
  if (exists(typed)) return { path: typed };
  const { convention, rest } = splitConvention(typed);
  const picked = exists(rest) ? null : /^(.{2,}):([\p{L}_][\p{L}\w]*)$/u.exec(rest);
  return { convention, path: picked?.[1] ?? rest, entry: picked?.[2] };
}

export const withEntry = (name: string, entry: string | undefined): string =>
  entry === undefined ? name : `${name}:${entry}`;
