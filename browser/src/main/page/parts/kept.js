import { Component } from "preact";

/** Markup that is drawn again only when its state has changed. @extends {Component<{state: string, draw: () => unknown}>} */
export class Kept extends Component {
  /** @param {{state: string}} next */
  shouldComponentUpdate({ state }) {
    return state !== this.props.state;
  }

  render() {
    return /** @type {import("preact").ComponentChild} */ (this.props.draw());
  }
}
