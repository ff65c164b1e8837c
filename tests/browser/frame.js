// A widget's front end that draws TABLE, another one, in a frame like those of Colab and VS Code.
// HOST says which. The frame shares its origin, so that the model can be handed in.
// Each behaviour here was seen in the real VS Code, or under Colab's own widget manager.

const BOX = "cell-output-ipywidget-background";
const PAGES = {
  colab: `<html theme="light"><body style="margin: 0"><div id="output"><div id="view"></div></div>`,
  vscode: `<style>.${BOX} { background: white !important }</style>
    <body class="vscode-light" data-vscode-theme-kind="vscode-light" style="margin: 0">
    <div id="output" class="${BOX}" style="position: absolute; inset: 5000px 0 auto; padding: 8px">
    <div class="${BOX}"><div id="view"></div></div></div>`,
};

// Each returns the model that the table is given.
const BEHAVIOURS = {
  // The frame is kept as tall as its content.
  colab(frame, model) {
    const { contentWindow: inner, contentDocument: page } = frame;
    inner.heights = [];
    new inner.ResizeObserver(() => {
      inner.heights.push(page.body.offsetHeight);
      frame.style.height = `${page.body.offsetHeight}px`;
    }).observe(page.body);
    return model;
  },

  // One tall frame holds every output, and the pane around it shows a part.
  vscode(frame, model) {
    const { contentWindow: inner, contentDocument: page, parentElement: pane } = frame;
    pane.style = "position: relative; height: calc(100vh - 300px); overflow: clip";
    pane.tabIndex = -1;
    Object.assign(frame.style, { position: "absolute", top: "-5000px", height: "14000px" });
    inner.parent = inner;
    inner.scrollPane = (pixels) => (frame.style.top = `${-5000 - pixels}px`);
    inner.showTab = (isShown) => {
      frame.style.left = isShown ? "0" : "-50000px";
      pane.focus({ preventScroll: true }); // here, keys are the notebook's shortcuts
    };

    // It takes its shortcuts from the keys that rise to the frame's window.
    inner.shortcuts = [];
    inner.addEventListener("keydown", ({ key }) => inner.shortcuts.push(key));

    // It saves a link whose click rises to its body, if in base64.
    inner.saved = [];
    page.body.addEventListener("click", (event) => {
      const link = event.composedPath().find((node) => node.href?.startsWith?.("data:"));
      if (!link) return;
      event.preventDefault();
      const base64 = link.href.split(";base64,")[1];
      if (base64) inner.saved.push([link.download, base64]);
    });

    // The view is made before the model has its first scene.
    let hasScene = false;
    model.on("change:scene", () => (hasScene = true));
    return { ...model, get: (name) => (hasScene ? model.get(name) : {}) };
  },
};

async function render({ model, el }) {
  const frame = document.createElement("iframe");
  frame.className = "output-frame";
  frame.sandbox = "allow-scripts allow-same-origin";
  frame.style = "display: block; width: 100%; height: 0; border: 0";
  frame.srcdoc = `<!doctype html>${PAGES[HOST]}`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    el.appendChild(document.createElement("div")).append(frame);
  });
  const given = BEHAVIOURS[HOST](frame, model);
  const url = URL.createObjectURL(new Blob([TABLE], { type: "text/javascript" }));
  const table = await frame.contentWindow.eval(`import("${url}")`);
  table.default.render({ model: given, el: frame.contentDocument.getElementById("view") });
}

// A host may show the element only once this has returned, and a frame loads only when shown.
// Neither host ever calls the table's clean-up.
export default { render: (view) => void render(view) };
