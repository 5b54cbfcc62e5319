/** Keeps the record that `teaching.training` chooses its next question by, and lists it. */
import { button, closest, download, element } from "../../dom";
import type { Mount } from "../../example/surface";
import { type Attempt, count, LEVELS, merge, read, type Skill, skillsOf, written } from "../../progress/record";
import { change, recall } from "../../progress/store";

const MAX_FILE = 1_000_000;
const WORDS = {
  levels: ["لم تُجتز بعد", "اجتزت السهل", "اجتزت المتوسط", "أتقنتها"],
  untried: "لم تبدأ",
  missed: "للمراجعة",
  kept: "يُحفظ تقدّمك على هذا الجهاز وحده. لتنقله إلى جهاز آخر احفظه في ملف، ثم افتح الملف هناك.",
  save: "احفظ تقدّمي في ملف",
  open: "افتح ملف تقدّم",
  merged: "أضفنا ما في الملف إلى تقدّمك.",
  foreign: "هذا ليس ملف تقدّم سليمًا. اختر الملف الذي حفظته بزرّ «احفظ تقدّمي في ملف». لم يتغيّر تقدّمك.",
  newer: "حُفظ هذا الملف من إصدار أحدث من الموقع. أعد تحميل الصفحة، ثم افتحه. لم يتغيّر تقدّمك.",
};

const thrown = (sides: number) => 1 + Math.floor(Math.random() * sides);

function standing(skill?: Skill): Node[] {
  const passed = skill?.passed ?? 0;
  const dots = "●".repeat(passed) + "○".repeat(LEVELS - passed);
  const label = skill ? WORDS.levels[passed] : WORDS.untried;
  return [
    element("small", {}, skill?.missed && WORDS.missed),
    element("b", { role: "img", "aria-label": label }, dots),
  ];
}

export const mount: Mount = (holder, host) => {
  const view = holder.closest(".kh-view") as HTMLElement;
  const subject = holder.dataset.subject as string;
  const skills = () => skillsOf(recall(), subject);
  /** Whether this reader saw the question unanswered. One that a link brings answered is somebody else's work. */
  let witnessed = "";

  function attempt(): Attempt {
    const { kind = "", level, outcome = "" } = view.querySelector<HTMLElement>("[data-outcome]")?.dataset ?? {};
    return { subject, kind, level: Number(level), seed: Number(host.state.seed ?? 0), outcome };
  }

  function list(): void {
    const known = new Map(skills());
    for (const choice of holder.querySelectorAll<HTMLElement>("li [data-skill]"))
      choice.nextElementSibling?.replaceChildren(...standing(known.get(choice.dataset.skill as string)));
  }

  function update(): void {
    if (!holder.isConnected) return;
    const now = attempt();
    const question = `${now.kind} ${now.level} ${now.seed}`;
    if (now.outcome === "open") witnessed = question;
    else if (witnessed === question) change((progress) => count(progress, now));
    list();
  }

  function ask(kind = ""): Promise<boolean> {
    const record = skills().map(([name, { passed, missed, turn }]) => [name, passed, missed, turn]);
    if (record.length || kind) return host.send({ do: "next", seed: thrown(2 ** 31), record, kind });
    return host.send({ do: "next", seed: thrown(Number(holder.dataset.openings)) });
  }

  let asking = false;
  holder.addEventListener("click", async (event) => {
    const kind = closest(event, "[data-skill]")?.dataset.skill;
    if (kind === undefined || asking) return;
    asking = true;
    // An answer that is still waiting for Python must be counted before the record is sent.
    await host.send({ do: "set" });
    if (attempt().outcome === "open") change((progress) => count(progress, attempt()));
    await ask(kind);
    asking = false;
    if (view.getBoundingClientRect().top < 0) view.closest("khutwa-example")?.scrollIntoView();
  });

  const file = element("input", { type: "file", accept: ".json,application/json" });
  const said = element("p", { role: "status" });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const carried = chosen.size > MAX_FILE ? "foreign" : read(await chosen.text());
    if (typeof carried !== "string") change((progress) => merge(progress, carried));
    said.textContent = WORDS[typeof carried === "string" ? carried : "merged"];
    file.value = "";
    list();
  });
  const save = () => download("khutwa-progress.json", new Blob([written(recall())], { type: "application/json" }));
  const opener = element("label", { class: "kh-button kh-file" }, WORDS.open, file);
  holder
    .querySelector("ul")
    ?.after(
      element("p", { class: "kh-legend" }, WORDS.kept),
      element("div", { class: "kh-controls" }, button(WORDS.save, save), opener),
      said,
    );

  addEventListener("storage", list);
  update();
  // Every reader is sent the same page, so its question gives way to one of their own.
  host.resumed.then(() => {
    const { subject: _, ...begun } = host.state;
    if (!Object.keys(begun).length && !view.hasAttribute("aria-busy")) ask();
  });
  return { update };
};
