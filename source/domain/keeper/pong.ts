// Party Pong's house rules in our own format: read strictly, and written.
import * as z from 'zod/mini';
import type { About } from '../about.js';
import { LIMITS } from '../limits.js';
import type { Play, PongGame } from '../pong/game.js';
import { problemWithShots } from '../pong/shots.js';
import { quoted } from '../words.js';
import { expectObject, Fields, matching, phrase } from './fields.js';
import { givenTwice, type Problems } from './problems.js';
import type { Node } from './tree.js';

const cups = z.int('a whole number of cups').check(z.minimum(0, '0 or more cups'));

const SHOTS = 'a list of shots, as in ["A", "bonus"], named with letters, digits and spaces';
const shots = z.array(matching(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _+-]{0,39}$/u, SHOTS), SHOTS);

export const PONG_FIELDS = { overshoot: z.enum(['void', 'win'], '"void" or "win"') };

export const PLAY_FIELDS = {
  code: matching(/^[A-Za-z0-9+]{1,8}$/, '1 to 8 of A-Z, a-z, 0-9 and +'),
  opponentLoses: cups,
  throwerLoses: cups,
  says: phrase,
  made: shots,
  missed: shots,
};

/** What a Pong file may hold besides the fields that every game has. */
export const PONG_NAMES = [...Object.keys(PONG_FIELDS), 'plays'];

const EXAMPLE = '{ "code": "A", "opponentLoses": 1 }';

export function readPong(fields: Fields, problems: Problems): Omit<PongGame, keyof About> {
  const { overshoot = 'void' } = fields.values(PONG_FIELDS);
  const list = fields.get('plays');
  const items = list?.type === 'array' ? list.items : [];
  if (items.length === 0) {
    problems.add(
      list?.line ?? 1,
      `A Pong game needs a list of plays, as in "plays": [${EXAMPLE}].`,
    );
  }
  const extra = items.at(LIMITS.plays);
  if (extra)
    problems.stop(
      extra.line,
      `There are too many plays: a game has at most ${LIMITS.plays}.`,
      'limit',
    );

  const lines = new Map<string, number>();
  const plays = items.flatMap((item) => {
    const play = readPlay(item, problems);
    if (!play) return [];
    const first = lines.get(play.code);
    if (first === undefined) lines.set(play.code, item.line);
    else problems.add(item.line, `The code ${givenTwice(play.code, first)}`);
    return [play];
  });
  const problem = problems.any ? undefined : problemWithShots(plays);
  if (problem) problems.add(list?.line ?? 1, problem);
  return { kind: 'pong', gestures: [], overshoot, plays };
}

function readPlay(node: Node, problems: Problems): Play | undefined {
  const fields = new Fields(
    expectObject(node, EXAMPLE, problems),
    Object.keys(PLAY_FIELDS),
    problems,
  );
  if (node.type !== 'object') return undefined;
  const values = fields.values(PLAY_FIELDS);
  const { code, opponentLoses = 0, throwerLoses = 0, ...optional } = values;
  const wasRefused = (name: keyof typeof values) => !(name in values) && fields.get(name);

  const play = code === undefined ? 'This play' : `Play ${quoted(code)}`;
  if (!fields.get('code')) {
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
  return { code, opponentLoses, throwerLoses, ...optional };
}

export function writePong({ overshoot, plays }: PongGame) {
  return {
    overshoot,
    plays: plays.map(({ code, opponentLoses, throwerLoses, ...optional }) => ({
      code,
      ...(opponentLoses > 0 ? { opponentLoses } : { throwerLoses }),
      ...optional,
    })),
  };
}
