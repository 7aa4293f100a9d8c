/** Fits a name into its sentence: "à le Médecin" becomes "au Médecin", and "a Il Cairo" "al Cairo". */

/** Stands before a name until the sentence is whole. It is a private-use character, which no text has. */
const MARK = "\ue000";

/** A name that may begin with an article. */
export const joinable = (name: string): string => MARK + name;

/** A person's name, which stays as it was typed. */
export const verbatim = (name: string): string => MARK + MARK + name;

const ITALIAN_STEMS: Record<string, string> = { a: "a", da: "da", di: "de", in: "ne", su: "su" };
const ITALIAN_ENDINGS: Record<string, string> = { "il ": "l ", "lo ": "llo ", "la ": "lla ", "l’": "ll’" };

/** Each is tried on a preposition and the name after it. */
const JOINS: Record<string, (word: string, name: string) => string | false> = {
  fr(word, name) {
    const joined = { à: "au ", de: "du " }[word];
    if (joined && /^le /i.test(name)) return joined + name.slice(3);
    return word === "de" && /^\ue000?[aeiouéèêîôáú]/i.test(name) && `d’${name}`;
  },
  it(word, name) {
    const article = /^([Ii]l |l[oa] |l’)/.exec(name)?.[0].toLowerCase();
    if (article && word in ITALIAN_STEMS)
      return ITALIAN_STEMS[word] + ITALIAN_ENDINGS[article] + name.slice(article.length);
    return word === "a" && /^\ue000?a/i.test(name) && `ad ${name}`;
  },
};

export function joinNames(text: string, language: string): string {
  if (!text.includes(MARK)) return text;
  return text
    .replace(/(\p{L}+) \ue000(\ue000?[^\ue000]{1,3})/gu, (whole, word: string, name: string) => {
      const joined = JOINS[language]?.(word.toLowerCase(), name);
      if (!joined) return whole;
      return word === word.toLowerCase() ? joined : joined[0].toUpperCase() + joined.slice(1);
    })
    .replace(/(^|[.!?] )\ue000(\p{Ll})/gu, (_, before, letter) => before + letter.toUpperCase())
    .replaceAll(MARK, "");
}
