package battleship.dojo.check;

import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the checker made of some files and folders.
 *
 * @param findings conditionals and disguises, in the order of the files
 * @param checked the files that were parsed whole
 * @param faults a sentence for each file that could not be read or parsed
 * @param unknown the files in other languages
 * @param skipped build output, dependencies and links that lead nowhere
 */
public record Check(
        List<Finding> findings, List<Path> checked, List<String> faults, List<Path> unknown, List<Path> skipped) {

    /** Fails only if a path does not exist or the parsers cannot start. */
    public static Check of(List<Path> paths) throws IOException {
        Sources sources = new Sources(paths);
        Check check =
                new Check(new ArrayList<>(), new ArrayList<>(), sources.unreadable, new ArrayList<>(), sources.skipped);
        Map<SourceLanguage, Parser> parsers = new EnumMap<>(SourceLanguage.class);
        for (Path file : sources.files) {
            Optional<SourceLanguage> known = SourceLanguage.of(Sources.extension(file));
            if (known.isEmpty()) {
                check.unknown.add(file);
                continue;
            }
            Parser parser = parsers.get(known.get());
            if (parser == null) {
                parser = new Parser(known.get());
                parsers.put(known.get(), parser);
            }
            check.read(file, known.get(), parser);
        }
        return check;
    }

    public long conditionals() {
        return findings.size() - disguises();
    }

    public long disguises() {
        return findings.stream().filter(found -> found.construct().isDisguise()).count();
    }

    private void read(Path file, SourceLanguage language, Parser parser) {
        try {
            Parser.Parsed parsed = TextFile.read(file, text -> parse(file, text, parser));
            findings.addAll(parsed.findings());
            parsed.brokenLine()
                    .ifPresentOrElse(
                            line -> faults.add(file + ": Cannot parse line " + line + " as " + language.title
                                    + ", so conditionals may have been missed."),
                            () -> checked.add(file));
        } catch (BadInput fault) {
            faults.add(String.valueOf(fault.getMessage()));
        }
    }

    private static Parser.Parsed parse(Path file, String text, Parser parser) {
        if (Sources.extension(file).equals(Notebook.EXTENSION)) {
            Notebook notebook = new Notebook(text);
            return parser.parse(file, notebook.code(), notebook::line);
        }
        return parser.parse(file, text, row -> row + 1);
    }
}
