package battleship.dojo;

import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The language of a starter, with the commands that its briefs give. */
public enum Language {
    JAVA("mvn -q test", "javac -encoding UTF-8 -d out src/main/java/*.java", "java -cp out Main"),
    PYTHON("python3 -m unittest", "", "python3 main.py"),
    JAVASCRIPT("npm test", "", "node main.js"),
    TYPESCRIPT("npm test", "", "node --import tsx main.ts"),
    KOTLIN("mvn -q test", "mvn -q compile", "java -cp 'target/classes:target/dependency/*' MainKt"),
    CSHARP("dotnet run test", "dotnet build -v q -o out", "dotnet out/Kata.dll"),
    GO("go test", "go build -o out/", "out/kata"),
    /** There is no starter, only the brief. */
    ANY("", "", "YOUR COMMAND");

    final String test;
    final String run;
    private final String build;

    Language(String test, String build, String run) {
        this.test = test;
        this.build = build;
        this.run = run;
    }

    public static Language named(String name) {
        String key = name.toLowerCase(Locale.ROOT).replace("#", "sharp");
        Optional<Language> found = Arrays.stream(values())
                .filter(each -> each.toString().equals(key))
                .findFirst();
        return found.orElseThrow(
                () -> new BadInput("There is no starter for " + Text.quote(name) + ". " + advice(List.of(values()))));
    }

    static String advice(List<Language> languages) {
        List<String> names = languages.stream()
                .filter(language -> language != ANY)
                .map(Language::toString)
                .toList();
        return "Choose " + String.join(", ", names) + ", or any for the brief alone.";
    }

    String afterBuilding(String command) {
        return build.isEmpty() ? command : build + " && " + command;
    }

    /** How to write a search with a default. */
    String search() {
        return switch (this) {
            case JAVA -> "found.findFirst().orElse(otherwise)";
            case PYTHON -> "next(iter(found), otherwise)";
            case JAVASCRIPT, TYPESCRIPT -> "const [first = otherwise] = found";
            case KOTLIN -> "found.getOrElse(0) { otherwise }";
            case CSHARP -> "found.FirstOrDefault(otherwise)";
            case GO -> "for _, first := range found { return first }; return otherwise";
            case ANY -> "first(found + [otherwise])";
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
