"""if a and b: try 🚢"""
match = re.match(r"(if|while)?", 'x if y else z')  # if a or b
case = {"if": f"{{a if b else c}} {match!r:>{width}}"}
for index, cell in enumerate(cells):
    thing.range(3).count(cell)
with open(name) as file:
    inside = row in range(1, 11)
    outside = row not in range(1, 11)
union = ships | shots & board
first = next(filter(is_hit, [a, b]), None)
columns = dict(zip("ABCDEFGHIJ", range(10)))
ROWS = range(1, 11)
on_board = row in ROWS, random.choice(ROWS), list(range(3)), set(range(1, 11))
numbered = [(cell, number) for cell, number in zip(cells, range(10))]
ways = {"across": right, "down": below}[direction](bow)
tried = {cell: True, other: False}.get(cell, False)
hits = sum(cell in shots for cell in cells)
print("-" * 20, f"sunk: {ship.is_sunk()}", grid[grid > 0], ["Ada", "Bo"][turn % 2])
afloat = filter(is_afloat, [*ships]), filter(is_afloat, [*fleet.ships()]), words[sum(c in shots for c in cells)]


def honest(hit, cells):
    fleet = [carrier]
    fleet.append(cruiser)
    row = [None] * 10
    row[0] = hit
    place = False
    place = cells.index(hit)
    return marks[hit], filter(is_sunk, fleet), [mark for mark in row], marks[place]


if __name__ == "__main__":
    honest("A1", [])
if __name__ == "__main__":  #> IF
    pass
else:
    pass
if a:  #> IF
    pass
elif not a and b:  #> IF SHORT_CIRCUIT
    pass
else:
    x = a or b  #> SHORT_CIRCUIT
x = 1 if a else 2  #> TERNARY
x = f"é {'hit' if a else 'miss'} {a or b}"  #> TERNARY SHORT_CIRCUIT
x = [cell
     for cell in cells
     if cell]  #> IF_CLAUSE
match x:  #> SWITCH
    case 1 if a:  #> IF_CLAUSE
        pass
while True:  #> LOOP
    pass
for i in range(len(cells)):  #> INDEX_RANGE
    pass
else:  #> FOR_ELSE
    pass
x = {i: i for i in range(3)}  #> INDEX_RANGE
x = list(map(str, range(3)))  #> INDEX_RANGE
try:  #> TRY
    pass
finally:
    pass

x = {True: "hit", False: "miss"}[a]  #> BOOLEAN_KEY
x = {True: "hit", False: "miss"}[cell in ships]  #> BOOLEAN_KEY
x = {cell in ships: "hit"}  #> BOOLEAN_KEY
x = dict([(True, "hit"), (False, "miss")])  #> BOOLEAN_KEY
x = ("miss", "hit")[cell in ship]  #> BOOLEAN_KEY
x = ["miss", "hit"][bool(ship)]  #> BOOLEAN_KEY
hit = cell in ships; ["miss", "hit"][hit]  #> BOOLEAN_KEY
x = getattr(self, "on_" + str(hit))  #> BOOLEAN_KEY
x = getattr(self, f"on_{hit}".lower())  #> BOOLEAN_KEY
x = lambda sunk: ("hit", "sunk")[sunk]  #> BOOLEAN_KEY
x = lambda sunk: getattr(self, "on_" + str(sunk))  #> BOOLEAN_KEY
x = lambda seat: ("Ada", "Bo")[int(seat)]
x = words[int(hit) + 1]  #> BOOLEAN_KEY
x = words.get(any(hits))  #> BOOLEAN_KEY
x = words[hit, sunk]  #> BOOLEAN_KEY
x = words[:hit]  #> BOOLEAN_KEY
x = words[ship.wrecked()]  #> BOOLEAN_KEY
x = words[ship.struck]  #> BOOLEAN_KEY
x = "hit" * (a > b)  #> BOOLEAN_KEY
x = (a > b) * "hit"  #> BOOLEAN_KEY


class Ship:
    struck: bool

    def wrecked(self):
        return self.cells <= self.shots

    def pick(self, test, yes, no):
        return (no, yes)[test]  #> BOOLEAN_KEY

    def lay(self, steps):
        return [self.bow + step for step in steps]  #> INDEX_RANGE


ship.pick(a > b, "hit", "miss"), ship.lay(range(3))
x = [row for row in ROWS]  #> INDEX_RANGE
x = [i for i, _ in enumerate([None] * n)]  #> INDEX_RANGE
x = [step() for _ in "x" * n]  #> INDEX_RANGE
x = [step() for _ in itertools.repeat(None, n)]  #> INDEX_RANGE
x = [i for i in reversed(list(range(n)))]  #> INDEX_RANGE
x = [i for i in product("ABC", range(n))]  #> INDEX_RANGE
x = [i for i in zip(range(n), count())]  #> INDEX_RANGE
x = [*map(step, range(n))]  #> INDEX_RANGE
x = [i for i in [*range(n)]]  #> INDEX_RANGE
x = [i for i in zip(range(n), cycle([0]))]  #> INDEX_RANGE
x = max(range(n), key=score)  #> INDEX_RANGE
x = dict(zip([True, False], ["hit", "miss"]))  #> BOOLEAN_KEY
x = {"True": "hit", "False": "miss"}  #> BOOLEAN_KEY
x = words[sum([cell in ships])]  #> BOOLEAN_KEY
x = words[operator.eq(a, b)]  #> BOOLEAN_KEY
x = [*filter(f, [cell])]  #> FILTER_OF_ONE
x = filter(f, {cell})  #> FILTER_OF_ONE
x = filter(f, (cell,))  #> FILTER_OF_ONE
x = itertools.filterfalse(f, iter([cell]))  #> FILTER_OF_ONE
only = [cell]
x = filter(f, only)  #> FILTER_OF_ONE
x = {"K1": "off"}.get(cell, "ok")  #> TABLE_OF_ONE
x = ["miss", "hit"][len(ships & {cell})]  #> SIZE_TEST
x = int(a > b)  #> BOOLEAN_NUMBER
x = (a > b) & (b > c)  #> BIT_LOGIC
x = filter(is_hit, [shot])  #> FILTER_OF_ONE
x = isinstance(a, Ship)  #> TYPE_TEST
x = takewhile(is_on, games)  #> STREAM_LOOP
x = eval("1 if a else 2")  #> EVAL
with contextlib.suppress(KeyError):  #> HIDDEN_TRY
    assert a  #> ASSERT


def test_a_miss():
    assert a
    for cell in cells:
        assert cell
