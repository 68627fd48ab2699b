// Starts the game in the reader's language, or says why it cannot.
// It is not a module and has no new syntax, so that an old browser runs it.

/** Each language's first words, by its tag. @type {Record<string, Record<string, string>>} */
const firstWords = JSON.parse(String(document.body.dataset.languages));

/** What was picked in the game, and then what the browser asks for. @returns {string[]} */
function wantedLanguages() {
  const asked = Array.from(navigator.languages || [navigator.language]);
  try {
    return [String(JSON.parse(localStorage.getItem("battleship.language") || '""'))].concat(asked);
  } catch (_blocked) {
    return asked;
  }
}

/** That very language, or else the same one as another region writes it. @param {string} wanted */
function nearestLanguage(wanted) {
  const tags = Object.keys(firstWords);
  const lower = wanted.toLowerCase();
  return (
    tags.find((tag) => tag.toLowerCase() === lower) || tags.find((tag) => tag.split("-")[0] === lower.split("-")[0])
  );
}

document.documentElement.lang = wantedLanguages().map(nearestLanguage).find(Boolean) || "en";
const words = firstWords[document.documentElement.lang];

/** Once the game has started, the element is gone. @param {string} id @param {string} text */
function write(id, text) {
  const element = document.getElementById(id);
  if (element) element.textContent = text;
}

document.title = words.title;
write("name", words.title);
/** @type {HTMLMetaElement} */ (document.querySelector("meta[name=description]")).content = words.description;

// Every browser that has both of these also runs modules in a worker, which cannot be asked.
const isRecent =
  "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap") && CSS.supports("selector(:has(a))");

function explainFailure() {
  write("notice", !isRecent ? words.tooOld : location.protocol === "file:" ? words.fromDisk : words.notLoaded);
}

if (isRecent) {
  write("notice", words.loading);
  const main = document.createElement("script");
  main.type = "module";
  main.src = String(document.body.dataset.main);
  addEventListener("error", explainFailure, true);
  document.body.appendChild(main);
} else {
  explainFailure();
}
