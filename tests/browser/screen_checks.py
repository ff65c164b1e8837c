"""Scripts that list what is wrong with a table's screen. Each takes the table's host element."""

# What is cut off or overlaps, short of a panel's end where the panel says that there is more.
FAULTS = """host => {
    const all = (selector) => [...host.shadowRoot.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({visibilityProperty: true}));
    const box = (node) => node.getBoundingClientRect();
    const frame = box(host.closest(".jp-OutputArea-output"));
    const isOutside = (node) => box(node).left < frame.left || box(node).right > frame.right + 1;
    const isCut = (node) => node.scrollWidth > node.clientWidth + 1;
    const isTooNarrow = (list) => {
        const {width} = box(list);
        list.style.width = "max-content";
        const needed = box(list).width;
        list.style.width = "";
        return needed > width + 1;
    };
    const breaksAWord = (node) => [...node.querySelectorAll("*"), node]
        .flatMap((part) => [...part.childNodes].filter((child) => child instanceof Text))
        .some((text) => [...text.data.matchAll(/\\p{L}+/gu)].some(({0: word, index}) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1;
        }));
    const labels = all(".label span, .caption span");
    const meets = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isSilent = (node) => node.scrollHeight > node.clientHeight + 8 && !all(".more").length;
    const covered = all(".panel").length ? all(".panel") : all(".card, .coach");
    const covers = (a) => covered.some((b) => meets(box(a), box(b)));
    const onACard = (a) => all(".card").some((b) => meets(box(a), box(b)));
    const onText = (a) => all(".blocks, .panel > .buttons").some((b) => meets(box(a), box(b)));
    return [
        ...all(".toast, .enlarge").filter(covers),
        ...labels.filter(onACard),
        ...all(".more span").filter(onText),
        ...all(".coach.lesson p").filter(isSilent),
        ...all(".card, button, dd, td").filter(isOutside),
        ...all("button, .gauge, dt, th, .blocks, .title strong, .coach strong").filter(isCut),
        ...all("button, h2, h3").filter(breaksAWord),
        ...all("select").filter(isTooNarrow),
        ...all(".blocks").filter(isSilent),
        ...labels.filter((a) => labels.some((b) => a !== b && meets(box(a), box(b)))),
    ].map((node) => node.outerHTML.slice(0, 90));
}"""

# axe cannot work out the colour behind most of the table's text, so FAINT_TEXT checks contrast.
AXE_VIOLATIONS = """async host => {
    const rules = {"color-contrast": {enabled: false}};
    const {violations} = await axe.run(host, {rules, resultTypes: ["violations"]});
    return violations.map(({id, nodes}) => [id, nodes[0].html]);
}"""
# Text with less contrast than WCAG's 4.5 to 1. The cloth is taken at its lightest colour.
FAINT_TEXT = """host => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminanceWith = (colour) => {
        pixel.fillStyle = colour;
        pixel.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) =>
            byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const backgrounds = (node) => {
        const style = getComputedStyle(node);
        if (node.matches("[data-look]")) return [style.getPropertyValue("--near")];
        return [...backgrounds(node.parentElement), style.backgroundColor];
    };
    const hasText = (node) => node.matches("select, input[type=text], textarea")
        || [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
    const unused = "[inert] *, [aria-disabled], [aria-disabled] *, .speech *, svg *";
    return [...host.shadowRoot.querySelectorAll(`.table :not(${unused})`)]
        .filter((node) => hasText(node) && node.checkVisibility())
        .flatMap((node) => {
            const behind = backgrounds(node).map(luminanceWith).at(-1);
            const text = luminanceWith(getComputedStyle(node).color);
            const ratio = Math.max(text / behind, behind / text);
            return ratio < 4.5 ? [`${ratio.toFixed(1)} ${node.outerHTML.slice(0, 90)}`] : [];
        });
}"""
