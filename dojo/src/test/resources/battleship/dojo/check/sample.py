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
x = ("miss", "hit")[cell in ship]  #> BOOLEAN_NUMBER
x = ["miss", "hit"][bool(ship)]  #> BOOLEAN_NUMBER
x = int(a > b)  #> BOOLEAN_NUMBER
x = "hit" * (a > b)  #> BOOLEAN_NUMBER
x = (a > b) * "hit"  #> BOOLEAN_NUMBER
x = (a > b) & (b > c)  #> BIT_LOGIC
x = filter(is_hit, [shot])  #> FILTER_OF_ONE
x = isinstance(a, Ship)  #> TYPE_TEST
x = itertools.count()  #> COUNTING
x = takewhile(is_on, games)  #> STREAM_LOOP
x = eval("1 if a else 2")  #> EVAL
with contextlib.suppress(KeyError):  #> HIDDEN_TRY
    assert a  #> ASSERT


def test_a_miss():
    assert a
    for cell in cells:
        assert cell
