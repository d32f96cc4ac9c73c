"""Judging what is on a screen: whether it can all be reached, and what axe finds."""

import os
from pathlib import Path

SIZES = {
    "mouse": {"monitor": (1920, 1080), "laptop": (1366, 768)},
    "touch": {
        "tablet": (820, 1180),
        "phone": (390, 844),
        "phone-on-its-side": (844, 390),
        "small-phone": (360, 640),
    },
}
_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_OUT_OF_REACH = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const over = all(".unfolded, .menu, .dialog, .modal, .completions:not([hidden])").slice(-1);
    const panels = all(".access, .tray, .game-over");
    const areas = over.length ? over : panels.length ? panels : [document.body];
    if (!over.length && all(".tray:not(.cards-dialog)").length) areas.push(...all(".prompt"));
    const controls = areas.flatMap(area => [...area.querySelectorAll("button, input, select, a")]);
    const faults = controls.flatMap(each => {
        const isFolded = each.closest(".record, .held")?.checkVisibility() === false;
        if (each.closest(".log") || (isFolded && innerHeight < 700 && !each.matches(".lit")))
            return [];
        if (!each.checkVisibility() && !each.matches(".card, .choice")) return [];
        const { ariaLabel } = each.querySelector(".face") ?? each;
        const name = ariaLabel || each.textContent || each.outerHTML;
        each.scrollIntoView({ block: "nearest", inline: "nearest" });
        for (let up = each.parentElement; up; up = up.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(up);
            if ((up.scrollLeft && overflowX == "hidden") || (up.scrollTop && overflowY == "hidden"))
                return `${name} is cut off`;
        }
        const { left, top, width, height } = each.getClientRects()[0] ?? {};
        if (!(width >= 12 && height >= 12)) return `${name} is too small`;
        if (left < -1 || left + width > innerWidth + 1) return `${name} is off the screen`;
        const isFree = [0.2, 0.8].every(share => {
            const hit = document.elementFromPoint(left + share * width, top + height / 2);
            return each.contains(hit) || hit?.closest("label") === (each.closest("label") ?? 0);
        });
        return isFree ? [] : `${name} is covered`;
    });
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push("the page is too wide");
    if (all(".table").length && scrollHeight > clientHeight) faults.push("the table is too tall");
    return faults;
}"""
_SETTLE = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) each.finish();
    scrollTo(0, 0);
}"""


def at_each_size(person, pointer, name):
    """With REZZED_SHOTS set to a folder, each is saved there as a picture."""
    for size, (width, height) in SIZES[pointer].items():
        person.page.set_viewport_size({"width": width, "height": height})
        # Not innerWidth, which on a phone grows to fit a page that is too wide.
        person.page.wait_for_function(f"() => matchMedia('(width: {width}px)').matches")
        for _ in range(2):  # The layout is picked, and then laid out.
            person.page.evaluate(_SETTLE)
        if folder := os.environ.get("REZZED_SHOTS"):
            person.page.screenshot(path=Path(folder, f"{name}.{size}.png"))
        yield size


def out_of_reach(person):
    """The controls and cards that scrolling can't bring under a pointer."""
    return person.page.evaluate(_OUT_OF_REACH)


def grave_findings(person):
    if not person.page.evaluate("'axe' in window"):
        person.page.evaluate(_AXE.read_text())
    found = person.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [
        f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
