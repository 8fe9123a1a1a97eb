/** Wrong usage or unusable input. Its message is shown as it is, without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** This machine is short of something, such as disk space or processes. It is never a forfeit. */
export class ResourceError extends InputError {
  override readonly name = 'ResourceError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result, or undefined if the work throws. */
export function ignoringErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
