/** The dialog that saves the whole site, after saying how large it is. */
import { button, dialog, element } from "../dom";
import { megabytes, WORDS } from "../words";
import type { Saving } from "./caches";

const UNAVAILABLE = "هذا المتصفح لا يسمح هنا بحفظ الموقع. يحتاج الحفظ إلى عنوان يبدأ بـ https ونافذة غير خاصة.";
const FAILED = "تعذّر إكمال الحفظ: انقطع الاتصال أو امتلأت مساحة التخزين. ما نُزّل محفوظ، فأعد المحاولة لإكماله.";
const SAVED = "الموقع كله محفوظ في جهازك. تعمل المقالات والبحث والأدوات وأوراق العمل الآن من دون اتصال.";

export async function open(): Promise<void> {
  const text = element("p", { role: "status" }, "يجري حساب الحجم…");
  const action = element("div", { class: "kh-controls" });
  dialog("احفظ الموقع في جهازك", text, action);
  const say = (message: string, ...controls: Node[]) => {
    if (text.textContent !== message) text.textContent = message;
    action.replaceChildren(...controls);
  };
  const worker = await activeWorker();
  if (!worker) return say(UNAVAILABLE);

  const ask = (save: boolean) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { done, total, failed } }: MessageEvent<Saving>) => {
      if (failed)
        say(
          FAILED,
          button(WORDS.retry, () => ask(save), true),
        );
      else if (done === total) say(SAVED);
      else if (save)
        say(`يجري حفظ ${megabytes(total)}…`, element("progress", { value: `${done / total}`, "aria-label": "الحفظ" }));
      else say(`يحتاج حفظ الموقع كله، ومعه بايثون، إلى تنزيل ${megabytes(total)}.`, button("احفظ الآن", start, true));
    };
    worker.postMessage({ save }, [port2]);
  };
  const start = () => {
    say("يجري الحفظ…");
    navigator.storage?.persist?.();
    ask(true);
  };
  ask(false);
}

async function activeWorker(): Promise<ServiceWorker | null> {
  if (!navigator.serviceWorker) return null;
  const never = new Promise<null>((give) => setTimeout(() => give(null), 8000));
  return Promise.race([navigator.serviceWorker.ready.then(({ active }) => active), never]);
}
