package battleship.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Game;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.core.importer.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    private static final Pattern ARROWS = Pattern.compile("(?m)^  (.+) --> (.+)$");
    private static final Pattern SHIPPED_MODULE = Pattern.compile("<module>(\\w+)</module>");
    private static final Pattern USED_MODULE = Pattern.compile(
            "<dependency>\\s*<groupId>battleship</groupId>\\s*<artifactId>(\\w+)</artifactId>\\s*<version>[^<]*</version>(?!\\s*<scope>test)");
    private static final JavaClasses PROJECT = project();

    /** Maven lets a module's code use only what its pom leads to. */
    @Test
    void theDiagramShowsWhatEachModuleUses() throws IOException {
        Map<String, List<String>> drawn = new HashMap<>();
        ARROWS.matcher(Files.readString(CHECKOUT.resolve("docs/architecture.md")))
                .results()
                .forEach(arrows -> Stream.of(arrows.group(1).split(" & "))
                        .forEach(user -> drawn.put(user, List.of(arrows.group(2).split(" & ")))));
        Map<String, List<String>> declared = new HashMap<>();
        for (String module : found(SHIPPED_MODULE, "pom.xml")) {
            declared.put(module, found(USED_MODULE, module + "/pom.xml"));
        }

        assertThat(declared).containsKeys("rules", "browser", "app");
        assertThat(declared.keySet())
                .containsAll(drawn.keySet())
                .allSatisfy(module ->
                        assertThat(reached(module, declared)).as(module).isEqualTo(reached(module, drawn)));
    }

    private static List<String> found(Pattern pattern, String file) throws IOException {
        return pattern.matcher(Files.readString(CHECKOUT.resolve(file)))
                .results()
                .map(result -> result.group(1))
                .toList();
    }

    private static Set<String> reached(String module, Map<String, List<String>> uses) {
        Set<String> all = new TreeSet<>(Set.of(module));
        uses.getOrDefault(module, List.of()).forEach(used -> all.addAll(reached(used, uses)));
        return all;
    }

    private static JavaClasses project() {
        // No rule here looks inside a library, and reading them all takes longer than the project.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        Set<Location> code = new HashSet<>(Locations.ofPackage("battleship"));
        // That module's jar has only the page.
        code.add(Location.of(CHECKOUT.resolve("browser/target/classes")));
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importLocations(code);
    }

    @Test
    void rulesAndConsoleNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("battleship.rules..", "battleship.console..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("battleship..", "java..", "org.jspecify..")
                .check(PROJECT);
    }

    @Test
    void computersAndScreensSeeViewsAndNeverAGame() {
        noClasses()
                .that()
                .resideInAnyPackage("battleship.solver..", "battleship.console..")
                .and()
                .doNotHaveSimpleName("PlainTable")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Game.class)
                .check(PROJECT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("battleship.(**)").should().beFreeOfCycles().check(PROJECT);
    }
}
