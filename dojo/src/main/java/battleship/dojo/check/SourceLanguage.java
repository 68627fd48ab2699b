package battleship.dojo.check;

import java.util.Optional;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The languages that can be checked. */
enum SourceLanguage {
    JAVA("Java", "java.scm"),
    PYTHON("Python", "python.scm"),
    JAVASCRIPT("JavaScript", "javascript.scm"),
    TYPESCRIPT("TypeScript", "javascript.scm"),
    TSX("TypeScript", "javascript.scm");

    final String title;
    final String queries;

    SourceLanguage(String title, String queries) {
        this.title = title;
        this.queries = queries;
    }

    static Optional<SourceLanguage> of(String extension) {
        return Optional.ofNullable(
                switch (extension) {
                    case "java" -> JAVA;
                    case "py", "pyw", "pyi", Notebook.EXTENSION -> PYTHON;
                    case "js", "mjs", "cjs", "jsx" -> JAVASCRIPT;
                    case "ts", "mts", "cts" -> TYPESCRIPT;
                    case "tsx" -> TSX;
                    default -> null;
                });
    }

    /** Unpacks native code into the temporary folder, and loads it. */
    TSLanguage grammar() {
        return switch (this) {
            case JAVA -> new TreeSitterJava();
            case PYTHON -> new TreeSitterPython();
            case JAVASCRIPT -> new TreeSitterJavascript();
            case TYPESCRIPT -> new TreeSitterTypescript();
            case TSX -> new TreeSitterTsx();
        };
    }
}
