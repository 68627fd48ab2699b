// Steps through the report's games. Each is drawn as it ended, so stepping back only hides marks.

/** @param {HTMLElement} game */
function makeSteppable(game) {
  const slider = /** @type {HTMLInputElement} */ (game.querySelector("input"));
  const output = /** @type {HTMLOutputElement} */ (game.querySelector("output"));
  const show = () => {
    output.textContent = (game.dataset.steps ?? "").split("\n")[slider.valueAsNumber];
    for (const mark of game.querySelectorAll("circle")) {
      mark.classList.toggle("later", Number(mark.dataset.shot) > slider.valueAsNumber);
      mark.classList.toggle("latest", mark.dataset.shot === slider.value);
    }
  };
  slider.addEventListener("input", show);
  for (const button of game.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      // Next from the last shot starts again.
      const step = slider.valueAsNumber + Number(button.value);
      slider.valueAsNumber = step > Number(slider.max) ? 0 : step;
      show();
    });
  }
}

for (const game of document.querySelectorAll("div.game")) makeSteppable(/** @type {HTMLElement} */ (game));
