"""From a press to the next painted frame, with Python already running."""

from collections.abc import Iterator
from statistics import median

from benchmarks.reading import Row, reading

PRESSES = 31

# The page, its example, a state that no prepared frame covers, and what is pressed.
CASES = {
    "Toggle a cell of a 4-variable map": ("karnaugh-calculator", "karnaugh-calculator", {}, "svg [data-event]"),
    "Make a move with 8 discs": ("hanoi", "hanoi-player", {"discs": 8}, "[data-command=forward]"),
    "Step Life": ("life", "life-board", None, "[data-command=forward]"),
}

PRESS = """async (example, selector) => {
  const changed = new Promise(done => example.addEventListener("khutwa-change", done, {once: true}));
  const began = performance.now();
  example.querySelector(selector).dispatchEvent(new MouseEvent("click", {bubbles: true}));
  await changed;
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def run() -> Iterator[Row]:
    with reading() as (browser, host):
        for case, (path, name, state, selector) in CASES.items():
            with browser.new_context(service_workers="block", reduced_motion="reduce") as context:
                page = context.new_page()
                page.goto(f"{host.url}{path}.html#{name}", wait_until="networkidle")
                example = page.locator(f"#{name}")
                if state:
                    example.evaluate("(example, state) => example.open(state)", state)
                example.evaluate(PRESS, selector)
                devtools = context.new_cdp_session(page)
                devtools.send("Performance.enable")
                waits, busy = [], []
                for _ in range(PRESSES):
                    page.wait_for_timeout(70)
                    before = devtools.send("Performance.getMetrics")
                    waits.append(example.evaluate(PRESS, selector))
                    spent = [
                        next(metric["value"] for metric in sample["metrics"] if metric["name"] == "TaskDuration")
                        for sample in (before, devtools.send("Performance.getMetrics"))
                    ]
                    busy.append(1000 * (spent[1] - spent[0]))
                for label, times, target in [("to paint", waits, 50), ("on the main thread", busy, 16)]:
                    middle = median(times)
                    yield f"{case}, {label}", f"{middle:.1f} ms", f"target {target} ms", f"{middle / target:.2f}×"
