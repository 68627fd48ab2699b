package battleship.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import battleship.rules.game.Game;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("battleship");

    @ParameterizedTest
    @CsvSource({
        "rules, rules",
        "console, rules",
        "solver, rules",
        "formats, rules",
        "table, rules solver",
        "requests, rules solver table formats",
        "server, rules solver table formats requests",
        "terminal, rules console formats solver table bots",
        "dojo, rules formats",
        "api, rules solver table formats",
        "bots, rules solver table formats",
        "arena, rules solver table formats bots console"
    })
    void dependenciesPointOneWay(String module, String allowed) {
        String others = "battleship\\.(?!(" + module + "|" + allowed.replace(' ', '|') + ")\\.).*";

        noClasses()
                .that()
                .resideInAPackage("battleship." + module + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(others)
                .check(PROJECT);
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
