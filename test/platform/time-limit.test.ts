import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TimeLimit } from '#platform/time-limit.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function limitOf(milliseconds, clock) {
  const onTimeUp = vi.fn();
  const limit = new TimeLimit(onTimeUp);
  limit.set(milliseconds, clock);
  return { limit, onTimeUp };
}

/** Moves the time on until the limit is reached, and returns how long that took. */
function timeLeft(onTimeUp) {
  let left = 0;
  for (; onTimeUp.mock.calls.length === 0 && left < 5000; left++) vi.advanceTimersByTime(1);
  return left;
}

test('a new limit has all of its time and no more, wherever between ticks it begins', () => {
  const { limit, onTimeUp } = limitOf(1000);
  vi.advanceTimersByTime(930);
  expect(limit.clear()).toBe(930);
  limit.set(1000);
  expect(timeLeft(onTimeUp)).toBeCloseTo(1000, -1);
});

test('a short limit does not wait for the tick of a long one', () => {
  const { limit, onTimeUp } = limitOf(10_000);
  limit.set(10);
  expect(timeLeft(onTimeUp)).toBeCloseTo(10, -1);
});

test('a limit that follows a pause is counted', () => {
  const { limit, onTimeUp } = limitOf(1000);
  limit.clear();
  vi.advanceTimersByTime(3000);
  expect(onTimeUp).not.toHaveBeenCalled();
  limit.set(1000);
  expect(timeLeft(onTimeUp)).toBeCloseTo(1000, -1);
});

test('a suspension of an hour uses a tenth of a second', () => {
  let suspended = 0;
  const { onTimeUp } = limitOf(1000, () => performance.now() + suspended);
  vi.advanceTimersByTime(49);
  suspended = 3_600_000;
  expect(timeLeft(onTimeUp)).toBeCloseTo(900, -1);
});

test('the timer of one throw serves the next', () => {
  const { limit } = limitOf(1000);
  vi.advanceTimersByTime(30);
  limit.clear();
  limit.set(1000);
  const since = performance.now();
  vi.advanceTimersToNextTimer();
  expect(performance.now() - since).toBe(20);
});
