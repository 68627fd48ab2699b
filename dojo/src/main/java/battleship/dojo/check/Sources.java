package battleship.dojo.check;

import battleship.formats.input.BadInput;
import java.io.IOException;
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

    private static final Pattern MINIFIED = Pattern.compile(".*[.-](min|bundle)\\.[cm]?js");
    private static final Pattern NOT_CODE = Pattern.compile("(?i)(licen[cs]e|readme|notice|mvnw|gradlew)(\\.\\w+)?"
            + "|.*\\.(md|txt|rst|adoc|pdf|json|jsonl|xml|ya?ml|toml|ini|cfg|properties|lock|iml|csv|log|map|css"
            + "|png|jpe?g|gif|svg|ico|class|jar|pyc|zip|gz)");

    final List<Path> files = new ArrayList<>();
    final List<Path> skipped = new ArrayList<>();
    final List<String> unreadable = new ArrayList<>();

    private final Set<Path> seen = new HashSet<>();

    Sources(List<Path> paths) {
        for (Path path : paths) {
            if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
                throw new BadInput(Files.exists(path) ? "Not a file or a folder." : "No such file or folder.").in(path);
            }
        }
        paths.forEach(this::visit);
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
                return;
            }
            if (Files.isRegularFile(path)) {
                files.add(path.startsWith(".") ? path.subpath(1, path.getNameCount()) : path);
            } else if (Files.isDirectory(path)) {
                children(path).forEach(this::consider);
            }
        } catch (IOException failure) {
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
                : MINIFIED.matcher(name).matches();
        if (generated || !Files.exists(path)) {
            skipped.add(path.normalize());
        } else {
            visit(path);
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
