/** Text as it must stand in XML. Characters that XML cannot hold become U+FFFD. */
export function escapeXml(content: string): string {
  return content
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd');
}
