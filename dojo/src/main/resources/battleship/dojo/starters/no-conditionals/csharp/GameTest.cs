/// <summary>Each public method here is a test.</summary>
static class GameTest
{
    public static void AShotAtWaterMisses()
    {
        var game = new Game("Ada", "Bo");
        game.Place("Ada", "Carrier", "A1", "across");
        game.Place("Bo", "Carrier", "A1", "across");

        Tests.AssertEqual("miss", game.Fire("E5"));
    }
}
