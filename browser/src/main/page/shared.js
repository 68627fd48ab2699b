// What the coach's own script takes from the page's. It imports these from main.js, so nothing is there twice.
export { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
export { reason, useAnswerTo } from "./core/api.js";
export { lane, useEngine } from "./core/engine.js";
export { myGames } from "./core/games.js";
export { html } from "./core/html.js";
export { fetchCatalogue } from "./core/languages.js";
export { language, learn, say } from "./core/messages.js";
export { useTitle } from "./core/router.js";
export { sound } from "./core/sound.js";
export { askToPersist, save } from "./core/storage.js";
export { draftKey } from "./game/arranging.js";
export { faces, hulls } from "./game/marks.js";
export { Placing } from "./game/placing.js";
export { pointsOf } from "./game/standing.js";
export { Board, Magnifier } from "./parts/board.js";
export { Icon } from "./parts/icon.js";
