// A widget's front end that draws TABLE, another one, in a frame like those of Colab and VS Code.
// HOST says which. The frame shares its origin, so that the model can be handed in.

const PAGES = {
  colab: `<html theme="light"><body style="margin: 0"><div></div>`,
  vscode: `<body class="vscode-light" style="margin: 0"><div></div>`,
};

const BEHAVIOURS = {
  // The frame is kept as tall as its content.
  colab(frame) {
    const { contentWindow: inner, contentDocument: page } = frame;
    inner.heights = [];
    new inner.ResizeObserver(() => {
      inner.heights.push(page.body.offsetHeight);
      frame.style.height = `${page.body.offsetHeight}px`;
    }).observe(page.body);
  },

  // One tall frame holds every output. It saves a link whose click rises to its body, if in base64.
  vscode(frame) {
    const { contentWindow: inner, contentDocument: page } = frame;
    frame.style.height = "5000px";
    inner.saved = [];
    page.body.addEventListener("click", (event) => {
      const link = event.composedPath().find((node) => node.href?.startsWith?.("data:"));
      if (!link) return;
      event.preventDefault();
      const base64 = link.href.split(";base64,")[1];
      if (base64) inner.saved.push([link.download, base64]);
    });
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
    el.append(frame);
  });
  BEHAVIOURS[HOST](frame);
  const url = URL.createObjectURL(new Blob([TABLE], { type: "text/javascript" }));
  const table = await frame.contentWindow.eval(`import("${url}")`);
  return table.default.render({ model, el: frame.contentDocument.querySelector("div") });
}

// A host may show the element only once this has returned, and a frame loads only when shown.
export default {
  render(view) {
    const drawn = render(view);
    return () => drawn.then((remove) => remove());
  },
};
