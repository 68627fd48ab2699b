// Speaks the protocol: the first word of a line picks the command.
var game = new Game();
var commands = new Dictionary<string, Func<string[], string>>
{
    ["new"] = players =>
    {
        game = new Game(players);
        return "ok";
    },
    ["place"] = words => game.Place(words[0], words[1], words[2], words[3]),
    ["fire"] = words => game.Fire(words[0]),
    ["status"] = words => game.Status(),
};

var jobs = new Dictionary<string, Action> { ["play"] = Play, ["test"] = Tests.Run };
jobs[args.FirstOrDefault("play")]();

// At the end of the input there is no line to go through.
void Play()
{
    foreach (var line in new[] { Console.ReadLine() }.OfType<string>())
    {
        var words = line.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        Console.WriteLine(commands[words[0]](words[1..]));
        Play();
    }
}
