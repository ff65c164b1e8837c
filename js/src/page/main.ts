// A web page's own script. It starts the worker, and then shows the same table as a notebook does.

import type { Model } from "../protocol/link";
import type { FromWorker, Manifest, PageNews, ToWorker } from "./messages";
import { findApi, Platform } from "./scorm";
import { BrowserStorage } from "./storage";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

/** `index.html` calls this. `fail` shows one of `words`, and some detail, in place of the table. */
export async function start(
  manifest: Manifest,
  words: Record<string, string>,
  fail: (phrase: string, detail: string) => void,
): Promise<void> {
  const address = new URL(".", location.href);
  // This script's own address is no guide to the others, because the host may have redirected it.
  const urlOf = (name: string) => {
    const path = Object.keys(manifest.sizes).find((path) => path.endsWith(`/${name}`));
    return new URL(manifest.runtime + path, address).href;
  };
  const api = manifest.scorm ? findApi() : undefined;
  const warn = (phrase?: string) => {
    const phrases = [manifest.scorm && !api ? "page.no_platform" : "", phrase];
    const text = phrases.flatMap((key) => words[key ?? ""] ?? []).join(" ");
    if (byId("unsaved").textContent !== text) byId("unsaved").textContent = text;
    byId("unsaved").hidden = !text;
  };
  const platform = api && new Platform(api, warn);
  // On a platform, the browser's storage would give one student's work to the next.
  const storage = api ? undefined : new BrowserStorage(address.pathname, warn);

  const worker = await startWorker(urlOf("worker.js"));
  const post = (message: ToWorker) => worker.postMessage(message);
  const challenge = /^#chall/.test(location.hash) ? (location.hash.split("=")[1] ?? "") : undefined;
  const [summary, files] = [platform?.summary, storage?.load() ?? {}];
  post({ start: { manifest, address: address.href, challenge, summary, files } });
  storage?.watch((files) => post({ files }));
  addEventListener("hashchange", () => location.reload());

  let scene: { page: PageNews } | undefined;
  const changes = new EventTarget();
  const model: Model = {
    get: () => scene,
    on: (event, callback) => changes.addEventListener(event, callback),
    off: (event, callback) => changes.removeEventListener(event, callback),
    send: (intent) => post({ intent: JSON.stringify(intent) }),
  };
  worker.onerror = ({ message }) => scene || fail("page.failed", message ?? "");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.progress) (byId("progress") as HTMLProgressElement).value = data.progress;
    if (data.failure) fail(...data.failure);
    if (Object.keys(data.files ?? {}).length) storage?.save(data.files ?? {});
    if (!data.scene) return;
    scene = JSON.parse(data.scene) as { page: PageNews };
    if (scene.page.mark) platform?.report(scene.page.mark);
    if (challenge !== undefined && !scene.page.has_challenge && location.hash)
      history.replaceState(null, "", location.pathname + location.search);
    changes.dispatchEvent(new Event("change:scene"));
  };

  const [table] = await Promise.all([
    import(urlOf("table.js")),
    new Promise((resolve) => changes.addEventListener("change:scene", resolve, { once: true })),
  ]);
  byId("loading").hidden = true;
  byId("table").hidden = false;
  table.default.render({ model, el: byId("table"), fillsPage: true });
}

/** A browser starts no worker from another origin, so a script that is redirected is copied. */
async function startWorker(url: string): Promise<Worker> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}: ${url}`);
  const script = new Blob([await response.text()], { type: "text/javascript" });
  return new Worker(response.redirected ? URL.createObjectURL(script) : url, { type: "module" });
}
