// Reads the names and ids in a Gradescope export.
import { FAILSAFE_SCHEMA, load, mapTag, seqTag, strTag } from 'js-yaml';
import * as z from 'zod/mini';
import { InputError, messageOf } from '#domain/errors.js';
import { GRADESCOPE_METADATA, type Submitter } from './layouts.js';

/** Every value stays text, so that an id keeps its leading zeros, and Ruby's own tags are ignored. */
const SCHEMA = FAILSAFE_SCHEMA.withTags(
  [strTag, seqTag, mapTag].map((tag) => ({ ...tag, tagName: '!', matchByTagPrefix: true })),
);

const text = z.optional(z.string());
const Submitters = z.array(z.object({ ':name': text, ':sid': text, ':email': text }));
const Metadata = z.record(z.string(), z.object({ ':submitters': z.catch(Submitters, []) }));

/** By the name of each submission's folder. */
export function submittersIn(yaml: string): Map<string, Submitter[]> {
  let metadata;
  try {
    metadata = Metadata.parse(load(yaml, { schema: SCHEMA }));
  } catch (error) {
    const cause =
      error instanceof z.core.$ZodError
        ? 'it does not list submissions'
        : messageOf(error).split('\n')[0];
    throw new InputError(`${GRADESCOPE_METADATA}, which names the students, is damaged (${cause})`);
  }
  return new Map(
    Object.entries(metadata).map(([folder, submission]) => [
      folder,
      submission[':submitters'].map((each) => ({
        name: each[':name'] || each[':email'] || folder,
        id: each[':sid'] || each[':email'] || undefined,
      })),
    ]),
  );
}
