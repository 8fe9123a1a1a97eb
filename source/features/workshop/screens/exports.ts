// Saves a design as a file for other programs: a spreadsheet, or a poster.
import { analyse } from '#domain/gestures/solver/analysis.js';
import { joinLines } from '#report/write.js';
import { finishInTurns } from '#platform/event-loop.js';
import { saveFile } from '#ui/capture.js';
import { posterSvg, sheetCsv } from '#features/games/report/index.js';
import { resolvedGame } from './saving.js';
import type { Context } from './state.js';

export function saveSheet(context: Context): void {
  const game = resolvedGame(context);
  saveFile(context.shell, game.id, 'csv', joinLines(sheetCsv(game)));
}

export async function savePoster(context: Context): Promise<void> {
  const game = resolvedGame(context);
  const analysis = await finishInTurns(analyse(game));
  saveFile(context.shell, game.id, 'svg', joinLines(posterSvg(game, analysis)));
}
