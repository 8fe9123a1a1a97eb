export const ID = /^[a-z0-9][a-z0-9-]{0,63}$/;
export const ID_RULE = 'up to 64 lower-case letters, digits and hyphens, with no hyphen first';

/** The default id, for a text with no file name. */
export const UNNAMED = 'custom';

/** "games/Office Rules.csv" → "Office Rules" */
export function stemOf(file: string): string {
  return file.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/, '');
}

/** "games/Règles du bureau.csv" → "regles-du-bureau" */
export function idFromFileName(file: string): string {
  const letters = stemOf(file)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '');
  const words = letters.toLowerCase().match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 64) ?? UNNAMED;
}
