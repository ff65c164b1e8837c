// Runs the Python session in Pyodide, off the thread that moves the cards.

import { DATA_FOLDER, DataFolder, type FileSystem, parentOf } from "./data-folder";
import type { FromWorker, Start, ToWorker } from "./messages";

type Text = (text: string) => void;

interface Pyodide {
  FS: FileSystem;
  unpackArchive(data: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  runPython(code: string): unknown;
  pyimport(name: string): { open_page(request: string, send: Text, fail: Text): Text | undefined };
}

const [HOME, PACKAGES] = ["/home/pyodide", "/packages"];
// Python saves a running clock without sending a scene.
const SAVE_MS = 500;
// The downloads are this share of the progress bar, and starting Python is the rest.
const DOWNLOAD_SHARE = 0.8;

const post = (message: FromWorker) => postMessage(message);
let folder: DataFolder | undefined;
let receive: Text | undefined;
let scene: string | undefined;
let waiting: ToWorker[] | undefined = [];

/** A scene goes with the files that were saved for it, so the page never shows unsaved progress. */
function flush(): void {
  const files = folder?.changes() ?? {};
  if (scene || Object.keys(files).length) post({ scene, files });
  scene = undefined;
}

/** Pyodide only logs some failures to load, and then waits for ever, so they are reported here. */
function failToLoad(error: unknown): Promise<never> {
  if (!receive) post({ failure: ["page.failed", String(error)] });
  return Promise.reject(error);
}

/** Counts what Pyodide fetches too, and gives its WebAssembly the type that some hosts leave out. */
function reportDownloads(total: number): void {
  const plainFetch = fetch;
  let received = 0;
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options).catch(failToLoad);
    if (!response.ok || !response.body) return failToLoad(`${response.status}: ${response.url}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        post({ progress: DOWNLOAD_SHARE * Math.min(1, received / total) });
        stream.enqueue(chunk);
      },
    });
    response.body.pipeTo(counter.writable).catch(failToLoad);
    // The host may have redirected the request to an address with a token at its end.
    const type = String(address).endsWith(".wasm")
      ? "application/wasm"
      : "application/octet-stream";
    return new Response(counter.readable, { headers: { "content-type": type } });
  };
}

async function start({ manifest, address, files, ...others }: Start): Promise<void> {
  const paths = Object.keys(manifest.sizes);
  const urlOf = (path: string) => new URL(manifest.runtime + path, address).href;
  const find = (end: string) => urlOf(paths.find((path) => path.endsWith(end)) ?? end);
  const bytes = async (url: string | URL, options?: RequestInit) =>
    (await fetch(url, options)).arrayBuffer();
  const fetched = paths.filter((path) => /\.(wasm|zip)$/.test(path));
  reportDownloads(fetched.reduce((sum, path) => sum + (manifest.sizes[path] ?? 0), 0));

  const load = async (): Promise<Pyodide> => {
    const [loader, module] = await Promise.all([
      import(find("/pyodide.js")),
      import(find("/pyodide.asm.js")),
    ]);
    return loader.loadPyodide({
      indexURL: `${parentOf(find("/pyodide.js"))}/`,
      createPyodideModule: module.default,
      env: {
        HOME,
        PYTHONPATH: PACKAGES,
        SOLITAIRE_WIDGET_HOME: DATA_FOLDER,
        PYTHONDONTWRITEBYTECODE: "1",
      },
    });
  };
  const own = async (name: string) => {
    const url = new URL(`files/${name.split("/").map(encodeURIComponent).join("/")}`, address);
    return [`${HOME}/${name}`, new Uint8Array(await bytes(url, { cache: "no-cache" }))] as const;
  };
  const [pyodide, packages, included] = await Promise.all([
    load(),
    Promise.all(
      paths.filter((path) => /^[^/]*\.zip$/.test(path)).map((path) => bytes(urlOf(path))),
    ),
    Promise.all(manifest.included.map(own)),
  ]);
  post({ progress: (1 + DOWNLOAD_SHARE) / 2 });

  pyodide.FS.mkdirTree(PACKAGES);
  for (const archive of packages) pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  for (const [path, data] of included) {
    pyodide.FS.mkdirTree(parentOf(path));
    pyodide.FS.writeFile(path, data);
  }
  folder = new DataFolder(pyodide.FS);
  folder.apply(files);
  for (const message of waiting ?? []) handle(message);
  waiting = undefined;
  const send = (json: string) => {
    scene = json;
    queueMicrotask(flush);
  };
  const fail = (detail: string) => post({ failure: ["page.program_failed", detail] });
  const request = JSON.stringify({ ...manifest, address, ...others });
  receive = pyodide.pyimport("solitaire_widget.page.adapter").open_page(request, send, fail);
  setInterval(flush, SAVE_MS);
}

function handle(message: ToWorker): void {
  if ("intent" in message) receive?.(message.intent);
  if ("files" in message) {
    flush();
    folder?.apply(message.files);
  }
}

// A browser that is too old refuses the WebAssembly, and Pyodide only logs that too.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(failToLoad);

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) start(data.start).catch(failToLoad);
  else if (waiting) waiting.push(data);
  else handle(data);
};
