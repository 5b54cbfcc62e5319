/** One spelling for the many ways in which an Arabic word is written. */

const LETTERS: Record<string, string> = { أ: "ا", إ: "ا", آ: "ا", ٱ: "ا", ة: "ه", ى: "ي", ؤ: "و", ئ: "ي" };

/** Broken plurals, which no rule of affixes can find. */
const SINGULARS: Record<string, string> = {
  ابراج: "برج",
  اجيال: "جيل",
  احرف: "حرف",
  اسيله: "سوال",
  اعمده: "عمود",
  اقراص: "قرص",
  امثله: "مثال",
  انماط: "نمط",
  اوراق: "ورقه",
  براهين: "برهان",
  تمارين: "تمرين",
  جداول: "جدول",
  جيران: "جار",
  حدود: "حد",
  حروف: "حرف",
  حلول: "حل",
  خرايط: "خريطه",
  خلايا: "خليه",
  دوال: "داله",
  سفن: "سفينه",
  صفوف: "صف",
  مجاميع: "مجموع",
  مدافع: "مدفع",
};

const COMMON = new Set(["في", "من", "الي", "علي", "عن", "او", "ان", "ما", "هو", "هي", "و", "the", "of"]);

export const words = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const fold = (word: string): string =>
  word
    .toLowerCase()
    .replace(/[\p{M}ـ]/gu, "")
    .replace(/[أإآٱةىؤئ]/g, (letter) => LETTERS[letter] as string)
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

function stem(folded: string): string {
  const bare = folded.replace(/^[وف]?(?:[بك]?ال|لل)(?=..)/, "");
  return (SINGULARS[bare] ?? bare).replace(/(?<=...)(?:تان|تين|ات|ان|ين|ون|ه|ا)$/, "");
}

/** What a typed word is looked up as. */
export function term(word: string): string | null {
  const folded = fold(word);
  return COMMON.has(folded) || !folded ? null : stem(folded);
}

/** What a word of the site is found by: also without a first letter that may be a particle. */
export function terms(word: string): string[] {
  const [whole, folded] = [term(word), fold(word)];
  if (!whole) return [];
  return /^[وفبل](?!ال|ل).../.test(folded) ? [whole, stem(folded.slice(1))] : [whole];
}
