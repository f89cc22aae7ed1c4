// Runs mazebook's Python under Pyodide, away from the page, so that the page never freezes.

import { connect, MakerError } from "./channel.js";
import { clipperFunctions } from "./clipper.js";
import { Downloads, PYTHON_ROOT } from "./downloads.js";
import { isTicketValid, tickingSignal } from "./tickets.js";

const INPUT_OUTPUT_ERROR = 29; // Emscripten's number for EIO.
const START_HOST = `
import gc, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.dont_write_bytecode = True
gc.set_threshold(200_000, 5, 5)
sys.path.append("${PYTHON_ROOT}")
import package_finder
package_finder.install("${PYTHON_ROOT}packages")
from mazebook.browser.host import Host
Host`;

const callPage = connect(self, { start, call });
let downloads;
let clipper;
let host;

/** Load Python, and make the `Host` of `mazebook/browser/host.py` with its setting. */
async function start({ folder, firstSizes }, setting) {
  downloads = new Downloads(folder);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importScript(`${folder}pyodide.js`),
    importScript(`${folder}pyodide.asm.js`),
    downloads.fetchEarly(firstSizes, (share) => callPage("loading", share)),
  ]);
  const webAssembly = downloads.take("pyodide.asm.wasm");
  // Pyodide would wait for ever if it could not compile this.
  if (!WebAssembly.validate(webAssembly)) throw new MakerError("too_old");
  answerFetches(folder, webAssembly);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  pyodide.unpackArchive(downloads.take("mazebook.zip"), "zip", { extractDir: PYTHON_ROOT });
  for (const path of JSON.parse(new TextDecoder().decode(downloads.take("index.json")))) addLateFile(pyodide.FS, path);
  const scripts = { ask_page: askPage, ask_clipper: askClipper, is_ticket_valid: isTicketValid };
  host = await blamingDownloads(() => pyodide.runPython(START_HOST)(JSON.stringify(setting), scripts));
  pyodide.setInterruptBuffer(tickingSignal());
}

/** Hand Pyodide the files that have been downloaded already. So it cannot call any other host either. */
function answerFetches(folder, webAssembly) {
  const headers = { "Content-Type": "application/wasm" }; // Some hosts give it a type that a browser refuses.
  self.fetch = async (address) => {
    const name = String(address).slice(folder.length);
    return name.endsWith(".wasm") ? new Response(webAssembly, { headers }) : new Response(downloads.take(name));
  };
}

async function askPage(name, json) {
  try {
    return JSON.stringify((await callPage(name, ...JSON.parse(json))) ?? null);
  } catch (error) {
    if (error.kind === "failed") downloads.failures += 1; // The page downloads fonts for itself.
    throw error;
  }
}

function askClipper(name, json) {
  clipper ??= clipperFunctions(new TextDecoder().decode(downloads.take("clipper.js")));
  return JSON.stringify(clipper[name](...JSON.parse(json)));
}

function importScript(address) {
  return import(address).catch((error) => {
    throw new MakerError(error instanceof SyntaxError ? "too_old" : "failed", error.message);
  });
}

/** Put an empty file on Python's disk, which is downloaded when it is first opened. */
function addLateFile(FS, path) {
  const fullPath = PYTHON_ROOT + path;
  FS.mkdirTree(fullPath.slice(0, fullPath.lastIndexOf("/")));
  const node = FS.create(fullPath, 0o666);
  const usualOperations = node.stream_ops;
  function open() {
    let bytes;
    try {
      bytes = downloads.take(path);
    } catch {
      throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
    }
    node.stream_ops = usualOperations;
    FS.writeFile(fullPath, bytes);
  }
  node.stream_ops = { ...usualOperations, open };
}

/** Call a method of the host, and return its result. */
async function call(method, ...values) {
  const { result, refusal } = JSON.parse(await blamingDownloads(() => host.call(method, JSON.stringify(values))));
  if (refusal) throw new MakerError("refusal", refusal);
  return result;
}

/** Do some work in Python. If a file could not be downloaded meanwhile, that is the fault, whatever Python made of it. */
async function blamingDownloads(work) {
  const failuresBefore = downloads.failures;
  const [outcome] = await Promise.allSettled([(async () => work())()]);
  if (downloads.failures > failuresBefore) throw new MakerError("failed");
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}
