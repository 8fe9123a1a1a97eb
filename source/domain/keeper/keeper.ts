import { InputError } from '../errors.js';
import { didYouMean, folded, listed, printable, quoted } from '../words.js';
import type { Game } from './game.js';
import { idFromFileName } from './ids.js';
import { RulesError } from './problems.js';

/** A rule file that has not been read yet. */
export interface RuleSource {
  /** Its name or path, as messages should show it. */
  readonly file: string;
  readonly builtIn: boolean;
  /** For a built-in game that is newer than some users' files: theirs keeps the id. */
  readonly isOverridable?: boolean;
  /** Throws an InputError when the file gives no game. */
  load(): Game;
}

export interface BrokenFile {
  readonly file: string;
  readonly builtIn: boolean;
  /** One line. */
  readonly reason: string;
}

interface LoadedGame {
  readonly source: RuleSource;
  readonly game: Game;
}

/** The registry of games. It reads a file only when it must, and then only once. */
export class GameKeeper {
  private readonly results = new Map<RuleSource, LoadedGame | BrokenFile>();
  private indexed?: { entries: Map<string, LoadedGame>; broken: BrokenFile[] };

  constructor(private sources: readonly RuleSource[]) {}

  /** Adds a file that was just written, replacing any earlier version. */
  add(source: RuleSource): void {
    this.forget(source.file);
    this.sources = [...this.sources, source];
  }

  /** Removes a file that was just deleted. */
  forget(file: string): void {
    this.sources = this.sources.filter((source) => source.file !== file);
    this.indexed = undefined;
  }

  /** The game with this id, in any letter case. */
  get(id: string): Game {
    const entry = this.find(id);
    if (entry) return entry.game;

    const broken = this.broken().find(({ file }) => idFromFileName(file) === folded(id));
    if (broken) throw new InputError(`${printable(broken.file)} is not usable: ${broken.reason}`);

    const ids = this.list().map((game) => game.id);
    throw new InputError(
      `There is no game ${quoted(id)}${didYouMean(id, ids)} The games are ${listed(ids)}.`,
    );
  }

  /** Every usable game, in the order of the menu. */
  list(): Game[] {
    return [...this.index().entries.values()].map(({ game }) => game).sort(inMenuOrder);
  }

  /** Every file that gave no game, and why. */
  broken(): readonly BrokenFile[] {
    return this.index().broken;
  }

  isBuiltIn(id: string): boolean {
    return this.find(id)?.source.builtIn ?? false;
  }

  /** The file that a game came from. */
  fileOf(id: string): string | undefined {
    return this.find(id)?.source.file;
  }

  private find(typed: string): LoadedGame | undefined {
    const id = folded(typed);
    // Nothing outranks a built-in file that is named after its game, so the others need not be read.
    const named = this.sources.find(
      ({ builtIn, isOverridable, file }) =>
        builtIn && !isOverridable && idFromFileName(file) === id,
    );
    const result = named && this.read(named);
    if (result && 'game' in result && result.game.id === id) return result;
    return this.index().entries.get(id);
  }

  private index() {
    if (this.indexed) return this.indexed;
    const results = this.sources.map((source) => this.read(source));
    const broken = results.filter((result) => 'reason' in result);
    const entries = new Map<string, LoadedGame>();
    for (const entry of results.filter((result) => 'game' in result).sort(byClaimToId)) {
      const holder = entries.get(entry.game.id);
      const { file, builtIn, isOverridable } = entry.source;
      if (!holder) entries.set(entry.game.id, entry);
      else if (!isOverridable) broken.push({ file, builtIn, reason: clashWith(holder) });
    }
    return (this.indexed = { entries, broken });
  }

  private read(source: RuleSource): LoadedGame | BrokenFile {
    const result = this.results.get(source) ?? readSource(source);
    this.results.set(source, result);
    return result;
  }
}

function readSource(source: RuleSource): LoadedGame | BrokenFile {
  const { file, builtIn } = source;
  try {
    return { source, game: source.load() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, builtIn, reason: error instanceof RulesError ? error.summary : error.message };
  }
}

/** An id goes to a built-in game first, and then to the file that is named after it. */
function byClaimToId(a: LoadedGame, b: LoadedGame): number {
  const claim = ({ source, game }: LoadedGame) =>
    (source.isOverridable ? -2 : source.builtIn ? 2 : 0) +
    (idFromFileName(source.file) === game.id ? 1 : 0);
  return claim(b) - claim(a);
}

function clashWith({ source, game }: LoadedGame): string {
  const holder = source.builtIn ? 'a built-in game' : printable(source.file);
  return `Its id "${game.id}" belongs to ${holder}. Give it another "id".`;
}

function inMenuOrder(a: Game, b: Game): number {
  const place = (game: Game) => game.menu.order ?? Number.MAX_VALUE;
  return place(a) - place(b) || (a.id < b.id ? -1 : 1);
}
