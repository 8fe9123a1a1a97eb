const MOST_UNDONE = 500;

/** A value with those that undo and redo lead to, the nearest last. */
export interface Undoable<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

export const undoable = <Value>(present: Value): Undoable<Value> => ({
  past: [],
  present,
  future: [],
});

/** An edit that changed nothing is no step to undo. */
export function after<Value>(steps: Undoable<Value>, next: Value): Undoable<Value> {
  if (next === steps.present) return steps;
  return { past: [...steps.past, steps.present].slice(-MOST_UNDONE), present: next, future: [] };
}

export function undone<Value>(steps: Undoable<Value>): Undoable<Value> {
  const { past, present, future } = steps;
  if (past.length === 0) return steps;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [...future, present] };
}

export const redone = <Value>(steps: Undoable<Value>): Undoable<Value> =>
  mirrored(undone(mirrored(steps)));

function mirrored<Value>({ past, present, future }: Undoable<Value>): Undoable<Value> {
  return { past: future, present, future: past };
}
