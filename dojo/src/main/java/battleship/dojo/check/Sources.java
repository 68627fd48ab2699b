package battleship.dojo.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files under some paths that a person may have written code in. A path that is named is never skipped. */
final class Sources {
    private static final Set<String> DEPENDENCIES =
            Set.of("node_modules", "bower_components", "site-packages", "__pycache__", "venv");

    /** Below a folder named src these are ordinary words: a game may well have a package named target. */
    private static final Set<String> OUTPUT = Set.of("target", "build", "dist", "out", "coverage", "vendor");

    /** Code that nobody in the pair wrote: bundles, and the settings of tools. */
    private static final Pattern TOOLING = Pattern.compile(".*[.-](min|bundle)\\.[cm]?js|.*\\.gradle\\.kts"
            + "|(eslint|prettier|babel|jest|vite|vitest|webpack|rollup|stryker)\\.conf(ig)?\\.[cm]?[jt]s");

    private static final Pattern NOT_CODE = Pattern.compile("(?i)(licen[cs]e|readme|notice|makefile|dockerfile|pipfile)"
            + "|(mvnw|gradlew)(\\.cmd|\\.bat)?|go\\.(mod|sum|work)"
            + "|.*\\.(md|txt|rst|adoc|pdf|docx|json|jsonl|xml|ya?ml|toml|ini|cfg|properties|lock|iml|csv|log|map|css"
            + "|gradle|csproj|slnx?|user|tsbuildinfo|snap|png|jpe?g|gif|svg|ico|class|jar|pyc|exe|dll|zip|gz)");

    final List<Path> files = new ArrayList<>();
    final List<Path> skipped = new ArrayList<>();
    final List<String> unreadable = new ArrayList<>();

    private final Set<Path> seen = new HashSet<>();
    /** How much has been met that is, or may hold, source. */
    private int met;

    Sources(List<Path> paths) {
        for (Path path : paths) {
            if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
                throw new BadInput(Files.exists(path) ? "Not a file or a folder." : "No such file or folder.").in(path);
            }
        }
        for (Path path : paths) {
            int before = met;
            visit(path);
            if (met == before) {
                unreadable.add(path + ": There is no source file here, so nothing was checked.");
            }
        }
    }

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** Whether a folder named src is nearer than the root of a project. */
    private static boolean isBelowSrc(Path path) {
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (isProject(folder)) {
                return false;
            }
            if (folder.endsWith("src")) {
                return true;
            }
        }
        return false;
    }

    private static boolean isProject(Path folder) {
        return Stream.of("pom.xml", "build.gradle", "build.gradle.kts", "package.json", "pyproject.toml")
                .anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    private void visit(Path path) {
        try {
            // Links may lead to one place twice, or round in a circle.
            if (!seen.add(path.toRealPath())) {
                met++;
                return;
            }
            if (Files.isRegularFile(path)) {
                met++;
                files.add(path.startsWith(".") ? path.subpath(1, path.getNameCount()) : path);
            } else if (Files.isDirectory(path)) {
                children(path).forEach(this::consider);
            }
        } catch (IOException failure) {
            met++;
            unreadable.add(path + ": " + BadInput.describe(failure) + ".");
        }
    }

    private void consider(Path path) {
        String name = String.valueOf(path.getFileName());
        boolean folder = Files.isDirectory(path);
        if (name.startsWith(".") || (!folder && NOT_CODE.matcher(name).matches())) {
            return;
        }
        boolean generated = folder
                ? DEPENDENCIES.contains(name)
                        || (OUTPUT.contains(name) && !isBelowSrc(path.resolve("..")))
                        || Files.exists(path.resolve("pyvenv.cfg"))
                        || (name.matches("bin|obj") && Files.exists(path.resolveSibling("obj/project.assets.json")))
                : TOOLING.matcher(name).matches() || isCompiled(path);
        if (generated || !Files.exists(path)) {
            skipped.add(path.normalize());
        } else {
            visit(path);
        }
    }

    /** A program such as Go builds has no ending to tell it by. */
    private static boolean isCompiled(Path file) {
        if (!extension(file).isEmpty() || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(64), ISO_8859_1).contains("\0");
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
