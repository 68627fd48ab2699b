package battleship.dojo.check;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterCSharp;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The languages that can be checked. The package's comment says how to write another's table of queries. */
enum SourceLanguage {
    JAVA("Java", "java", "java"),
    PYTHON("Python", "py pyw pyi " + Notebook.EXTENSION, "python"),
    JAVASCRIPT("JavaScript", "js mjs cjs jsx", "ecmascript javascript"),
    TYPESCRIPT("TypeScript", "ts mts cts", "ecmascript typescript"),
    TSX("TypeScript", "tsx", "ecmascript typescript"),
    KOTLIN("Kotlin", "kt kts", "kotlin"),
    CSHARP("C#", "cs csx", "csharp"),
    GO("Go", "go", "go");

    /** Syntax that a grammar does not know, and syntax that it knows with the same conditionals. */
    private static final Map<SourceLanguage, Map<String, String>> UNKNOWN = Map.of(
            KOTLIN, Map.of("\\.\\.<", "..", "\\bfun interface\\b", "interface", "(\\bva[lr] [^{};\\n]*+)}", "$1;}"),
            CSHARP, Map.of("((?:[=>?:(,\\[]|\\breturn)\\s*)(?<![\\w>][?>])\\[]", "$1default"));

    final String title;

    private final String extensions;
    private final String tables;

    SourceLanguage(String title, String extensions, String tables) {
        this.title = title;
        this.extensions = extensions;
        this.tables = tables;
    }

    static Optional<SourceLanguage> of(String extension) {
        return Arrays.stream(values())
                .filter(language -> List.of(language.extensions.split(" ")).contains(extension))
                .findFirst();
    }

    /** Unpacks native code into the temporary folder, and loads it. */
    TSLanguage grammar() {
        return switch (this) {
            case JAVA -> new TreeSitterJava();
            case PYTHON -> new TreeSitterPython();
            case JAVASCRIPT -> new TreeSitterJavascript();
            case TYPESCRIPT -> new TreeSitterTypescript();
            case TSX -> new TreeSitterTsx();
            case KOTLIN -> new TreeSitterKotlin();
            case CSHARP -> new TreeSitterCSharp();
            case GO -> new TreeSitterGo();
        };
    }

    /** Languages whose first table is the same can use each other's names. */
    List<String> tables() {
        return List.of(tables.split(" "));
    }

    String inKnownSyntax(String code) {
        String known = code;
        for (Map.Entry<String, String> each :
                UNKNOWN.getOrDefault(this, Map.of()).entrySet()) {
            known = known.replaceAll(each.getKey(), each.getValue());
        }
        return known;
    }
}
