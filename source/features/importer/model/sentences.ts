// Rules in words. The gestures are found first, as the names that recur across
// sentences. A clause that sets two of them against each other is a rule, and the rest is prose.
import { nameKey } from '#domain/keeper/text.js';
import { treeOf } from '#domain/keeper/tree.js';
import { quoted } from '#domain/words.js';
import {
  clausesIn,
  COLON,
  cutAtRelation,
  cutPlainly,
  isKnown,
  lacksSubject,
  sentenceOf,
  type IsName,
  type Sentence,
  type Words,
} from './clauses.js';
import { MOST_NAMES, neighbours, type Direction, type ImportDraft } from './import-draft.js';
import { COMMENT, linesOf, LONGEST_PROSE, type Line } from './rows.js';
import { impliedOutcome, isDoubtful, looksLikeVerb, relationIn } from './vocabulary.js';

interface Clause {
  readonly line: number;
  readonly words: Words;
  readonly sentence?: Sentence;
  readonly points?: number;
  /** Lines that all hold sentences, with no prose or heading between them, are one passage. */
  readonly passage: number;
}
type ParsedClause = Clause & { readonly sentence: Sentence };

const NOTHING = /^(nothing|none|nobody|no one)$/i;
/** "The Rock" may be a name, but not "The rock" or "the Rock". */
const ARTICLE = /^(the|an?) |^(The|An?) (?=\p{Ll})/u;
const QUANTIFIER = /\b(everything|everyone|anything|all( the)? others)( else)?/i;
const EVERYTHING = new RegExp(`${QUANTIFIER.source}$`, 'i');
/** As in "What beats rock?", "Rock wins most often", or "rock beats the column" in a legend. */
const NOT_A_GESTURE =
  /\b(what|who|which|nothing|it|itself|that|you|most|more|less|\d+|rows?|columns?|means?)\b|=|\?|^\w{5,}ly$/i;

const isParsed = (clause: Clause): clause is ParsedClause => clause.sentence !== undefined;
const endsOf = ({ sentence }: ParsedClause) => [nameKey(sentence[0]), nameKey(sentence[2])];
const isNobody = (name: string, gestures: ReadonlySet<string>) =>
  NOTHING.test(name) && !gestures.has(nameKey(name));
const isVerb = (phrase: string) =>
  isKnown(phrase) || (looksLikeVerb(phrase) && !isDoubtful(phrase));

const mayBeWin = (phrase: string) => isKnown(phrase) || !isDoubtful(phrase);

/** Returns false, having read nothing, if these lines hold no rules. */
export function readSentences(
  lines: readonly Line[],
  draft: ImportDraft,
  direction: Direction = {},
): boolean {
  if (!startsWithRules(lines, draft)) return false;
  const clauses = parse(lines, draft.gestures.keys());
  const found = gesturesIn(clauses.filter(isParsed), draft.unlistedAreTies);
  const gestures = new Set([...draft.gestures.keys(), ...found.gestures]);
  if (gestures.size === 0) return false;
  const isListed = (clause: Clause) =>
    draft.gestures.size > 0 || found.passages.has(clause.passage);
  const rules = rulesAmong(clauses, gestures, isListed, draft);

  // One rule with prose after it is more likely a coincidence than a game of two.
  const isProse = ({ line, text }: Line) =>
    line > rules[0]?.line && !COMMENT.test(text) && !rules.some((rule) => rule.line === line);
  const isLone = rules.length < 2 && gestures.size < 3 && draft.gestures.size === 0;
  if (isLone && !draft.problems.any && lines.some(isProse)) return false;

  // Under the title "Loses to", "bear: hunter" runs the other way.
  const title = lines.findLast(({ line }) => line < rules[0]?.line)?.text ?? '';
  const likely = direction.likely ?? (impliedOutcome(title) === -1 ? -1 : 1);
  // Beside "B wing", "A wing" has no article.
  const haveArticles = rules.every(({ sentence }) => ARTICLE.test(sentence[0]));
  for (const { line, sentence, points } of rules) {
    const [subject, other] = [sentence[0], sentence[2]].map((name) => ({
      name: haveArticles && !draft.knows(name) ? name.replace(ARTICLE, '') : name,
      line,
    }));
    const way = /\p{L}/u.test(sentence[1]) ? direction : { ...direction, likely };
    const worth = points === undefined ? undefined : treeOf(points, line);
    if (isNobody(other.name, gestures)) draft.claim({ subject, other: subject });
    else draft.withPoints(worth, () => draft.say({ subject, other }, sentence[1], way));
  }
  // Far apart in prose, a few words may be linked by chance.
  const isScattered = (rules.at(-1)?.line ?? 0) - (rules.at(0)?.line ?? 0) > 5 * rules.length;
  if (isScattered && 2 * draft.plainClaims <= rules.length) draft.shape ??= 'ambiguous';
  return true;
}

/** The titles and footnotes of a table, or the prose far from it. A rule there is read with it. */
export function readNearbyText(lines: readonly Line[], draft: ImportDraft, areNear = true): void {
  const mentions = draft.isClosed ? [] : draft.claims.flatMap((it) => [it.subject, it.other]);
  const gestures = new Set([
    ...draft.gestures.keys(),
    ...mentions.map(({ name }) => nameKey(name)),
  ]);
  const mayBeRule = ({ text }: Line) =>
    areNear || QUANTIFIER.test(text) || [...gestures].some((it) => nameKey(text).includes(it));
  const plain = lines
    .filter(mayBeRule)
    .flatMap(({ line, text }) =>
      text.split('. ').map((it) => ({ line, text: it.replace(/[:|()]/g, ',') })),
    );
  const clauses = parse(plain, gestures).filter(
    ({ sentence }) => !sentence || (isVerb(sentence[1]) && !/[-=]>|→/.test(sentence[1])),
  );
  const isListed = ({ words, sentence }: Clause) =>
    areNear && (sentence !== undefined || EVERYTHING.test(words.join(' ')));
  for (const { line, sentence, points } of rulesAmong(clauses, gestures, isListed, draft, true)) {
    const [subject, other] = [sentence[0], sentence[2]].map((name) => ({ name, line }));
    if (isNobody(other.name, gestures)) continue;
    const stated = sentence[1] === '<' ? -1 : relationIn(sentence[1]);
    const assumed = isKnown(sentence[1]) ? undefined : `${quoted(sentence[1])} is a win`;
    if (!assumed) draft.plainClaims++;
    draft.claim({ subject, other, outcome: stated ?? 1 }, assumed, points);
  }
}

/** Judges a long text by a sample, so that prose or too many gestures need not be parsed in full. */
function startsWithRules(lines: readonly Line[], draft: ImportDraft): boolean {
  const text = lines.flatMap(({ text }) => (COMMENT.test(text) ? [] : text)).join('\n');
  if (text.length <= LONGEST_PROSE) return true;
  const sample = parse(linesOf(text.slice(0, LONGEST_PROSE / 10)), []);
  const said = sample.filter(isParsed);
  if (said.length < sample.length / 2) return false;
  const names = new Set(said.filter(({ sentence }) => isVerb(sentence[1])).flatMap(endsOf));
  if (names.size > MOST_NAMES) draft.stopAtGestureLimit(lines[0].line);
  return true;
}

function parse(lines: readonly Line[], known: Iterable<string>): Clause[] {
  const cut = lines.map(({ text }) => (COMMENT.test(text) ? [] : clausesIn(text)));
  const names = new Set([
    ...known,
    ...likelyNames(cut.map((clauses) => clauses.map(({ words }) => words))),
  ]);
  const isName: IsName = (text) => names.has(nameKey(text));

  const parsed = cut.map((clauses, at) => {
    let last: Sentence | undefined;
    // In "beats pike and otter for 2" the points are for both.
    for (let next = clauses.length - 1; next > 0; next--)
      if (isName(clauses[next].words.join(' '))) clauses[next - 1].points ??= clauses[next].points;
    return clauses.map(({ words, points }) => {
      const sentence = sentenceOf(words, isName, last);
      // "Rock Paper Scissors" has three words, but is not a sentence.
      const isTitle = sentence && !isKnown(sentence[1]) && isName(sentence[1].split(' ')[0]);
      last = isTitle ? undefined : sentence;
      return { line: lines[at].line, words, sentence: last, points };
    });
  });

  const belongs = ({ words, sentence }: Omit<Clause, 'passage'>) =>
    sentence ?? (looksLikeRule(words, isName) || EVERYTHING.test(words.join(' ')));
  const isBreak = parsed.map((clauses) => !clauses.some(belongs));
  // Where there is no prose, a line that starts with # is a comment, not a heading.
  const start = isBreak.indexOf(false);
  const hasProse = parsed.some((clauses, at) => at > start && isBreak[at] && clauses.length > 0);
  let passage = 0;
  return parsed.flatMap((clauses, at) => {
    if (isBreak[at] && (hasProse || at < start)) passage++;
    return clauses.map((clause) => ({ ...clause, passage }));
  });
}

/** Both ends of each unambiguous clause, and any word that starts one clause and ends another. */
function likelyNames(lines: readonly (readonly Words[])[]): string[] {
  const whole = lines.flatMap((clauses) =>
    clauses.filter((words, at) => at === 0 || !lacksSubject(words)),
  );
  const sides = whole.map(cutPlainly).flatMap((it) => (it ? [it[0], it[2]] : []));
  const long = whole.filter(({ length }) => length > 2 && length < 7);
  const firsts = new Set(long.map(([first]) => nameKey(first)));
  const lasts = lines.flat().map((words) => nameKey(words[words.length - 1]));
  return [...sides.map(nameKey), ...lasts.filter((word) => firsts.has(word))];
}

/**
 * In long prose any three words, such as "you", "work" and "license", may happen to be linked in
 * pairs. So a clause counts only if it has a verb, or is in a passage with other such clauses.
 */
function likelyRules(all: readonly ParsedClause[]): ParsedClause[] {
  const sizes = new Map<number, number>();
  const said = all.filter(({ sentence }) => mayBeWin(sentence[1]));
  const isShort = ({ sentence }: ParsedClause) => sentence[1].split(' ').length < 3;
  for (const { passage } of said.filter(isShort)) sizes.set(passage, (sizes.get(passage) ?? 0) + 1);
  const hasProse = all.some(({ passage }) => passage !== all[0].passage);
  return said.filter(
    ({ passage, sentence: [subject, phrase] }) =>
      !hasProse || isVerb(phrase) || /s$/i.test(subject) || (sizes.get(passage) ?? 0) > 2,
  );
}

/**
 * Finds the gestures in the graph whose edges are the clauses. In a game every edge is in a
 * triangle, and most gestures both win and lose. A name that only wins, as "Player" does in
 * "Player picks rock", counts only among the other rules.
 */
function gesturesIn(
  all: readonly ParsedClause[],
  hasTies: boolean,
): { gestures: string[]; passages: Set<number> } {
  const said = likelyRules(all);
  const met = neighbours(said.map(endsOf));
  const sides = said.filter((clause) => {
    const [fewer, more] = endsOf(clause)
      .map((name) => met.get(name) ?? new Set<string>())
      .sort((a, b) => a.size - b.size);
    for (const third of fewer) if (more.has(third)) return fewer !== more;
    return false;
  });
  const [subjects, others] = [0, 1].map((end) => new Set(sides.map((it) => endsOf(it)[end])));
  const isTwoWay = (name: string) => subjects.has(name) && others.has(name);
  const inner = sides.filter((clause) => endsOf(clause).every(isTwoWay));

  // With no triangle, a clause counts if it states who wins or shares a name with another.
  const isLikelyRule = (clause: ParsedClause) =>
    relationIn(clause.sentence[1]) !== undefined ||
    endsOf(clause).some((name) => (met.get(name)?.size ?? 0) > 1);
  const core = [inner, sides, all.filter(isLikelyRule)].find(({ length }) => length > 0) ?? [];
  const passages = new Set(core.map(({ passage }) => passage));
  // "Gestures: bear, ninja, hunter" is not a rule, unless the rules are written in that way too.
  const usesColons = core.some(({ sentence }) => sentence[1] === COLON);
  const listed = (sides.length > 0 ? sides : core).filter(
    ({ passage, sentence }) => passages.has(passage) && (usesColons || sentence[1] !== COLON),
  );
  // Where pairs may be left out, a rule need not be in any triangle.
  const isSure = ({ passage, words, sentence: [, phrase] }: ParsedClause) =>
    hasTies &&
    (passages.has(passage)
      ? phrase !== COLON && isVerb(phrase)
      : words.length === 3 && relationIn(phrase));
  const named = [...listed, ...all.filter(isSure)].flatMap(endsOf);
  const isGesture = (name: string) => !NOTHING.test(name) || isNothingAGesture(all);
  return { gestures: [...new Set(named)].filter(isGesture), passages };
}

/** "Nothing" is a gesture only if it is a subject, or if what beats it beats something else too. */
function isNothingAGesture(all: readonly ParsedClause[]): boolean {
  const sentences = all.map(({ sentence }) => sentence);
  const startOf = ([subject, phrase]: Sentence) => nameKey(`${subject} ${phrase}`);
  const starts = new Set(sentences.filter(([, , other]) => NOTHING.test(other)).map(startOf));
  return sentences.some(
    (it) => NOTHING.test(it[0]) || (!NOTHING.test(it[2]) && starts.has(startOf(it))),
  );
}

/** The clauses that are rules. One that seems to be a rule and cannot be read is reported. */
function rulesAmong(
  clauses: readonly Clause[],
  gestures: ReadonlySet<string>,
  isListed: (clause: Clause) => boolean,
  { problems, leftOut }: ImportDraft,
  isNearbyText = false,
): ParsedClause[] {
  const isGesture: IsName = (text) => gestures.has(nameKey(text));
  const couldBeGesture = (text: string) =>
    !NOT_A_GESTURE.test(text) && text.split(' ').length <= 3 && !text.split(' ').some(isGesture);
  const isRule = (clause: ParsedClause) => {
    const [subject, phrase, other] = clause.sentence;
    const isStated = relationIn(phrase) !== undefined;
    if (isGesture(subject) && isGesture(other))
      return isListed(clause) || (isVerb(phrase) && phrase !== COLON);
    if (isGesture(subject) && NOTHING.test(other)) return true;
    // An unknown name is a misspelling, or a gesture whose rules are incomplete.
    if (isGesture(subject))
      return couldBeGesture(other) && (isStated || (isListed(clause) && mayBeWin(phrase)));
    return (
      isGesture(other) &&
      couldBeGesture(subject) &&
      (isStated || (isListed(clause) && isVerb(phrase) && phrase !== COLON))
    );
  };

  const rules: ParsedClause[] = [];
  for (const clause of clauses) {
    const text = clause.words.join(' ').replace(` ${COLON}`, ':');
    const hasQuantifier =
      EVERYTHING.test(text) &&
      clause.words.slice(1, -1).some(isListed(clause) ? looksLikeVerb : isKnown);
    if (!hasQuantifier && isParsed(clause) && isRule(clause)) {
      rules.push(clause);
      continue;
    }
    const isHere = !isNearbyText && isListed(clause);
    const [subject, phrase, other] = clause.sentence ?? ['', '', ''];
    const isStray = !isNearbyText && relationIn(phrase) && [subject, other].every(couldBeGesture);
    if (hasQuantifier || (isHere && looksLikeRule(clause.words, isGesture))) {
      problems.add(
        clause.line,
        `It is not clear who beats whom in ${quoted(text)}. Write it like "bear beats ninja", or start the line with # to make it a comment.`,
      );
    } else if (isHere ? rules.at(-1)?.line === clause.line || isVerb(phrase) : isStray) {
      leftOut.push({ name: text, line: clause.line });
    }
  }
  return rules;
}

/** Whether a clause has a gesture at one end and a verb inside. */
function looksLikeRule(words: Words, isGesture: IsName): boolean {
  const hasVerb = words.slice(1, -1).some((word) => looksLikeVerb(word) && !isGesture(word));
  const hasEnd = isGesture(words[0]) || isGesture(words[words.length - 1]);
  return hasEnd && words.length < 7 && (hasVerb || /\w/.test(cutAtRelation(words)?.[1] ?? ''));
}
