// Starts the game, or says why it cannot. It is not a module and has no new syntax, so that an old browser runs it.

/** @param {string} id Of a hidden paragraph. Once the game has started there is no notice. */
function explain(id) {
  const notice = document.getElementById("notice");
  const words = document.getElementById(id);
  if (notice && words) notice.textContent = words.textContent;
}

// The newest things that the client needs. Every browser that has both also runs modules in a worker.
const isRecent =
  "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap") && CSS.supports("selector(:has(a))");

function explainFailure() {
  explain(!isRecent ? "too-old" : location.protocol === "file:" ? "from-disk" : "not-loaded");
}

if (isRecent) {
  explain("waiting");
  const main = document.createElement("script");
  main.type = "module";
  main.src = String(document.body.dataset.main);
  addEventListener("error", explainFailure, true);
  document.body.appendChild(main);
} else {
  explainFailure();
}
