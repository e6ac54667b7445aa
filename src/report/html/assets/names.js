// Finds a student by the name as anyone types it: in any case and order, with or without accents.

/** Letters that are no plain letter with an accent to Unicode. */
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
/** How people spell these out on a keyboard that lacks them. */
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa", đ: "dj" };

const withLetters = (text, letters) => text.replace(/./gu, (letter) => letters[letter] ?? letter);

function plainWords(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{Mark}/gu, "");
  return withLetters(bare, PLAIN_LETTERS).match(/[\p{Letter}\p{Number}]+/gu) ?? [];
}

/** Gives a test of whether the plainWords() of a search fit `name`. */
function matcherFor(name) {
  const spellings = [name, withLetters(name.normalize().toLowerCase(), SPELT_OUT)].map(plainWords);
  const words = spellings.flat();
  // "minsu" finds Min-su, and "obrien" O'Brien.
  const runs = spellings.flatMap((parts) => parts.map((_, first) => parts.slice(first).join("")));
  return (typed) => typed.every((part) => words.some((word) => word.includes(part)) || runs.some((run) => run.startsWith(part)));
}
