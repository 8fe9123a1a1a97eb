import { expect, test } from 'vitest';
import { FeedbackStore } from '#features/feedback/store.js';
import { KEY, openApp, pasted } from '../../support/app.js';
import { throwdown } from '../../support/command.js';

const { down, left, right, enter, esc } = KEY;

test('answers and decisions reach the report', async () => {
  const app = openApp({ screen: 'feedback' });
  app.press(enter, 'T-1', enter, right, right, enter, 'Yes, qite?', left.repeat(4), 'u', enter);
  await app.press(pasted('two\r\nlines'), enter.repeat(4), 'b', enter).sees('Thank you');
  await app.press(down).sees('─ T-1 ─', 'Yes, quite?');
  await app.press(enter, 'Keep it', down.repeat(6), enter).sees('decisions are saved');

  const { stdout } = throwdown(['feedback']);
  expect(stdout).toMatch(/## 1\. T-1\n\n- Game: Rock, Paper, Scissors, Spock, Lizard/);
  expect(stdout).toMatch(
    /clear\? +\| Yes, quite\? +\| Keep it +\|[^]*\| two lines[^]*A to F\? +\| B /,
  );
});

test('what was typed is not dropped unasked, and nothing is saved unasked', async () => {
  const app = await openApp({ screen: 'feedback' })
    .press(enter, 'T-2', esc)
    .sees('Keep what you wrote?');
  await app.press(esc).sees('T-2');
  await app.press(esc, down, down, enter).sees('Fill in the form');
  expect(throwdown(['feedback']).stdout).toContain('No responses yet');
});

test('two copies that decide on the same answer keep both decisions', async () => {
  new FeedbackStore().add({ who: '', game: '', answers: Array(6).fill('') });
  const [first, second] = [openApp({ screen: 'feedback' }), openApp({ screen: 'feedback' })];
  await first.press(down, enter, 'Keep it', down.repeat(6), enter).sees('decisions are saved');
  await second.press(down, enter, 'Drop it', down.repeat(6), enter).sees();
  expect(throwdown(['feedback']).stdout).toContain('Keep it / Drop it');
  expect(second.screen).toContain('changed elsewhere');
});
