// What the files that we keep for the user have in common: a version, and a shape to check.
import * as z from 'zod/mini';
import { ignoringErrors, InputError } from './errors.js';
import { printable } from './words.js';

/** A file that was left alone. */
export interface Unreadable {
  readonly id: string;
  readonly file: string;
  /** A clause: "it is empty". */
  readonly reason: string;
}

export function cannotOpen({ file, reason }: Unreadable): string {
  return printable(`Cannot open ${file}: ${reason}.`);
}

export const Time = z.iso.datetime({ offset: true });

export const wholeNumber = (least: number, most: number) =>
  z.int().check(z.gte(least), z.lte(most));

const Versioned = z.object({ version: z.int().check(z.gte(1)) });

export const jsonLine = (value: object): string => `${JSON.stringify(value)}\n`;

export const jsonIn = (text: string): unknown => ignoringErrors((): unknown => JSON.parse(text));

export const damagedAt = (field: string) =>
  new InputError(`it is damaged ("${field}" is missing or wrong)`);

/** Throws an InputError, whose message is a clause, unless the text has a version that we know. */
export function readVersioned<Shape>(
  text: string,
  newest: number,
  shape: z.ZodMiniType<Shape>,
): Shape {
  const value = jsonIn(text);
  const version = Versioned.safeParse(value).data?.version;
  if (version === undefined) throw new InputError('it is damaged, or throwdown did not write it');
  if (version > newest) {
    throw new InputError(`a newer version of throwdown wrote it (format ${version})`);
  }
  const { data, error } = shape.safeParse(value);
  if (!error) return data;
  throw damagedAt(error.issues[0].path.join('.'));
}
