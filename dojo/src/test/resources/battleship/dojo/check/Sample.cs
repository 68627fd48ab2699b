namespace Kata;

/// if (a && b) switch 🚢
record Ship(string? Name, bool Struck, List<Cell> Cells)
{
    public bool Wrecked => Cells.All(shots.Contains);
}

class Sample(params string[] players)
{
    static readonly IEnumerable<int> Rows = Enumerable.Range(1, 10);
    readonly List<Ship> fleet = [];
    Dictionary<string, List<int>>[] tables = [[], []];
    int?[] sizes = new int?[] { 1, 2 };

    void Allowed(Cell hit)
    {
        var text = "if (a || b) ? :" + @"a ?? b" + $"sunk: {ship.Wrecked}";
        foreach (var ship in fleet) { }
        using (var reader = Open()) { }
        var inside = Rows.Contains(row);
        var ways = new Dictionary<string, Func<Cell, Cell>> { ["across"] = Right, ["down"] = Below };
        var tried = new Dictionary<Cell, bool> { [hit] = true, [other] = false };
        var found = fleet.Where(ship => ship.Cells.Contains(hit)).Select(ship => ship.Name!).FirstOrDefault(marks[hit]);
        var afloat = from ship in fleet where !ship.Wrecked select ship;
        List<Ship> more = [.. fleet];
        more.Where(Afloat);
        List<Ship> both = [.. fleet, carrier];
        var counts = new int[10];
        counts[mask & 1]++;
        foreach (var count in counts) { }
    }

    void Banned()
    {
        if (a && b) { } //> IF SHORT_CIRCUIT
        x = a ? b : c; //> TERNARY
        x = a?.B ?? c; //> SHORT_CIRCUIT SHORT_CIRCUIT
        x ??= $"{a || b}"; //> SHORT_CIRCUIT SHORT_CIRCUIT
        x = row is > 0 and < 11; //> TYPE_TEST SHORT_CIRCUIT
        switch (a) { case 1: break; } //> SWITCH
        x = a switch { 1 => 2, _ => 3 }; //> SWITCH
        while (a) { } //> LOOP
        do { } while (a); //> LOOP
        goto again; //> LOOP
        for (var i = 0; i < 3; i++) { } //> COUNTED_FOR
        try { } catch { } //> TRY
        foreach (var i in Enumerable.Range(0, n)) { } //> INDEX_RANGE
        x = Rows.ToList().Select(Row); //> INDEX_RANGE
        x = from row in Rows select row; //> INDEX_RANGE
        foreach (var i in new int[n]) { } //> INDEX_RANGE
        foreach (var c in new string('x', n)) { } //> INDEX_RANGE
    }

    void Disguised(bool sunk)
    {
        var table = new Dictionary<bool, string>(); //> BOOLEAN_KEY
        table = new() { [true] = "hit" }; //> BOOLEAN_KEY
        var hit = ships.Contains(cell);
        x = words[hit]; //> BOOLEAN_KEY
        x = words[Convert.ToInt32(sunk)]; //> BOOLEAN_KEY
        x = words[$"on{ship.Wrecked}"]; //> BOOLEAN_KEY
        x = words.GetValueOrDefault(ship.Struck.ToString()); //> BOOLEAN_KEY
        x = new[] { cell }.Where(ships.Contains); //> FILTER_OF_ONE
        x = new List<Cell> { cell }.Select(Name).Any(IsHit); //> FILTER_OF_ONE
        x = Enumerable.Repeat(cell, 1).FirstOrDefault(IsHit); //> FILTER_OF_ONE
        Cell[] only = [cell];
        x = only.Where(IsHit); //> FILTER_OF_ONE
        x = task.ContinueWith(Miss, TaskContinuationOptions.OnlyOnFaulted); //> HIDDEN_TRY
        x = Convert.ToInt32(hit); //> BOOLEAN_NUMBER
        x = hit & sunk; //> BIT_LOGIC
        x = shape is Square square; //> TYPE_TEST
    }
}
