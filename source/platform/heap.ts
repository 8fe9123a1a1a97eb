import { setFlagsFromString } from 'node:v8';

const FRUGAL = ['--semi-space-growth-factor=1', '--heap-growing-percent=20'];
const USUAL = ['--semi-space-growth-factor=2', '--heap-growing-percent=0'];

/**
 * Every frame leaves garbage, and V8 would let some 60 MB of it pile up to save a little time.
 * Returns the way back, which matters because compiled code is kept only under the usual settings.
 */
export function keepHeapSmall(): () => void {
  FRUGAL.forEach((flag) => setFlagsFromString(flag));
  return () => USUAL.forEach((flag) => setFlagsFromString(flag));
}
