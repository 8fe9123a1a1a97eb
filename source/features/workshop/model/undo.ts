const MAX_UNDO_STEPS = 500;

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
export function withEdit<Value>(versions: Undoable<Value>, next: Value): Undoable<Value> {
  if (next === versions.present) return versions;
  return {
    past: [...versions.past, versions.present].slice(-MAX_UNDO_STEPS),
    present: next,
    future: [],
  };
}

export function undone<Value>(versions: Undoable<Value>): Undoable<Value> {
  const { past, present, future } = versions;
  if (past.length === 0) return versions;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [...future, present] };
}

export const redone = <Value>(versions: Undoable<Value>): Undoable<Value> =>
  mirrored(undone(mirrored(versions)));

function mirrored<Value>({ past, present, future }: Undoable<Value>): Undoable<Value> {
  return { past: future, present, future: past };
}
