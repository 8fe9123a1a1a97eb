// A file whose every problem is about a pair still makes a design, with those pairs marked.
import { InputError } from '#domain/errors.js';
import { checkDraft } from '#domain/keeper/check-draft.js';
import { Problems, RulesError, type Problem } from '#domain/keeper/problems.js';
import { finishGame } from '#domain/keeper/read-rules.js';
import { nameKey } from '#domain/keeper/text.js';
import {
  attempt,
  entriesAtTop,
  languageOf,
  literalsIn,
  looksLikeJson,
  parseJson,
  partsOfCode,
  partsOfText,
  readDocument,
  type Assumption,
  type Part,
  type Reading,
} from '#features/importer/model/index.js';
import { checked } from './checked.js';
import type { Design, Mark, Pair } from './design.js';

export interface Mendable {
  readonly design: Design;
  readonly assumption?: Assumption;
}

/** What can be made of a text that the importer refused with this error, if anything. */
export function mendable(text: string, refusal: RulesError, file: string): Mendable | undefined {
  if (!refusal.problems.every(({ pair }) => pair)) return undefined;
  for (const part of partsOf(text.replace(/\r\n?/g, '\n'), file)) {
    const { reading, result } = attempt(part, new Problems(file));
    // The reading that has the very same problems is the one that the importer chose.
    if (!(result instanceof RulesError) || result.message !== refusal.message) continue;
    try {
      return { design: designFrom(reading, refusal.problems), assumption: reading.assumption };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

function partsOf(text: string, file: string): Part[] {
  const language = languageOf(text, file);
  const asJson: Part = (reading) =>
    readDocument(entriesAtTop(parseJson(text, reading.problems)), reading);
  return [
    ...(looksLikeJson(text) ? [asJson] : partsOfText(text)),
    ...(language ? partsOfCode(literalsIn(text, language)) : []),
  ];
}

function designFrom(reading: Reading, problems: readonly Problem[]): Design {
  const rules = checkDraft(reading);
  const { id, name, description, menu } = finishGame(
    reading.about,
    rules,
    new Problems(reading.problems.file),
  );
  const game = checked({ id, name, description, menu, ...rules });
  const indexes = new Map(game.gestures.map((gesture, at) => [nameKey(gesture), at]));
  const pairOf = (names: readonly string[]) => names.map((one) => indexes.get(nameKey(one)) ?? -1);
  const keyOf = (names: readonly string[]) => pairOf(names).sort().join();

  const faults = new Map(problems.map(({ pair = [], message }) => [keyOf(pair), message]));
  const said = new Set(
    reading.claims.map(({ subject, other }) => keyOf([subject.name, other.name])),
  );
  const isAllSaid = reading.cycle !== undefined || reading.unlistedAreTies;
  const marks: Mark[] = [];
  for (const [a, first] of game.gestures.entries()) {
    for (const [b, second] of game.gestures.entries()) {
      if (b <= a) continue;
      const [pair, key]: [Pair, string] = [[a, b], keyOf([first, second])];
      // A problem ends by saying how to mend the file, which is not how it is mended here.
      const problem =
        isAllSaid || said.has(key)
          ? faults.get(key)?.replace(/\. [^.]*\.$/, '.')
          : `The file gives no outcome for ${first} against ${second}.`;
      if (problem !== undefined) marks.push({ pair, problem });
      faults.delete(key);
    }
  }
  if (faults.size > 0) throw new InputError('A problem has no cell of its own.');
  return { game, marks };
}
