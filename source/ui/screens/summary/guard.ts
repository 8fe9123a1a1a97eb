import { useEffect, useState } from 'react';
import type { GestureGame } from '../../../domain/gestures/game.js';
import type { Binding } from '../../input/key-table.js';

const PAUSE_MS = 700;
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

/** People are still hammering keys when the last round ends. Those keys must do nothing yet. */
export function useGuard(game: GestureGame, justEnded: boolean) {
  const [up, setUp] = useState(justEnded);
  const [blows, setBlows] = useState(0);
  useEffect(() => {
    if (!up) return;
    const pause = setTimeout(() => setUp(false), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [up, blows]);

  const binding: Binding = {
    keys: ['enter', ...(game.keys.length > 0 ? game.keys : LETTERS)],
    label: 'throws',
    about: 'Nothing, until you pause or press an arrow',
    quick: true,
  };
  return { up, binding, absorb: () => setBlows((count) => count + 1), drop: () => setUp(false) };
}
