import { html } from "../core/html.js";

/** One value for each game, the oldest first. @param {{label: string, values: number[], low: number, high: number, show: (value: number) => string}} props */
export function Trend({ label, values, low, high, show }) {
  const points = values.map((value, at) => [
    50 + (300 * (at + 0.5)) / values.length,
    90 - (80 * (value - low)) / (high - low),
  ]);
  return html`
    <figure class="trend">
      <figcaption>${label}</figcaption>
      <svg viewBox="0 0 360 100" role="img" aria-label=${values.map(show).join(", ")}>
        <path d="M50 10H350M50 50H350M50 90H350" />
        ${[high, (low + high) / 2, low].map((value, at) => html`<text x="44" y=${14 + 40 * at}>${show(value)}</text>`)}
        <polyline points=${points.join(" ")} />
        ${points.map(([x, y]) => html`<circle cx=${x} cy=${y} r="3.5" />`)}
      </svg>
    </figure>`;
}
