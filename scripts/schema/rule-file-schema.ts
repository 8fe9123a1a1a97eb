import * as z from 'zod/mini';
import {
  ABOUT_FIELDS,
  GESTURE_FIELDS,
  MENU_FIELDS,
  NOTES,
  OUTCOME_FIELDS,
  phrase,
  text,
} from '#domain/keeper/fields.js';
import { PLAY_FIELDS, PONG_FIELDS } from '#domain/keeper/pong.js';
import { LIMITS } from '#domain/limits.js';

/** What an editor shows for each field. */
const HELP = {
  version: 'The version of the rule file format.',
  kind: 'Whether this is a gesture game or house rules for Party Pong.',
  id: "What commands call the game. The file's name unless given.",
  name: 'The name that people see.',
  description: 'A sentence or two for the menu.',
  menu: 'Where and how the game appears in the menu.',
  label: 'Shown instead of a long name.',
  group: 'The submenu to appear in.',
  order: 'Low numbers come first, and games without one last.',
  gestures: 'The gestures, in the order of the table. A bare name is enough.',
  key: 'The key that throws it, in a game of up to 9 gestures.',
  plural: 'Makes sentences agree: "My scissors beat".',
  verb: 'What it does in each of its wins that has no verb of its own.',
  emoji: 'Its picture.',
  points:
    'For a winner, what all its wins are worth, or a map from loser to points. The rest are 1.',
  beats: 'For each winner, a list of losers, or a map from loser to verb.',
  ties: 'For a gesture, a list of those it ties with, or a map from each to a verb.',
  matrix: 'A row and a column for each gesture: 1 where the row wins, -1 where it loses, else 0.',
  cycle: 'Each of an odd number of gestures beats the next (or previous) (n-1)/2.',
  unlisted: 'Makes a tie of every pair that has no outcome.',
  overshoot: 'A play that takes a team below 0 cups is not allowed (void), or wins.',
  plays: 'What can happen in a turn. Each play takes cups from exactly one side.',
  code: 'How the play is written in a game line.',
  opponentLoses: 'Cups that the other team loses.',
  throwerLoses: 'Cups that the throwing team loses.',
  says: 'What happened, in words.',
};

type Shape = Partial<Record<keyof typeof HELP, z.ZodMiniType>>;

function object(required: Shape, optional: Shape) {
  const described = (shape: Shape, wrap: (field: z.ZodMiniType) => z.ZodMiniType) =>
    Object.entries(shape).map(([name, field]) => [
      name,
      wrap(field).register(z.globalRegistry, { description: HELP[name as keyof Shape] }),
    ]);
  const notes = NOTES.map((name) => [name, z.optional(z.unknown())]);
  return z.strictObject(
    Object.fromEntries([
      ...notes,
      ...described(optional, z.optional),
      ...described(required, z.nonoptional),
    ]),
  );
}

const list = (item: z.ZodMiniType, least: number, most: number) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));

/** Our own format. The other shapes that throwdown reads are not for an editor to suggest. */
export function ruleFileSchema() {
  const about = { ...ABOUT_FIELDS, menu: object({}, MENU_FIELDS) };
  const name = text(LIMITS.nameLength);
  const perGesture = (item: z.ZodMiniType) => list(item, 2, LIMITS.gestures);
  const verbs = z.record(name, z.nullable(phrase));
  const points = z.int().check(z.minimum(1), z.maximum(LIMITS.points));
  const pairs = () => z.record(name, z.union([z.array(name), verbs]));

  const gestureGame = object(
    { gestures: perGesture(z.union([name, object({ name }, GESTURE_FIELDS)])) },
    {
      ...about,
      kind: z.literal('gestures'),
      beats: pairs(),
      ties: pairs(),
      points: z.record(name, z.union([points, z.record(name, points)])),
      matrix: perGesture(perGesture(z.literal([1, 0, -1]))),
      ...OUTCOME_FIELDS,
    },
  );

  const { code, ...effects } = PLAY_FIELDS;
  const pongGame = object(
    { plays: list(object({ code }, effects), 1, LIMITS.plays) },
    { ...about, kind: z.literal('pong'), ...PONG_FIELDS },
  );

  const schema = z.toJSONSchema(z.union([gestureGame, pongGame]), { target: 'draft-7' });
  return { title: 'A throwdown rule file', ...schema };
}
