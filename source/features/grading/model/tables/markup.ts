// The text of a web page or an SVG picture. Canvas and Moodle export typed answers as HTML.
import { Parser } from 'htmlparser2';

const IS_MARKUP = /&nbsp;|<br ?\/?>|<\/(div|p|pre|svg|td)>/i;
const ENDS_LINE = /^(br|div|h\d|li|p|pre|table|title|tr)$/;
const HIDDEN = /^(script|style)$/;

export function textOfMarkup(markup: string): string | undefined {
  if (!IS_MARKUP.test(markup)) return undefined;
  let text = '';
  let isHidden = false;
  let baseline: string | undefined;
  const parser = new Parser({
    onopentag(name, { y }) {
      isHidden = HIDDEN.test(name);
      // In a picture, the texts at one height make a line.
      if (name === 'text') text += y === baseline ? ' ' : '\n';
      if (name === 'text') baseline = y;
    },
    ontext(piece) {
      const isBetweenTags = piece.trim() === '' && piece.includes('\n');
      if (!isHidden && !isBetweenTags) text += piece;
    },
    onclosetag(name) {
      isHidden = false;
      if (ENDS_LINE.test(name)) text += '\n';
      else if (name === 'td' || name === 'th') text += '|';
    },
  });
  parser.end(markup);
  return text;
}
