import { grouped } from '#domain/words.js';
import { heading, list, type ListItem } from '#report/model.js';

/** A section with the first few of `count` items. Without items it is left out. */
export function examples(
  title: string,
  items: readonly (string | ListItem)[],
  count: number | bigint = items.length,
) {
  const more = BigInt(count) - BigInt(items.length);
  const rest = more > 0n ? [`and ${grouped(more)} more`] : [];
  return items.length > 0 && [heading(title), list([...items, ...rest])];
}
