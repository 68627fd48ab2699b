import assert from "node:assert/strict";
import { test } from "node:test";
import { readCatalogue } from "../../main/page/core/catalogue.js";

const FILE = `# note = Not an entry.
list.comma = {first}, {second}
list.comma.last = {first}, {second}
list.and = {first}, {second}
list.and.last = {first} and {second}
sum = 1 + 1 = 2
sank = {ship} was sunk by {player}.
waiting = Waiting for {players:and}.
fired = Fired: {shots}.
shots = {count} shots
shots[0] = no shots
shots[1] = 1 shot
ships = {count} other
ships[one] = {count} one
ships[few] = {count} few
ships[many] = {count} many
ships[2] = a pair
`;

const english = readCatalogue("en", FILE);
const say = (key, values = {}) => english.say({ key, arguments: values });

test("placeholders are filled by name, in the entry's order", () => {
  assert.equal(say("sank", { player: "Ada", ship: "Tug" }), "Tug was sunk by Ada.");
  assert.equal(say("sum"), "1 + 1 = 2");
});

test("an argument stays text", () => {
  assert.equal(say("sank", { ship: "{player} $& $1", player: "<b>" }), "{player} $& $1 was sunk by <b>.");
  assert.equal(say("waiting", { players: ["{second}", "{first}"] }), "Waiting for {second} and {first}.");
});

test("an exact count has its own form", () => {
  assert.deepEqual(
    [0, 1, 2, 21].map((count) => say("shots", { count })),
    ["no shots", "1 shot", "2 shots", "21 shots"],
  );
});

test("the language's plural category comes after an exact form, and before the plain one", () => {
  const russian = readCatalogue("ru", FILE);
  assert.deepEqual(
    [1, 2, 3, 5, 11, 21, 22].map((count) => russian.say({ key: "ships", arguments: { count } })),
    ["1 one", "a pair", "3 few", "5 many", "11 many", "21 one", "22 few"],
  );
  assert.equal(say("ships", { count: 3 }), "3 other");
});

test("a list of any length is joined as its placeholder says", () => {
  assert.deepEqual(
    [[], ["A"], ["A", "B"], ["A", "B", "C", "D"]].map((players) => say("waiting", { players })),
    ["Waiting for .", "Waiting for A.", "Waiting for A and B.", "Waiting for A, B, C and D."],
  );
  assert.equal(english.list(["A", 0, "C"]), "A, 0, C");
});

test("a message can be an argument, or an item of one", () => {
  const shots = (count) => ({ key: "shots", arguments: { count } });
  assert.equal(say("fired", { shots: shots(1) }), "Fired: 1 shot.");
  assert.equal(say("fired", { shots: [shots(1), shots(3)] }), "Fired: 1 shot, 3 shots.");
});

test("a key that is missing is known to be, and is shown as it is", () => {
  assert.deepEqual(["sank", "missing", "#", "note", "constructor"].filter(english.knows), ["sank"]);
  assert.equal(say("missing"), "missing");
});

const german = readCatalogue(
  "de",
  `${FILE}name.ship[Carrier] = Träger
name.level[hard] = schwer
name.rules[classic] = Klassisch
names = {ship} {otherShip} {level} {rules} {player}
fleet = {ships:and}
`,
);

test("ships, levels and presets have the language's names, each in its own placeholders only", () => {
  const names = (values) => german.say({ key: "names", arguments: values });
  assert.equal(
    names({ ship: "Carrier", otherShip: "Carrier", level: "hard", rules: "classic", player: "Carrier" }),
    "Träger Träger schwer Klassisch Carrier",
  );
  assert.equal(
    names({ ship: "hard", otherShip: "Tug", level: "classic", rules: "Carrier", player: "hard" }),
    "hard Tug classic Carrier hard",
  );
});

test("each name in a list is translated, and a message among them is said", () => {
  const ships = ["Carrier", "Tug", { key: "shots", arguments: { count: 1 } }];
  assert.equal(german.say({ key: "fleet", arguments: { ships } }), "Träger, Tug and 1 shot");
});
