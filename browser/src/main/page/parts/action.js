import { useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { html } from "../core/html.js";
import { Fault } from "./fault.js";

/** For buttons that ask the server: one request at a time, and its failure to show. */
export function useAction() {
  const [state, setState] = useState({ busy: false, fault: "" });
  /** @param {() => Promise<unknown>} work @returns {(event?: Event) => Promise<void>} */
  const doing = (work) => async (event) => {
    event?.preventDefault();
    if (state.busy) return;
    setState({ busy: true, fault: "" });
    try {
      await work();
      setState({ busy: false, fault: "" });
    } catch (failure) {
      setState({ busy: false, fault: reason(failure) });
    }
  };
  return { busy: state.busy, doing, fault: state.fault && html`<${Fault} text=${state.fault} />` };
}
