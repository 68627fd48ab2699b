type Answer<T> = T extends Ship ? "hit" : "miss";
interface Shot { cell?: string; if?(): void; pair: [number, string?] }
class Fleet<T extends A & B> { owner?: string | null; fire(cell?: string) { return <T>this.owner!; } }
const size = (fleet as Fleet<Ship>).owner?.length ?? 0; //> SHORT_CIRCUIT SHORT_CIRCUIT
const pick = <T,>(a: T, b: T): T => (a ? a : b); //> TERNARY
const say = (struck: boolean) => words[Number(struck) as 0 | 1]!; //> BOOLEAN_KEY
const table = new Map<boolean, string>(); //> BOOLEAN_KEY
const tried: Record<string, boolean> = {};
