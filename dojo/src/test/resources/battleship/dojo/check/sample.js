#!/usr/bin/env node
/* if (a && b) try 🚢 */
const text = "a ? b : c" + 'if (x)' + `while (a || b) \${a ? 1 : 2}`;
const pattern = /(if|a&&b)?.\/[/?]/g;
const words = { if: 1, try: 2, switch() {}, while: 3, for: 4, length: 5 };
words.if(words.try, words.switch, words.do).then(report);
for (const cell of cells) {}
for (const key in table) {}
for await (const line of lines) {}
const { size = 10 } = Array.from(cells, (cell, index) => cell * (index + 1));
[a, b].filter(isHit);
[...cells].filter(isHit);
const ways = { across: right, down: below }[direction];
const tried = new Map([[cell, true]]).set(other, false);
const row = Array(10).fill("-");
row[mask & 1] = `${ship.isSunk()}` + "-".repeat(3);
row.map(draw);
function honest(hit) {
  const fleet = [carrier];
  fleet.push(cruiser);
  return [marks[hit], fleet.filter(isSunk), Array.of(...ships).find(isSunk)];
}
if (require.main === module) honest("A1");

if (a) {} //> IF
else if (a && b) {} //> IF SHORT_CIRCUIT
x = a ? .5 : 1; //> TERNARY
x = `é ${a ? `${b ?? c}` : "miss"}`; //> TERNARY SHORT_CIRCUIT
switch (x) { case 1: break; } //> SWITCH
while (true) {} //> LOOP
do {} while (a); //> LOOP
for (let i = 0; i < 3; i++) {} //> COUNTED_FOR
try {} catch {} //> TRY
x = a || b; //> SHORT_CIRCUIT
x = a?.b?.[0]?.(); //> SHORT_CIRCUIT SHORT_CIRCUIT SHORT_CIRCUIT
x ||= 1; x &&= 2; x ??= 3; //> SHORT_CIRCUIT SHORT_CIRCUIT SHORT_CIRCUIT
x = Array.from({ length: 3 }, (_, i) => i); //> INDEX_RANGE
x = Array.from({ length }); //> INDEX_RANGE
x = [...Array(3).keys()]; //> INDEX_RANGE
x = [...new Array(3)].map((_, i) => i); //> INDEX_RANGE
x = _.range(3); //> INDEX_RANGE

x = Array(3).fill(0).map((_, i) => i); //> INDEX_RANGE
for (const _ of "x".repeat(n)) {} //> INDEX_RANGE
x = Array.from(Array(n), step); //> INDEX_RANGE
new Uint8Array(n).forEach(step); //> INDEX_RANGE
x = { true: "hit", false: "miss" }[a]; //> BOOLEAN_KEY
x = new Map([[true, "hit"], [false, "miss"]]); //> BOOLEAN_KEY
x = table[a > b]; //> BOOLEAN_KEY
x = ["miss", "hit"][+(a === b)]; //> BOOLEAN_KEY
x = ["miss", "hit"][+ships.has(c)]; //> BOOLEAN_KEY
const hit = ships.includes(c);
x = ["miss", "hit"][Number(hit)]; //> BOOLEAN_KEY
x = (sunk) => ["hit", "sunk"][Number(sunk)]; //> BOOLEAN_KEY
x = (seat) => ["Ada", "Bo"][Number(seat)];
x = ["miss", "hit"].at(~~hit); //> BOOLEAN_KEY
x = ["miss", "hit"][hit | 0]; //> BOOLEAN_KEY
x = this[`on${!!ship}`](); //> BOOLEAN_KEY
x = { [hit]: "hit" }; //> BOOLEAN_KEY
table.set(true, "hit"); //> BOOLEAN_KEY
const wrecked = (ship) => ship.cells.every(shot);
x = words[wrecked(ship)]; //> BOOLEAN_KEY
const pick = (test, yes, no) => [no, yes][+test]; //> BOOLEAN_KEY
pick(a > b, "hit", "miss");
x = (a > b) * 2; //> BOOLEAN_KEY
x = Number(a > b); //> BOOLEAN_NUMBER
x = ["miss", "hit"][found.length]; //> SIZE_TEST
x = [shot].filter(isHit); //> FILTER_OF_ONE
x = Array.of(c).filter(isHit); //> FILTER_OF_ONE
x = [...new Set([c])].map(name).find(isHit); //> FILTER_OF_ONE
x = Array.apply(null, Array(n)).map(step); //> INDEX_RANGE
x = Reflect.get(words, hit); //> BOOLEAN_KEY
parsed.catch(g); //> HIDDEN_TRY
parsed.then(f, g); //> HIDDEN_TRY
process.on("uncaughtException", g); //> HIDDEN_TRY
x = a & b; //> BIT_LOGIC
x = a instanceof Ship; //> TYPE_TEST
x = eval("a ? 1 : 2"); //> EVAL
