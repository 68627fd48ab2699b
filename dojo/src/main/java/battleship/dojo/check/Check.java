package battleship.dojo.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the checker made of some files and folders.
 *
 * @param findings conditionals and warnings, in the order of the files
 * @param checked the files that were parsed whole
 * @param faults a sentence for each file that was not, and for each path that had no source
 * @param skipped build output, dependencies, the settings of tools, and links that lead nowhere
 */
public record Check(List<Finding> findings, List<Path> checked, List<String> faults, List<Path> skipped) {
    private static final String LANGUAGES = Arrays.stream(SourceLanguage.values())
            .map(language -> language.title)
            .distinct()
            .collect(joining(", "));

    /** Fails only if a path does not exist or the parsers cannot start. */
    public static Check of(List<Path> paths) throws IOException {
        Sources sources = new Sources(paths);
        Check check = new Check(new ArrayList<>(), new ArrayList<>(), sources.unreadable, sources.skipped);
        Map<SourceFile, String> families = new LinkedHashMap<>();
        for (Path path : sources.files) {
            Optional<SourceLanguage> language = SourceLanguage.of(Sources.extension(path));
            if (language.isEmpty()) {
                check.faults.add(path + ": Not checked. The languages that can be are " + LANGUAGES + ".");
            } else {
                check.read(path, language.get())
                        .ifPresent(file ->
                                families.put(file, language.get().tables().get(0)));
            }
        }
        Map<String, List<Facts>> facts = new HashMap<>();
        families.forEach((file, family) ->
                facts.computeIfAbsent(family, first -> new ArrayList<>()).add(file.facts()));
        Map<String, Inference> inferences = new HashMap<>();
        facts.forEach((family, files) -> inferences.put(family, new Inference(files)));
        families.forEach(
                (file, family) -> check.findings.addAll(file.findings(requireNonNull(inferences.get(family)))));
        return check;
    }

    public long conditionals() {
        return findings.size() - warnings();
    }

    public long warnings() {
        return findings.stream().filter(found -> found.construct().isWarning()).count();
    }

    private Optional<SourceFile> read(Path path, SourceLanguage language) throws IOException {
        Parser parser = Parser.of(language);
        try {
            SourceFile file = TextFile.read(path, text -> parse(path, text, parser));
            file.brokenLine()
                    .ifPresentOrElse(
                            line -> faults.add(path + ": Cannot parse line " + line + " as " + language.title
                                    + ", so conditionals may have been missed."),
                            () -> checked.add(path));
            return Optional.of(file);
        } catch (BadInput fault) {
            faults.add(String.valueOf(fault.getMessage()));
            return Optional.empty();
        }
    }

    private static SourceFile parse(Path file, String text, Parser parser) {
        if (Sources.extension(file).equals(Notebook.EXTENSION)) {
            Notebook notebook = new Notebook(text);
            return parser.parse(file, notebook.code(), notebook::line);
        }
        return parser.parse(file, text, row -> row + 1);
    }
}
