const WORD_JOINER = '\u2060';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/**
 * Someone's words, for a chat that reads Slack's markup. In a code span nothing is bold or struck out. Slack would
 * still act on `<!channel>`, and others on `@all` or an address, so those are escaped, or broken by an unseen mark.
 */
export function inChat(text: string): string {
  const harmless = text
    .replaceAll('`', 'ˋ')
    .replace(/[@#.:](?=\S)/g, `$&${WORD_JOINER}`)
    .replace(/[&<>]/g, (mark) => ENTITIES[mark]);
  return `\`${harmless}\``;
}
