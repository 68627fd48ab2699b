const help = <label for="cell" title="a && b">Ready? if so: fire || wait</label>;
const mark = <p class={hit ? "x" : "o"}>{sunk && <b>Sunk</b>}</p>; //> TERNARY SHORT_CIRCUIT
