import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import { cycleRule, explainRules, powersOf } from '#domain/gestures/talker.js';
import { tone } from '../theme.js';
import { FILL, Row, Stack } from './layout.js';
import { Paragraph } from './text.js';

/** More than any window shows. The help has the rest. */
const MOST_RULES = 36;

export const rulesInFull = (game: GestureGame): string[] => [
  ...explainRules(game),
  'A tie is thrown again; a round ends when somebody wins.',
];

/** The Talker's explanation, each gesture after its key. */
export function Rules({ game, showsKeys = true }: { game: GestureGame; showsKeys?: boolean }) {
  const keys = showsKeys ? game.keys : [];
  const cycle = cycleRule(game);
  if (cycle) return <Paragraph>{cycle}</Paragraph>;
  // Among many rules, jokes would hide who beats whom. They are kept for the throws.
  const plain = game.gestures.length > 5 ? { ...game, verbs: game.verbs.map(() => []) } : game;
  return (
    <Stack>
      {game.gestures.slice(0, MOST_RULES).map((name, at) => (
        <Row key={name}>
          <Row width={keys.length > 0 ? 3 : 0}>
            <Text {...tone.selected}>{keys.at(at)}</Text>
          </Row>
          <Stack {...FILL}>
            <Paragraph>
              <Text bold>{name}</Text> {powersOf(plain, at)}.
            </Paragraph>
          </Stack>
        </Row>
      ))}
    </Stack>
  );
}
