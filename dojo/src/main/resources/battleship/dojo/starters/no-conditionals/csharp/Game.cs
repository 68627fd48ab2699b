/// <summary>Each method gives the answer to one line of the brief. All arguments are text, such as "B2".</summary>
class Game
{
    public Game(params string[] players) { }

    public string Place(string player, string ship, string cell, string direction) => "ok";

    public string Fire(string cell) => "not yet";

    public string Status() => "not yet";
}
