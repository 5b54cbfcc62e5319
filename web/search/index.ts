/** The search dialog. */
import MiniSearch, { type Query } from "minisearch";
import { dialog, element } from "../dom";
import { url } from "../site";
import { TROUBLES } from "../words";
import { term, terms, words } from "./terms";

interface Section {
  url: string;
  page: string;
  title: string;
  text: string;
}

const MAX_RESULTS = 20;

class Index {
  private readonly engine = new MiniSearch<Section & { id: number }>({
    fields: ["title", "page", "text"],
    tokenize: words,
    processTerm: terms,
    searchOptions: { processTerm: term, boost: { title: 5, page: 2 }, prefix: (word) => word.length > 2 },
  });

  constructor(
    private readonly sections: Section[],
    private readonly synonyms: string[][],
  ) {
    this.engine.addAll(sections.map((section, id) => ({ ...section, id })));
  }

  find(typed: string): { section: Section; found: string[] }[] {
    const queries = this.phrasings(typed).map((phrase): Query => ({ combineWith: "AND", queries: [phrase] }));
    const exact = this.engine.search({ combineWith: "OR", queries });
    const results = exact.length ? exact : this.engine.search(typed, { fuzzy: (word) => word.length > 4 && 1 });
    return results
      .slice(0, MAX_RESULTS)
      .map(({ id, terms: found }) => ({ section: this.sections[id] as Section, found }));
  }

  /** The query, and the query with a glossary's variant replaced by the site's own term. */
  private phrasings(typed: string): string[] {
    const without = (text: string, other: string) => {
      const dropped = words(other).map(term);
      return words(text).filter((word) => term(word) && !dropped.includes(term(word)));
    };
    const swaps = this.synonyms.flatMap(([own = "", ...variants]) =>
      variants.flatMap((variant) => {
        // Only the words in which the two names differ, so that كارنوف alone finds كارنو.
        const foreign = without(variant, own).join(" ");
        const asked = foreign && !without(foreign, typed).length;
        return asked ? [...without(typed, foreign), ...without(own, variant)].join(" ") : [];
      }),
    );
    return [typed, ...new Set(swaps)];
  }
}

let index: Index | undefined;

export async function open(): Promise<void> {
  const field = element("input", {
    type: "search",
    "aria-label": "كلمات البحث",
    placeholder: "مثلًا: العودية",
    autofocus: true,
  });
  const summary = element("p", { role: "status", class: "kh-legend" });
  const list = element("ol", { class: "kh-results" });
  const shown = dialog("ابحث في الموقع", element("div", { class: "kh-field kh-wide" }, field), summary, list);
  const refresh = () => {
    if (!index) return;
    const results = index.find(field.value);
    list.replaceChildren(...results.map(({ section, found }) => result(section, found)));
    summary.textContent =
      field.value.trim() && (results.length ? `عدد النتائج: ${results.length}` : "لا نتائج. جرّب كلمة أخرى.");
  };
  field.addEventListener("input", refresh);
  field.addEventListener("keydown", (event) => event.key === "Enter" && list.querySelector("a")?.click());
  list.addEventListener("click", () => shown.close());
  try {
    if (!index) {
      const { sections, synonyms } = await (await fetch(url("search.json"))).json();
      index = new Index(sections, synonyms);
    }
    refresh();
  } catch {
    summary.textContent = TROUBLES.download;
  }
}

function result(section: Section, found: string[]): HTMLElement {
  const all = section.text.split(" ");
  const matches = (piece: string) => words(piece).some((word) => terms(word).some((each) => found.includes(each)));
  const start = Math.max(0, all.findIndex(matches) - 8);
  const excerpt = all
    .slice(start, start + 26)
    .flatMap((piece) => [matches(piece) ? element("mark", {}, piece) : piece, " "]);
  const title = section.title === section.page ? section.page : `${section.page}: ${section.title}`;
  const link = element("a", { href: url(section.url) }, title);
  return element("li", {}, link, element("p", {}, start > 0 && "… ", ...excerpt, start + 26 < all.length && "…"));
}
