// Starts the worker that runs Python, and calls it.

import { localPaper } from "../forms/local_paper.js";
import { connect, MakerError } from "./channel.js";
import { addressOf, PYTHON_ROOT } from "./downloads.js";
import { pythonFiles, siteKeys, usualTitle } from "./page_data.js";

const folder = new URL(pythonFiles.folder, location).href;

/** This has the functions that Python may call on the page, by their names. */
export const pageHandlers = {};

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const callWorker = connect(worker, pageHandlers);

/** Load Python. `onProgress` hears what share of it has been downloaded. */
export function startPython(onProgress) {
  pageHandlers.loading = onProgress;
  const usual = { title: usualTitle, language: siteKeys.language, paper: localPaper() };
  const started = new Promise((resolve, reject) => {
    worker.addEventListener("error", () => reject(new MakerError("failed")));
    callWorker("start", { ...pythonFiles, folder }, { site: siteKeys, usual }).then(resolve, reject);
  });
  // That ends the other downloads, whose progress would be shown in place of the failure.
  started.catch(() => {
    pageHandlers.loading = () => {};
    worker.terminate();
  });
  return started;
}

/** Call a method of Python's `Host`, and promise its result. */
export const python = (method, ...values) => callWorker("call", method, ...values);

/** Return the address on the site of a file that Python knows by this path. */
export const addressOfPythonFile = (path) => addressOf(path.slice(PYTHON_ROOT.length), folder);
