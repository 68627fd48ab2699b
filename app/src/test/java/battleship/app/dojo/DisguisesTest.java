package battleship.app.dojo;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Launcher;
import battleship.rules.Result;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps out of rules, console and the model answer the disguises that take types to find. dojo check has the rest. */
class DisguisesTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("battleship.rules", "battleship.console", "battleship.dojo.answer");

    /** The methods that it calls, and the classes that may call them. */
    enum Disguise {
        ENDLESS_STREAM(
                "java.util.stream.\\w*Stream.(iterate|generate)\\(.*",
                "Dialogue Direction History Layout RetryingPlacer"),
        SKIP("java.util.stream.\\w*Stream.skip\\(.*"),
        FILTERED_OPTIONAL("java.util.Optional.filter\\(.*", "CellNotation"),
        TYPE_TEST("java.lang.Class.(isInstance|isAssignableFrom)\\(.*"),
        ENUM_BY_SPELLING_OR_PLACE("battleship\\..*\\.(valueOf\\(java.lang.String\\)|ordinal\\(\\))");

        private final String calls;
        private final String allowedIn;

        Disguise(String calls) {
            this(calls, "");
        }

        Disguise(String calls, String allowedIn) {
            this.calls = calls;
            this.allowedIn = allowedIn;
        }

        List<String> allowedIn() {
            return Arrays.stream(allowedIn.split(" "))
                    .filter(name -> !name.isEmpty())
                    .toList();
        }

        List<String> usersAmong(JavaClasses classes) {
            return classes.stream()
                    .filter(type -> type.getAccessesFromSelf().stream()
                            .map(JavaAccess::getTarget)
                            .anyMatch(target -> target.getFullName().matches(calls)))
                    .map(type -> type.getName().replaceAll(".*\\.|\\$.*", ""))
                    .distinct()
                    .toList();
        }
    }

    /** Has every disguise, some as method references. */
    static final class Offender {
        static List<Object> disguises(List<String> words) {
            return List.of(
                    Stream.generate(() -> "").limit(10),
                    words.stream().skip(1),
                    words.stream().filter(CharSequence.class::isInstance),
                    Optional.of("").filter(String::isEmpty),
                    words.stream().map(Result::valueOf));
        }

        private Offender() {}
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheNamedClassesUseIt(Disguise disguise) {
        assertThat(disguise.usersAmong(CORE))
                .as("See docs/no-conditionals.md")
                .containsExactlyInAnyOrderElementsOf(disguise.allowedIn());
    }

    @ParameterizedTest
    @EnumSource
    void itIsFoundWhereItIsUsed(Disguise disguise) {
        assertThat(disguise.usersAmong(new ClassFileImporter().importClasses(Offender.class)))
                .containsExactly("DisguisesTest");
    }

    @ParameterizedTest
    @EnumSource(names = {"ENDLESS_STREAM", "FILTERED_OPTIONAL"})
    void theDocsPageNamesEachException(Disguise disguise) throws IOException {
        String page = Files.readString(Launcher.CHECKOUT.resolve("docs/no-conditionals.md"));

        assertThat(disguise.allowedIn()).allSatisfy(name -> assertThat(page).containsPattern("\\| `" + name + "\\b"));
    }
}
