package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launchers' script, with a Java that only says how it was started. */
class LaunchScriptTest {
    private static final String JAVA = """
            #!/bin/sh
            case "$*" in *-Xshare:dump*) for word; do
              case $word in -XX:SharedArchiveFile=*) echo "$0" > "${word#*=}";; esac
            done;; esac
            echo "${0##*/} LC_ALL=$LC_ALL $*"
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Files.setLastModifiedTime(Files.createFile(folder.resolve("game.jar")), FileTime.fromMillis(0));
        for (String vendor : new String[] {"one", "two"}) {
            Path jdk = folder.resolve(vendor);
            Path java = Files.createDirectories(jdk.resolve("bin")).resolve("java");
            assertThat(Files.writeString(java, JAVA).toFile().setExecutable(true))
                    .isTrue();
            Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"21.0.1\"\n");
        }
    }

    private String launch(String jdk, Map<String, String> variables) throws Exception {
        String script = Shell.quote(
                Launcher.CHECKOUT.resolve("app/src/dist/lib/launch.sh").toString());
        ProcessBuilder shell = new ProcessBuilder(
                        "sh", "-euc", ". " + script + "; find_java; launch game.jar cache play")
                .directory(folder.toFile());
        shell.environment().keySet().retainAll(Set.of("PATH"));
        shell.environment().put("JAVA_HOME", folder.resolve(jdk).toString());
        shell.environment().putAll(variables);
        return new Launcher(folder).run(shell, "").ok();
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"})
    void theUsersCollectorAndLogsComeFirst(String variable) throws Exception {
        assertThat(launch("one", Map.of(variable, "-Xmx1g -XX:+UseG1GC")))
                .contains("-Xlog:disable")
                .doesNotContain("Serial");
        assertThat(launch("one", Map.of(variable, "-Xlog:gc")))
                .contains("-XX:+UseSerialGC")
                .doesNotContain("disable");
    }

    @Test
    void aLinkIsRunByItsOwnName() throws Exception {
        Path manager = Files.copy(folder.resolve("one/bin/java"), folder.resolve("manager"));
        Files.createSymbolicLink(
                Files.createDirectories(folder.resolve("shims/bin")).resolve("java"), manager);

        assertThat(launch("shims", Map.of())).startsWith("java ");
    }

    @Test
    void eachJdkHasAnArchiveOfItsOwn() throws Exception {
        for (String jdk : new String[] {"one", "two", "one"}) {
            String archive = launch(jdk, Map.of()).replaceFirst("(?s).*SharedArchiveFile=(\\S+).*", "$1");

            assertThat(folder.resolve(archive))
                    .hasContent(folder.resolve(jdk + "/bin/java").toString());
        }
    }

    @Test
    void aLocaleThatIsNotInstalledGivesWayToUnicodeAndKeepsItsLanguage() throws Exception {
        assertThat(launch("one", Map.of("LANG", "de_XX.UTF-8")))
                .contains("LC_ALL=C.UTF-8", "-Dbattleship.locale=de_XX.UTF-8");
        assertThat(launch("one", Map.of("LANG", "C.UTF-8", "LC_TIME", "de_XX.UTF-8")))
                .contains("LC_ALL=C.UTF-8");
        assertThat(launch("one", Map.of("LANG", "C.UTF-8"))).contains("LC_ALL= ");
    }
}
