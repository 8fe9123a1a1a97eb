import type { About } from '../../about.js';
import { LIMITS } from '../../limits.js';
import type { Play, PongGame } from '../../pong/game.js';
import { quoted } from '../../words.js';
import { givenTwice } from '../draft.js';
import type { Problems } from '../problems.js';
import { PLAY_FIELDS, PONG_FIELDS } from '../schema.js';
import { entriesOf, type Field, FieldSet, namesOf, valuesOf } from './fields.js';
import type { Node } from './json.js';

const PLAY = new FieldSet(namesOf(PLAY_FIELDS));
const EXAMPLE = '{ "code": "A", "opponentLoses": 1 }';

export function pongRules(
  fields: readonly Field[],
  problems: Problems,
): Omit<PongGame, keyof About> {
  const { overshoot = 'void' } = valuesOf(PONG_FIELDS, fields, problems);
  const list = fields.find(({ role }) => role === 'plays')?.value;
  const items = list?.type === 'array' ? list.items : [];
  if (items.length === 0) {
    problems.add(
      list?.line ?? 1,
      `A Pong game needs a list of plays, as in "plays": [${EXAMPLE}].`,
    );
  }
  const extra = items.at(LIMITS.plays);
  if (extra)
    problems.stop(extra.line, `There are too many plays: a game has at most ${LIMITS.plays}.`);

  const lines = new Map<string, number>();
  const plays = items.flatMap((item) => {
    const play = readPlay(item, problems);
    if (!play) return [];
    const first = lines.get(play.code);
    if (first === undefined) lines.set(play.code, item.line);
    else problems.add(item.line, `The code ${givenTwice(play.code, first)}`);
    return [play];
  });
  return { kind: 'pong', gestures: [], overshoot, plays };
}

function readPlay(node: Node, problems: Problems): Play | undefined {
  const fields = PLAY.sort(entriesOf(node, EXAMPLE, problems), problems);
  if (node.type !== 'object') return undefined;
  const values = valuesOf(PLAY_FIELDS, fields, problems);
  const { code, opponentLoses = 0, throwerLoses = 0, says } = values;
  const wasRefused = (role: keyof typeof values) =>
    problems.any && values[role] === undefined && fields.some((field) => field.role === role);

  const play = code === undefined ? 'This play' : `Play ${quoted(code)}`;
  if (code === undefined && !wasRefused('code')) {
    problems.add(node.line, `This play has no code. Give it one, as in ${EXAMPLE}.`);
  }
  if (opponentLoses > 0 && throwerLoses > 0) {
    problems.add(
      node.line,
      `${play} takes cups from both sides. Keep "opponentLoses" or "throwerLoses".`,
    );
  }
  if (
    opponentLoses + throwerLoses === 0 &&
    !wasRefused('opponentLoses') &&
    !wasRefused('throwerLoses')
  ) {
    problems.add(
      node.line,
      `${play} takes no cup, so a game might never end. Give it "opponentLoses" or "throwerLoses" of 1 or more.`,
    );
  }
  if (code === undefined) return undefined;
  return { code, opponentLoses, throwerLoses, ...(says !== undefined && { says }) };
}
