// What the challenge's opponents say. It follows from the score alone, so it gives no habit away.
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { challengerIn } from '../model/daily.js';

type Mood = 'ahead' | 'behind' | 'level' | 'nearWin' | 'nearLoss' | 'won' | 'lost';

const REMARKS: Partial<Record<string, Record<Mood, string>>> = {
  magpie: {
    ahead: 'Mine! Mine! That one is mine too!',
    behind: 'Give those back. I saw them first.',
    level: 'Half for you? I never share.',
    nearWin: 'One more for the nest.',
    nearLoss: 'Would you take a bottle top instead?',
    won: 'Finders keepers!',
    lost: 'Robbed! And by an amateur!',
  },
  hamster: {
    ahead: 'I shall keep these in my cheeks.',
    behind: 'Hard to play with a full mouth.',
    level: 'Neck and neck, if I had a neck.',
    nearWin: 'Room for just one more!',
    nearLoss: 'Squeak. Oh, squeak.',
    won: 'Done! Is it supper time?',
    lost: 'I shall be under the straw.',
  },
  parrot: {
    ahead: 'Hand over the loot, matey!',
    behind: 'We are taking on water!',
    level: 'Broadside for broadside!',
    nearWin: 'To the plank with you!',
    nearLoss: 'Man the lifeboats!',
    won: 'Yo ho ho! A cracker for the victor.',
    lost: 'Sunk, and with all hands.',
  },
  crab: {
    ahead: 'Feeling the pinch?',
    behind: 'There is sand in my eyes.',
    level: 'The pool is too small for us both.',
    nearWin: 'The tide is coming in for you.',
    nearLoss: 'Is that butter I can smell?',
    won: 'Now get off my rock.',
    lost: 'Cracked. Take the pool, then.',
  },
  fox: {
    ahead: 'Do not feel bad. It is only talent.',
    behind: 'All part of the plan, naturally.',
    level: 'I like to keep it close.',
    nearWin: 'Any last words, little hen?',
    nearLoss: 'Did you hear hounds just then?',
    won: 'Clever, am I not? You may say so.',
    lost: 'The grapes were sour anyway.',
  },
  sloth: {
    ahead: 'Oh... am I... winning?',
    behind: 'No... hurry...',
    level: 'This is... thrilling...',
    nearWin: 'Nearly... nap time...',
    nearLoss: 'I may... begin... to worry...',
    won: 'Hoo... ray...',
    lost: 'Well... played... good night...',
  },
  elephant: {
    ahead: 'Patience, little one.',
    behind: 'Well done. I mean that.',
    level: 'What a pleasant match this is.',
    nearWin: 'I shall tread gently.',
    nearLoss: 'You have me on my knees, all four.',
    won: 'Come again. The door is wide.',
    lost: 'I raise my trunk to you.',
  },
  learner: {
    ahead: 'You are an open book.',
    behind: 'The mists are thick today.',
    level: 'Something is coming through.',
    nearWin: 'I see an ending, very near.',
    nearLoss: 'Are you thinking at all?',
    won: 'Just as I foresaw.',
    lost: 'I did not see that coming.',
  },
  mystery: {
    ahead: 'Still in the dark?',
    behind: 'You are getting warm.',
    level: 'The plot thickens.',
    nearWin: 'The case is nearly closed.',
    nearLoss: 'Hands off the mask!',
    won: 'My secret is safe until you try again.',
    lost: 'Unmasked! Tomorrow I am somebody else.',
  },
};

/** It speaks for so many throws, and is then quiet for as many. */
const SPELL = 3;

export const hasCharacter = ({ players: [first] }: Setup): boolean =>
  first.kind === 'thinker' && first.id in REMARKS;

function moodOf({ setup: { game, length }, score }: MatchRecord): Mood | undefined {
  if (length.isOver(score)) return (['won', 'lost'] as const).at(length.winnerOf(score) ?? 2);
  const near = length.atMatchPoint(game, score);
  if (near.length > 0) return near.includes(0) ? 'nearWin' : 'nearLoss';
  if (Math.floor(score.throws / SPELL) % 2 === 0) return undefined;
  const [its, yours] = length.scores(score);
  return its === yours ? 'level' : its > yours ? 'ahead' : 'behind';
}

/** In quotation marks. Before the first throw it is a greeting. */
export function remarkOn(record: MatchRecord): string | undefined {
  const { setup, score } = record;
  if (!hasCharacter(setup)) return undefined;
  const mood = moodOf(record);
  const words =
    score.throws === 0 ? challengerIn(setup)?.greeting : mood && REMARKS[setup.computerId]?.[mood];
  return words && `"${words}"`;
}
