import { randomInt } from 'node:crypto';
import { LIMITS } from '#domain/limits.js';

/** From the system's secure source. */
export const freshSeed = (): number => randomInt(LIMITS.seed + 1);
