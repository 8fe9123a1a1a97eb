// What the reports of both assignments say of the students.
import { heading, list, type Block } from '#report/model.js';
import type { Author } from '../model/submission.js';

export const hasIds = (authors: readonly Author[]) => authors.some(({ id }) => id !== undefined);

export const nameAndId = ({ name, id }: Author) =>
  id === undefined || id === name ? name : `${name} (${id})`;

export function notesOn(authors: readonly Author[]): (Block | false)[] {
  const notes = authors.flatMap(({ name, notes }) => notes.map((note) => `${name}: ${note}`));
  return notes.length > 0 ? [heading('Notes'), list(notes)] : [];
}
