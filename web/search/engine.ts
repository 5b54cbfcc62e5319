/** Finds sections. A query that names a term of the glossary leads first to the section that teaches it. */
import MiniSearch, { type Query } from "minisearch";
import { term, terms, words } from "./terms";

export interface Section {
  url: string;
  page: string;
  title: string;
  text: string;
  /** What the section sets in bold, which is how it introduces a term. */
  bold: string;
}

/** A row of the glossary: the site's own name first, and the section that teaches it. */
export interface Entry {
  names: string[];
  url: string;
}

export interface Result {
  section: Section;
  found: string[];
}

const MAX_RESULTS = 20;
const MAX_LESSONS = 2;
const READING = { tokenize: words, processTerm: terms };
const oneSlip = (word: string) => word.length > 3 && 1;
const wordsOf = (text: string) => words(text).filter(term);

export class Engine {
  private readonly texts = new MiniSearch<Section & { id: number }>({
    ...READING,
    fields: ["title", "bold", "page", "text"],
    searchOptions: { processTerm: term, boost: { title: 5, bold: 3, page: 2 }, prefix: (word) => word.length > 2 },
  });
  private readonly names = new MiniSearch<{ id: number; name: string; entry: Entry }>({
    ...READING,
    fields: ["name"],
    storeFields: ["name", "entry"],
    searchOptions: { processTerm: term, combineWith: "AND" },
  });

  constructor(
    private readonly sections: Section[],
    private readonly glossary: Entry[],
  ) {
    this.texts.addAll(sections.map((section, id) => ({ ...section, id })));
    const names = glossary.flatMap((entry) => entry.names.map((name) => ({ name, entry })));
    this.names.addAll(names.map((name, id) => ({ ...name, id })));
  }

  find(typed: string): Result[] {
    const named = this.named(typed, false);
    const exact = this.matching([typed, ...this.rephrased(typed)]);
    const titled = exact.some(({ match }) => Object.values(match).flat().includes("title"));
    const lessons = named.length || titled ? named : this.named(typed, true);
    const own = lessons.map(({ names }) => names[0] ?? "");
    const others = [...exact, ...this.matching(own)];
    const hits = others.length ? others : this.texts.search(typed, { fuzzy: oneSlip });
    const results = [
      ...lessons.flatMap(({ url }, index) =>
        this.sections
          .filter((section) => section.url === url)
          .map((section) => ({ section, found: words(own[index] ?? "").flatMap(terms) })),
      ),
      ...hits.map(({ id, terms: found }) => ({ section: this.sections[id] as Section, found })),
    ];
    const first = (result: Result) => results.find(({ section }) => section === result.section) === result;
    return results.filter(first).slice(0, MAX_RESULTS);
  }

  private matching(phrases: string[]) {
    const queries = phrases.map((phrase): Query => ({ combineWith: "AND", queries: [phrase] }));
    return queries.length ? this.texts.search({ combineWith: "OR", queries }) : [];
  }

  /** The entries of which the query is at least half a name, the most nearly whole first. */
  private named(typed: string, slipped: boolean): Entry[] {
    const hits = this.names
      .search(typed, { fuzzy: slipped && oneSlip })
      .map(({ name, entry }) => ({ entry: entry as Entry, share: wordsOf(typed).length / wordsOf(name).length }))
      .filter(({ share }) => share >= 0.5)
      .sort((a, b) => b.share - a.share);
    return [...new Set(hits.map(({ entry }) => entry))].slice(0, MAX_LESSONS);
  }

  /** The query with another name for a term replaced by the site's own. */
  private rephrased(typed: string): string[] {
    const without = (text: string, other: string) => {
      const dropped = words(other).map(term);
      return wordsOf(text).filter((word) => !dropped.includes(term(word)));
    };
    const swaps = this.glossary.flatMap(({ names: [own = "", ...variants] }) =>
      variants.flatMap((variant) => {
        // Only the words in which the two names differ, so that كارنوف alone finds كارنو.
        const foreign = without(variant, own).join(" ");
        const asked = foreign && !without(foreign, typed).length;
        return asked ? [...without(typed, foreign), ...without(own, variant)].join(" ") : [];
      }),
    );
    return [...new Set(swaps)];
  }
}
