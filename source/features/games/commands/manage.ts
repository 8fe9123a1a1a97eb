import { pathToFileURL } from 'node:url';
import { InputError } from '#domain/errors.js';
import { isAllTies } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { idFromFileName, stemOf } from '#domain/keeper/ids.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { RulesError } from '#domain/keeper/problems.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { folded, listed, printable, quoted } from '#domain/words.js';
import { asText } from '#report/text.js';
import { printLines, tell } from '#platform/output.js';
import { inPackage } from '#platform/package.js';
import { builtInKeeper } from '../built-in.js';
import { findGame, loadKeeper, readGame, type ReadingFlags } from '../find.js';
import { rulesReport } from '../report/rules.js';
import { removeRuleFile, saveGame, writeRuleFile } from '../store.js';

export interface Options extends ReadingFlags {
  readonly id?: string;
  readonly force?: boolean;
}

export type NewOptions = Options & { readonly like: string };

export async function newGame(id: string, { like, force = false }: NewOptions): Promise<void> {
  if (builtInKeeper().isBuiltIn(id)) {
    throw new InputError(
      `"${id}" is a built-in game. Choose another id, as in: throwdown rules new my-${id} --like ${id}`,
    );
  }
  const game = { ...(await findGame(like)), id, name: id, description: '', menu: {} };
  const $schema = pathToFileURL(inPackage('rules.schema.json')).href;
  const file = `${id}.json`;
  writeRuleFile(file, { $schema, ...toRuleFile(game) }, force);
  printLines([
    `Wrote ${file}. Edit it, and then:`,
    `  throwdown rules check ${file}`,
    `  throwdown rules add ${file}`,
  ]);
}

export async function checkFile(file: string, options: Options): Promise<void> {
  const game = await checkedGame(file, options, (problems) => printLines([problems]));
  if (game) printLines([...asText(rulesReport(game)), '', `${printable(file)} has no problems.`]);
}

/** The file's game, or nothing once its problems are reported and the exit status says so. */
async function checkedGame(
  file: string,
  options: Options,
  report: (problems: string) => void,
): Promise<Game | undefined> {
  try {
    return await readGame(file, options);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    process.exitCode = 1;
    report(error.message);
    return undefined;
  }
}

export async function addGame(
  file: string,
  { id, force = false, ...flags }: Options,
): Promise<void> {
  const read = await checkedGame(file, flags, (problems) =>
    tell(`${problems}\nNothing was added.`),
  );
  if (!read) return;
  const game = id === undefined ? read : withId(read, id, file);
  const path = saveGame(game, await loadKeeper(), { force });
  printLines([...asText(rulesReport(game)), '', `Added as ${printable(path)}.`, nextStep(game)]);
}

/** A game that was only named after its file, such as Sheet1.csv, is named after the id too. */
function withId(game: Game, id: string, file: string): Game {
  return { ...game, id, name: game.name === stemOf(file) ? id : game.name };
}

function nextStep(game: Game): string {
  if (game.kind === 'pong') return `Browse it with: throwdown pong --rules ${game.id}`;
  return isAllTies(game)
    ? `Solve it with: throwdown solve ${game.id}`
    : `Play it with: throwdown play ${game.id}`;
}

export async function removeGame(typed: string, { force }: Options): Promise<void> {
  const keeper = await loadKeeper();
  const id = folded(typed);
  const file = usersFile(keeper, id);
  if (file !== undefined) {
    removeRuleFile(file);
    printLines([`Removed ${printable(file)}.`]);
  } else if (keeper.isBuiltIn(id)) {
    throw new InputError(`"${id}" is a built-in game, which cannot be removed.`);
  } else if (!force) {
    const own = keeper.list().flatMap((game) => (keeper.isBuiltIn(game.id) ? [] : [game.id]));
    const choices = own.length > 0 ? `You have ${listed(own)}.` : 'You have added none.';
    throw new InputError(`You have no game ${quoted(typed)}. ${choices}`);
  }
}

/** A file that gives no game goes by its name, so that it can be removed too. */
function usersFile(keeper: GameKeeper, id: string): string | undefined {
  const working = keeper.isBuiltIn(id) ? undefined : keeper.fileOf(id);
  return (
    working ??
    keeper.broken().find(({ file, builtIn }) => !builtIn && idFromFileName(file) === id)?.file
  );
}
