// Starts the maker, or says why it cannot run. This is no module, and its syntax is old, so that it runs anywhere.
"use strict";

(function () {
  var words = JSON.parse(document.getElementById("maker_data").textContent).words;

  function stop(message, canRetry) {
    var retryButton = document.querySelector("[data-do=retry]");
    document.getElementById("maker").setAttribute("data-state", "stopped");
    document.getElementById("standing").textContent = message;
    retryButton.hidden = !canRetry;
    retryButton.onclick = function () {
      location.reload();
    };
  }

  if (location.protocol === "file:") return stop(words.maker_from_disk, false);
  // `Map.groupBy` is the newest thing that the scripts use. Pyodide reports for itself what it lacks.
  if (!window.WebAssembly || !window.Worker || !window.Map || !Map.groupBy) return stop(words.maker_too_old, false);

  var script = document.createElement("script");
  script.type = "module";
  script.src = document.currentScript.src.replace(/start\.js$/, "main.js");
  script.onerror = function () {
    stop(words.maker_failed, true);
  };
  document.head.appendChild(script);
})();
