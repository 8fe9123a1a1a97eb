import { writeScore } from '#domain/pong/notation.js';
import { counted } from '#domain/words.js';
import { localTime } from '#report/time.js';
import type { Waiting } from '#platform/autosave.js';
import type { MenuItem } from '#ui/parts/menu.js';
import type { Scoresheet } from '../model/scoresheet.js';
import { titleOf } from '../report/title.js';

export function savedScoreItem({
  id,
  changed,
  names,
  score,
}: Waiting<Scoresheet>): MenuItem<never> {
  return {
    label: score.winner ? 'The last score' : 'Resume Pong score',
    aside: writeScore(score.position),
    title: 'A game at the table',
    texts: [
      `${titleOf(score)}, last turn at ${localTime(changed)}.`,
      `${names[0]} ${writeScore(score.position)} ${names[1]}, after ${counted(score.turns.length, 'turn')}.`,
      score.line,
    ],
    choose: ({ shell }) => shell.open({ screen: 'score', saved: id }),
  };
}
