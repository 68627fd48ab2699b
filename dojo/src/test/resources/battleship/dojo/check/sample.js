#!/usr/bin/env node
/* if (a && b) try 🚢 */
const text = "a ? b : c" + 'if (x)' + `while (a || b) \${a ? 1 : 2}`;
const pattern = /(if|a&&b)?.\/[/?]/g;
const words = { if: 1, try: 2, switch() {}, while: 3, for: 4, length: 5 };
words.if(words.try, words.switch, words.do).catch(report);
for (const cell of cells) {}
for (const key in table) {}
for await (const line of lines) {}
const { size = 10 } = Array.from(cells, (cell, index) => cell * (index + 1));
[a, b].filter(isHit);
[...cells].filter(isHit);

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

x = Array(3).fill(0).map((_, i) => i); //> COUNTING
x = { true: "hit", false: "miss" }[a]; //> BOOLEAN_KEY
x = new Map([[true, "hit"], [false, "miss"]]); //> BOOLEAN_KEY
x = table[a > b]; //> BOOLEAN_NUMBER
x = ["miss", "hit"][+(a === b)]; //> BOOLEAN_NUMBER
x = ["miss", "hit"][Number(a === b)]; //> BOOLEAN_NUMBER
x = (a > b) * 2; //> BOOLEAN_NUMBER
x = [shot].filter(isHit); //> FILTER_OF_ONE
x = a & b; //> BIT_LOGIC
x = a instanceof Ship; //> TYPE_TEST
x = eval("a ? 1 : 2"); //> EVAL
