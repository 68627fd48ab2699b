using System.Reflection;

/// <summary>Runs the tests with no package to download. Use xUnit or NUnit instead if you like.</summary>
static class Tests
{
    public static void Run()
    {
        foreach (var test in typeof(GameTest).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Console.Write($"{test.Name}: ");
            test.Invoke(null, null);
            Console.WriteLine("passed");
        }
    }

    public static void AssertEqual<T>(T expected, T actual)
    {
        foreach (var surprise in new[] { actual }.Except(new[] { expected }))
        {
            Console.WriteLine($"FAILED. Expected \"{expected}\", but got \"{surprise}\".");
            Environment.Exit(1);
        }
    }
}
