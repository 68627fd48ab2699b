import { html } from "../core/html.js";

const PATHS = {
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 8.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3",
  radar: "M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5M12 12l7-7",
  device: "M7 3h10v18H7zM11 18h2M3 9l-1 3 1 3M21 9l1 3-1 3",
  daily: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M11 15h2",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-2.8M21 7h-5l-2.5 2.8M18 4l3 3-3 3M18 14l3 3-3 3",
  rotate: "M20 12a8 8 0 1 1-2.6-5.9M20 3v5h-5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  bend: "M5 4h6v9h9v6H5z",
  hint: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 20a7.5 6 0 0 1 15 0",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  onward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  back: "M14 5l-7 7 7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  tune: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  wreck: "M2 19c3-3 4 3 7 0s4 3 7 0 4 2 6 0M6 15l11-10 2 6-4 4M10 11L8 8l3-2.5 2 2.5",
  target: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6",
  torpedo: "M3 8l3 2h12a3.5 2 0 0 1 0 4H6l-3 2z",
  podium: "M9 20V5h6v15M3 20v-9h6M15 14h6v6M3 20h18",
};

/** @param {{name: keyof typeof PATHS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
