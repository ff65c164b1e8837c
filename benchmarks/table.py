"""How the table feels in the real JupyterLab, beside an echo that a real pointer starts."""

import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.browser.notebook import painted_notebook

SPACING_MS = 500
ECHO = '''
import anywidget
class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model }) {
        const pad = document.createElement("div");
        pad.id = "echo";
        pad.style = "position: fixed; z-index: 99; inset: auto 0 0 auto; width: 60px; height: 60px";
        document.body.append(pad);
        let began;
        window.echoes = [];
        pad.onpointerup = () => { began = performance.now(); model.send({}); };
        model.on("msg:custom", () => echoes.push(performance.now() - began));
    } }
    """
echo = Echo()
echo.on_msg(lambda widget, content, buffers: widget.send(content))
echo
'''

# After each input: whether the card has moved by the next frame, and when Python's answer is drawn.
WATCH = """table => {
    window.seen = {frames: [], confirmed: [], longTasks: []};
    new PerformanceObserver(list => seen.longTasks.push(...list.getEntries().map(e => e.duration)))
        .observe({type: "longtask"});
    const top = () => table.querySelector("[data-face='KS'] .body").getBoundingClientRect().y;
    for (const kind of ["pointerdown", "pointermove"]) {
        table.addEventListener(kind, (event) => {
            if (!window.watchFrames || !event.buttons) return;
            const before = top();
            const look = (frames) => requestAnimationFrame(() =>
                top() !== before || frames > 9 ? seen.frames.push(frames) : look(frames + 1));
            look(1);
        }, true);
    }
    let began;
    table.addEventListener("pointerup", () => { began = performance.now(); }, true);
    new MutationObserver(() => {
        if (began && table.dataset.pending === "0") seen.confirmed.push(performance.now() - began);
        if (table.dataset.pending === "0") began = undefined;
    }).observe(table, {attributeFilter: ["data-pending"]});
}"""
FULL_TABLE = (
    "sw.Klondike.from_layout(['KS', '', '<2C> <3C> 9D', '<4C> <5C> <6C> 9H', '<7C> <8C> <TC> 4D', "
    "'<JC> <QC> <KC> <2S> 4H', '<3S> <4S> <5S> <6S> <7S> QS'], rules=sw.KlondikeRules(seconds=900))"
)


def carry_the_king(player, turn):
    """One legal move, between the two free columns."""
    mouse = player.page.mouse
    mouse.move(*player.point("KS"))
    mouse.down()
    player.page.wait_for_timeout(50)
    mouse.move(*player.point(f"column-{2 - turn % 2}", down=0.5), steps=4)
    player.page.wait_for_timeout(150)
    mouse.up()


def measure(lab):
    page = lab.page
    lab.run(ECHO, cell=1)
    player = lab.show(FULL_TABLE)
    player.press("start")
    player.table.evaluate(WATCH)

    def seen(name):
        return page.evaluate(f"seen.{name}.splice(0)")

    # With no GPU, the browser paints on the cores that the server and the kernel need.
    for motion in ("reduce", "no-preference"):
        page.emulate_media(reduced_motion=motion)
        for turn in range(30):
            page.wait_for_timeout(SPACING_MS)
            page.locator("#echo").click(delay=150)
            page.wait_for_timeout(SPACING_MS - 200)
            carry_the_king(player, turn)
        player.wait()
        echo, move = median(page.evaluate("echoes.splice(0)")), median(seen("confirmed"))
        print(f"motion {motion}: echo {echo:.1f} ms, move {move:.1f} ms ({move / echo:.2f} ×)")
    print("tasks over 50 ms in 60 drags:", seen("longTasks"))

    for delay in (0, 300):
        page.evaluate(f"probes.delay = {delay}; window.watchFrames = true")
        for turn in range(10):
            carry_the_king(player, turn)
            player.wait()
            page.wait_for_timeout(300)
        frames = seen("frames")
        print(f"link delay {delay} ms: {len(frames)} inputs, most frames to move {max(frames)}")
    page.evaluate("probes.delay = 0; window.watchFrames = false; seen.longTasks = []")

    for _ in range(10):
        for button in ("menu", "same_deal", "discard", "start"):
            if button == "discard" and not player.button(button).count():
                continue
            player.button(button).dispatch_event("click")
            page.wait_for_timeout(900 if button == "same_deal" else 300)
    print("tasks over 50 ms in 10 deals:", seen("longTasks"))

    devtools = lab.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def page_seconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    for label in ("clock running", "no table"):
        page.request_gc()
        kernel = lab.value("__import__('time').process_time()")
        page.wait_for_timeout(3000)
        messages, began = page.evaluate("probes.sent + probes.received"), page_seconds()
        page.wait_for_timeout(10_000)
        busy, messages = (
            page_seconds() - began,
            page.evaluate("probes.sent + probes.received") - messages,
        )
        kernel = lab.value("__import__('time').process_time()") - kernel
        print(f"idle, {label}: {messages} messages, page {busy / 10:.2%}, kernel {kernel / 13:.2%}")
        lab.value("table.close()")


if __name__ == "__main__":
    with painted_notebook() as notebook:
        measure(notebook)
