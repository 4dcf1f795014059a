import { inWords } from '../../core/words';
import { isCommonVerb } from '../../define/phrases';
import { anyMark, youMark } from './marks';

// English grammar around the mark for "you", in a sentence that was written in the third person.

const irregular = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
]);
/** With the verbs of moves, those that can be told from a plural after "and". */
const resultVerb =
  /^(are|were|have|do|become|bust|collect|earn|fail|finish|gain|get|leave|lose|make|peg|reach|receive|score|tie|win)(n['’]t)?$/;

const clauseStart =
  '(?:^|[.,:;!?–—] |[(“"]|\\b(?:[Aa]fter|and|[Aa]s|[Bb]ecause|[Bb]efore|[Bb]ut|[Ii]f|[Nn]ow|[Oo]nly|or|[Ss]ince|[Ss]o|that|[Tt]hen|though|unless|until|[Ww]hen|where|which|[Ww]hile) )';
const adverbs = '(?: (?:again|alone|already|also|always|just|never|now|still|then|[a-z]+ly))*';
const verb = "[a-z]+(?:['’]t)?";

const list = /* @__PURE__ */ new RegExp(`(?<!, )(?:${anyMark}, )*${anyMark} and ${anyMark}`, 'g');
const clause = /* @__PURE__ */ new RegExp(
  `(?<=${clauseStart})${youMark}(${adverbs}) (${verb})([^.:;\ufdd0]*)`,
  'g',
);
const laterVerb = /* @__PURE__ */ new RegExp(`((?:,| and| but| then)${adverbs} )(${verb})`, 'g');

/** "plays" as "play". Any other word stays as it is. */
function withoutEnding(word: string): string {
  const [, stem = '', not = ''] = /^(.*?)(n['’]t)?$/.exec(word) ?? [];
  const plain = stem
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=ss|sh|ch|x|zz|^go|^(?:re|un)?do|^veto)es$|(?<=[^su])s$/, '');
  return (irregular.get(stem) ?? plain) + not;
}

/** The rest of a clause whose subject is you: "… and is all-in", "… from their hand". */
function agreeing(rest: string): string {
  return rest
    .replace(laterVerb, (whole, link: string, word: string) => {
      const plain = withoutEnding(word);
      return isCommonVerb(plain) || resultVerb.test(plain) ? link + plain : whole;
    })
    .replace(/\btheir\b/g, 'your')
    .replace(/\bthemsel(f|ves)\b/g, 'yourself');
}

/** "Ann and you" as "you and Ann". */
function youFirst(seats: string): string {
  const marks = seats.split(/, | and /);
  return marks.includes(youMark)
    ? inWords([youMark, ...marks.filter((mark) => mark !== youMark)])
    : seats;
}

export function inSecondPerson(sentence: string): string {
  return sentence
    .replace(list, youFirst)
    .replace(
      clause,
      (_, before: string, word: string, rest: string) =>
        youMark + agreeing(`${before} ${withoutEnding(word)}${rest}`),
    );
}
