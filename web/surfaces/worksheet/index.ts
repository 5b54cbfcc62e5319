/** The pupils' link to a sheet, the sheet's file, and the questions that other pages left for it. */
import { saveAs } from "../../classroom/files";
import { Shelf } from "../../classroom/store";
import { CLASSROOM } from "../../classroom/words";
import { button, element } from "../../dom";
import { toFragment } from "../../example/link";
import type { Mount } from "../../example/surface";
import { copier, readOnly, row } from "../../share/controls";
import { qrCode } from "../../share/linking";
import { publicUrl, site, url } from "../../site";

export const mount: Mount = (holder, host) => {
  const fold = holder.closest("details") as HTMLDetailsElement;
  const [sheets, questions] = [new Shelf("sheets"), new Shelf("questions")];
  const current = () => {
    const { sheet: id = "", pupil = "{}" } = fold.querySelector<HTMLElement>("[data-pupil]")?.dataset ?? {};
    return { id, state: JSON.parse(pupil) as { sheet: string } };
  };

  function showLink(): void {
    const [page, example] = site.tools.pupil?.split("#") ?? [];
    if (!fold.open) return;
    if (!example) {
      holder.replaceChildren(element("p", {}, CLASSROOM.noPupilPage));
      return;
    }
    const { id, state } = current();
    // The gradebook can then mark this sheet even after the teacher has moved on to another.
    sheets.update(([other]) => other === id, [id, state.sheet]);
    const path = `${page}#${toFragment(example, state)}`;
    const link = publicUrl(path);
    const trial = element("a", { href: url(path), target: "_blank", class: "kh-button" }, CLASSROOM.tryLink);
    const code = qrCode(link);
    // The page round it shows the solutions.
    const project = code.matches("canvas") && document.fullscreenEnabled;
    const alone = project && button(CLASSROOM.project, () => code.requestFullscreen());
    holder.replaceChildren(readOnly(CLASSROOM.pupilLink, link), row(copier(link), trial, alone), code);
  }

  /** One tab at a time, so that two open worksheets do not both take a question. */
  async function takeQuestions(): Promise<void> {
    for (let [question] = questions.items; question && !document.hidden; [question] = questions.items) {
      questions.remove(question);
      await host.resumed;
      if (!(await host.send({ do: "add", ...question }))) return void questions.add(question);
    }
  }

  fold.addEventListener("toggle", showLink);
  document.addEventListener("visibilitychange", takeQuestions);
  questions.watch(takeQuestions);
  showLink();
  return {
    update: showLink,
    async command(name) {
      if (name !== "save" || !(await host.settle())) return;
      const { sheet } = current().state;
      const record = JSON.parse(sheet);
      saveAs(record.title ?? "khutwa-sheet", "json", JSON.stringify(record, null, 1));
    },
  };
};
