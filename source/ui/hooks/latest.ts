import { useRef, useState } from 'react';

/**
 * State for quick keys. Each change runs at once, exactly once, on the newest value, so it may
 * have effects, and a burst of changes is drawn in one frame.
 */
export function useLatest<State>(
  initial: () => State,
): [State, (change: (now: State) => State) => void] {
  const [state, setState] = useState(initial);
  const latest = useRef(state);
  const update = (change: (now: State) => State) => {
    latest.current = change(latest.current);
    setState(latest.current);
  };
  return [state, update];
}
